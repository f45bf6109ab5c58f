import pytest

from parlour import InvalidOption
from parlour.club.errors import NameTaken, NotAllowed, NotFound, OverLimit, TableFull
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables import codes, lifecycle, seating, store, unfinished
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat

ANN, BOB, CY = Device("ann"), Device("bob"), Device("cy")


@pytest.fixture
def lobby(open_table):
    return open_table("detective", Seat("Ann", ANN.id), Seat(), Seat(), owner=ANN, first=1)


@pytest.fixture
def playing(database, lobby):
    seating.join(database, lobby, BOB, "Bob")
    lifecycle.start(database, lobby, ANN)
    return lobby


def test_seats_that_are_still_free_go_when_the_host_starts(database, lobby):
    seating.join(database, lobby, BOB, " Bob ")
    with pytest.raises(NotAllowed):
        lifecycle.start(database, lobby, BOB)
    lifecycle.start(database, lobby, ANN)
    table = store.load(database, lobby)
    assert (table.status, table.names) == ("playing", ("Ann", "Bob"))


def test_a_taken_name_a_full_table_and_a_bad_name_each_get_their_answer(database, playing):
    with pytest.raises(NameTaken, match="Bob is already at this table"):
        seating.join(database, playing, CY, "BOB")
    with pytest.raises(TableFull, match="You can watch"):
        seating.join(database, playing, CY, "Cy")
    with pytest.raises(InvalidOption, match="control character"):
        seating.join(database, playing, CY, "\x1b[31mCy")


def test_joining_twice_takes_one_seat(database, lobby):
    seating.join(database, lobby, BOB, "Bob")
    seating.join(database, lobby, BOB, "Bob")
    assert store.load(database, lobby).names == ("Ann", "Bob", "")


def test_a_seat_given_to_a_new_device_is_lost_to_the_old(database, playing):
    with pytest.raises(NotAllowed):
        seating.free_seat(database, playing, CY, 1)
    seating.free_seat(database, playing, ANN, 1)
    seating.join(database, playing, CY, "bob")
    table = store.load(database, playing)
    assert (table.held_by(BOB), table.held_by(CY)) == ((), (1,))


def test_a_bot_minds_a_seat_until_its_player_takes_it_back(database, playing):
    seating.hand_to_bot(database, playing, ANN, 1, 3)
    session = Session(database, playing)
    session.skip(ANN, 0)
    assert session.table.held_by(BOB) == ()
    assert session.play_bot()
    with pytest.raises(NotAllowed):
        seating.take_back(database, playing, CY, 1)
    seating.take_back(database, playing, BOB, 1)
    assert not session.play_bot()
    session.play(BOB, 1, "pass")


def test_bots_and_the_nameless_get_names_that_nobody_has():
    seats = [Seat("Cog Bot", "d"), Seat(bot=1), Seat("", "d"), Seat("player 3", "d"), Seat()]
    names = [seat.name for seat in seating.named(seats)]
    assert names == ["Cog Bot", "Sprocket Bot", "Player 4", "player 3", ""]


def test_a_rematch_is_opened_once_with_the_seats_the_code_and_the_next_first_player(
    database, playing
):
    session = Session(database, playing)
    with pytest.raises(NotAllowed, match="Finish"):
        lifecycle.rematch(database, playing, BOB)
    while session.table.status == "playing":
        session.skip(ANN, session.table.move)
    with pytest.raises(NotAllowed):
        lifecycle.rematch(database, playing, CY)
    next_id = lifecycle.rematch(database, playing, BOB)
    assert lifecycle.rematch(database, playing, ANN) == next_id
    old, new = session.table, store.load(database, next_id)
    assert (new.seats, new.code, new.to_act) == (old.seats, old.code, 1)
    assert new.seed != old.seed


def test_guessing_codes_is_stopped_for_a_minute_for_that_guesser_alone(database, clock, lobby):
    code = store.load(database, lobby).code
    assert codes.find(database, f" {code[:2].lower()}-{code[2:]} ", "router", "guesser") == lobby
    for _ in range(codes.WRONG_GUESSES):
        with pytest.raises(NotFound, match="No table has the code"):
            codes.find(database, "AAAAA", "router", "guesser")
    with pytest.raises(OverLimit):
        codes.find(database, code, "router", "guesser")
    assert codes.find(database, code, "router", "neighbour") == lobby
    clock.now += codes.GUESS_WINDOW
    assert codes.find(database, code, "router", "guesser") == lobby


def test_guests_have_a_limit_on_open_tables_and_the_host_has_none(
    database, open_table, monkeypatch
):
    monkeypatch.setattr(lifecycle, "TABLES_A_DEVICE", 2)
    monkeypatch.setattr(lifecycle, "TABLES_A_DAY", 3)
    first, _ = (open_table("detective", Seat(), owner=ANN) for _ in range(2))
    with pytest.raises(OverLimit, match="put one away"):
        open_table("detective", Seat(), owner=ANN)
    lifecycle.close(database, first, ANN)
    open_table("detective", Seat(), owner=ANN)
    open_table("detective", Seat(), owner=BOB)
    with pytest.raises(OverLimit, match="Every table"):
        open_table("detective", Seat(), owner=CY)
    assert open_table("detective", Seat(), owner=TERMINAL)


def test_a_device_is_offered_its_own_unfinished_games_only(database, playing, open_table):
    at_terminal = open_table("diamond", Seat("Dee", TERMINAL.id))

    def offered(device):
        return [bookmark.table_id for bookmark in unfinished.of_device(database, device)]

    assert (offered(BOB), offered(CY)) == ([playing], [])
    assert offered(Device("laptop", is_host=True)) == [at_terminal]
