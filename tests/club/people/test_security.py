from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from parlour.club.db.opening import open_database
from parlour.club.db.schema import metadata
from parlour.club.errors import Locked, MasterCodeNeeded, NotAllowed, OverLimit, WrongCode
from parlour.club.people import devices, security, throttling
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables import lifecycle, seating, store
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.engine.errors import InvalidOption
from tests.support.people import unlocked

PIN, CODE = "4711", "open sesame"
PHONE, STRANGER = Device("phone"), Device("stranger")


@pytest.fixture
def ann(database):
    """Ann's phone, which has given her PIN, in a parlour whose security is on."""
    phone = security.register(database, PHONE, "Ann", PIN)
    security.switch_on(database, TERMINAL, CODE)
    return phone


def test_security_is_off_at_first_and_then_a_pin_locks_nothing(database, open_table):
    security.register(database, PHONE, "Ann", PIN)
    assert not security.is_on(database)
    table = open_table("diamond", Seat("Ann", STRANGER.id), owner=STRANGER)
    assert store.load_for(database, table, STRANGER).protected == ()


def test_only_the_host_switches_security_and_switching_off_takes_the_code(database):
    with pytest.raises(NotAllowed, match="Only the host"):
        security.switch_on(database, PHONE, CODE)
    with pytest.raises(InvalidOption, match="6 to 200"):
        security.switch_on(database, TERMINAL, "1234")
    security.switch_on(database, TERMINAL, CODE)
    with pytest.raises(NotAllowed, match="on already"):
        security.switch_on(database, TERMINAL, "a code of my own")
    for device, code, refusal in [
        (TERMINAL, "", MasterCodeNeeded),
        (TERMINAL, "a code of my own", WrongCode),
        (PHONE, CODE, NotAllowed),
    ]:
        with pytest.raises(refusal):
            security.switch_off(database, device, code)
    assert security.is_on(database)
    security.switch_off(database, TERMINAL, CODE)
    assert not security.is_on(database)


@pytest.mark.parametrize("pin", ["123", "12345", "12a4", "12 4", "-123"])
def test_a_pin_is_four_digits(database, pin):
    with pytest.raises(InvalidOption, match="four digits"):
        security.register(database, PHONE, "Ann", pin)
    assert not security.has_pin(database, "Ann")


@pytest.mark.parametrize("name", ["Player", "player 2", "PLAYER3"])
def test_the_names_that_anybody_gets_take_no_pin(database, name):
    with pytest.raises(InvalidOption, match="name of your own"):
        security.register(database, PHONE, name, PIN)


def test_only_argon2_hashes_are_stored(database, ann):
    with database.read() as connection:
        dump = str([connection.execute(each.select()).all() for each in metadata.sorted_tables])
    assert dump.count("$argon2id$") == 2
    assert f"'{PIN}'" not in dump
    assert CODE not in dump


@pytest.mark.parametrize("game", ["diamond", "detective", "aclusl", "inspector"])
def test_a_protected_name_plays_only_with_its_pin_however_it_is_spelt(
    database, open_table, ann, game
):
    for device in (TERMINAL, STRANGER):
        with pytest.raises(Locked, match="Ann's PIN"):
            open_table(game, Seat("ＡNN\u200b", device.id), owner=device)  # noqa: RUF001
    table = open_table(game, Seat("Ann", ann.id), owner=ann)
    for device in (PHONE, TERMINAL, STRANGER):
        with pytest.raises(Locked):
            store.load_for(database, table, device)
        with pytest.raises(Locked):
            lifecycle.close(database, table, device)
    for secret in (PIN, CODE):
        opened = security.unlock(database, STRANGER, "ann", secret)
        assert store.load_for(database, table, opened).id == table


def test_a_player_with_no_pin_stays_open(database, open_table, ann):
    table = open_table("diamond", Seat("Bob", TERMINAL.id))
    assert store.load_for(database, table, STRANGER).names == ("Bob",)


def test_a_game_that_was_open_when_security_came_on_takes_no_more_moves(database, open_table):
    security.register(database, STRANGER, "Ann", PIN)
    session = Session(database, open_table("diamond", Seat("Ann", PHONE.id), owner=PHONE))
    session.play(PHONE, 0, "ask witch 14")
    security.switch_on(database, TERMINAL, CODE)
    with pytest.raises(Locked):
        session.play(PHONE, 0, "ask witch 15")
    assert store.load(database, session.table.id).move == 1


def test_a_shared_game_opens_for_each_player_but_is_put_away_only_with_every_pin(
    database, open_table, ann
):
    table = open_table("detective", Seat("Bob", TERMINAL.id), Seat())
    with pytest.raises(Locked):
        seating.join(database, table, PHONE, "Ann")
    seating.join(database, table, ann, "Ann")
    lifecycle.start(database, table, TERMINAL)
    assert store.load_for(database, table, STRANGER).protected == (1,)
    with pytest.raises(Locked):
        store.load_for(database, table, PHONE)
    with pytest.raises(Locked):
        lifecycle.close(database, table, TERMINAL)
    seating.free_seat(database, table, security.unlock(database, TERMINAL, "Ann", CODE), 1)
    with pytest.raises(Locked):
        seating.join(database, table, STRANGER, "Eve")
    seating.hand_to_bot(database, table, TERMINAL, 1, 1)
    with pytest.raises(Locked):
        lifecycle.close(database, table, TERMINAL)


def test_a_host_with_no_seat_still_runs_a_table_of_protected_players(database, open_table, ann):
    table = open_table("detective", Seat(), Seat())
    seating.join(database, table, ann, "Ann")
    lifecycle.start(database, table, TERMINAL)
    assert store.load_for(database, table, TERMINAL).status == "playing"
    with pytest.raises(Locked):
        store.load_for(database, table, STRANGER)


def test_a_change_of_players_cannot_seat_a_protected_name(database, open_table, ann):
    session = Session(database, open_table("aclusl", Seat("Bob", TERMINAL.id)))
    with pytest.raises(Locked):
        session.play(TERMINAL, 0, "players Bob, Ann")
    assert store.load(database, session.table.id).names == ("Bob",)


def test_a_pin_changes_only_with_the_old_one_or_the_master_code(database, ann):
    for old, refusal in [("", Locked), ("0000", WrongCode), ("not the code", WrongCode)]:
        with pytest.raises(refusal):
            security.change_pin(database, TERMINAL, "Ann", old, "1111")
    with pytest.raises(WrongCode):
        security.register(database, STRANGER, "Ann", "1111")
    security.change_pin(database, STRANGER, "Ann", PIN, "1111")
    assert unlocked(database, security.unlock(database, PHONE, "Ann", "1111")) == {"Ann"}
    security.change_pin(database, TERMINAL, "Ann", CODE, "")
    assert not security.has_pin(database, "Ann")


def test_with_security_off_only_the_host_can_replace_a_lost_pin(database):
    security.register(database, PHONE, "Ann", PIN)
    with pytest.raises(NotAllowed, match="takes Ann's PIN"):
        security.change_pin(database, STRANGER, "Ann", "", "1111")
    security.change_pin(database, TERMINAL, "Ann", "", "1111")
    assert unlocked(database, security.unlock(database, PHONE, "Ann", "1111")) == {"Ann"}


def test_a_device_stays_unlocked_until_the_time_is_up_or_someone_else_registers(database, clock):
    def phone():
        return devices.recognise(database, "cookie")

    security.register(database, phone(), "Ann", PIN)
    clock.now += security.UNLOCKED_FOR - 1
    assert unlocked(database, phone()) == {"Ann"}
    clock.now += 1
    assert phone().unlocked == set()
    security.unlock(database, phone(), "Ann", PIN)
    security.register(database, phone(), "Bob", "")
    assert phone().unlocked == set()


def test_wrong_tries_are_slowed_across_restarts_and_a_right_one_waits_too(database, clock, ann):
    for _ in range(throttling.FREE_TRIES):
        with pytest.raises(WrongCode):
            security.unlock(database, STRANGER, "Ann", "0000")
    with closing(open_database(database.url, now=clock)) as restarted:
        with pytest.raises(OverLimit, match="Wait 5 seconds"):
            security.unlock(restarted, PHONE, "Ann", PIN)
        clock.now += 5_000
        with pytest.raises(WrongCode):
            security.unlock(restarted, STRANGER, "Ann", "0001")
        with pytest.raises(OverLimit, match="Wait 10 seconds"):
            security.unlock(restarted, STRANGER, "Ann", "0002")
        assert unlocked(database, security.unlock(restarted, TERMINAL, "Ann", CODE)) == {"Ann"}
        clock.now += 10_000
        assert unlocked(database, security.unlock(restarted, PHONE, "Ann", PIN)) == {"Ann"}
    assert throttling.wait_after(10**6) == 15 * 60_000


def test_tries_made_at_once_are_all_counted(database, clock, ann):
    def guess(number):
        with pytest.raises((WrongCode, OverLimit)) as refusal:
            security.unlock(database, STRANGER, "Ann", f"{number:04}")
        return refusal.type

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(guess, range(12))).count(WrongCode) == throttling.FREE_TRIES


def test_guests_guesses_at_the_master_code_share_one_count_and_the_host_has_its_own(
    database, clock, ann
):
    security.register(database, PHONE, "Bob", "2222")
    for name in ("Ann", "Bob", "Ann"):
        with pytest.raises(WrongCode, match="not the Master Code"):
            security.unlock(database, STRANGER, name, "let me in")
    with pytest.raises(OverLimit):
        security.check_master_code(database, CODE, PHONE)
    security.check_master_code(database, CODE, TERMINAL)
