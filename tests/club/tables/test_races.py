"""Several processes, each with its own connections, ask for the same thing at the same moment."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date

import pytest
from sqlalchemy import event, select

from parlour import registry
from parlour.club.db.opening import open_database
from parlour.club.db.schema import visits
from parlour.club.errors import NotAllowed, NotFound, OverLimit, TableFull, WrongCode
from parlour.club.history import daily
from parlour.club.people import devices, security, throttling
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables import codes, lifecycle, seating, store
from parlour.club.tables.presence import Presence
from parlour.club.tables.session import Session
from parlour.club.tables.table import LEASE, Seat
from parlour.games.kruze.store import office
from tests.games.kruze.years import completed_year

RIVALS = 5
GUEST = Device("guest")


@pytest.fixture
def race(database):
    """Runs `work(database, number)` for each rival. Gives what those not `refused` returned."""

    def run(work, refused=()):
        start, won = threading.Barrier(RIVALS), []

        def rival(number):
            with closing(open_database(database.url, database.now)) as own:
                start.wait(30)
                try:
                    won.append(work(own, number))
                except refused:
                    return

        with ThreadPoolExecutor(RIVALS) as pool:
            list(pool.map(rival, range(RIVALS)))
        return won

    return run


def open_detective(database, device, *seats):
    return lifecycle.open_table(
        database, device, "detective", registry.about("detective").options(), seats
    )


def test_two_seats_go_to_two_people(database, race, open_table):
    table_id = open_table("detective", Seat(), Seat())
    race(lambda own, n: seating.join(own, table_id, Device(f"d{n}"), f"Guest {n}"), TableFull)
    assert len({seat.device for seat in store.load(database, table_id).seats} - {None}) == 2


def test_the_limit_on_tables_is_exact(race, monkeypatch):
    monkeypatch.setattr(lifecycle, "TABLES_A_DEVICE", 2)
    assert len(race(lambda own, _: open_detective(own, GUEST, Seat(), Seat()), OverLimit)) == 2


def test_no_two_tables_get_one_code(race, monkeypatch):
    monkeypatch.setattr(codes, "ALPHABET", "BCDFG")
    monkeypatch.setattr(codes, "LENGTH", 1)
    tables = race(lambda own, _: open_detective(own, GUEST, Seat(), Seat()))
    assert sorted(table.code for table in tables) == list("BCDFG")


def test_new_players_seated_in_opposite_orders_do_not_deadlock(race):
    seats = [Seat(name, GUEST.id) for name in ("Ann", "Bob", "Cy", "Di")]
    tables = race(lambda own, n: open_detective(own, GUEST, *seats[:: (1, -1)[n % 2]]))
    assert len(tables) == RIVALS


def test_there_is_one_rematch(database, race):
    table_id = completed_year(database, "Ann", 50_000)
    assert len(set(race(lambda own, _: lifecycle.rematch(own, table_id, TERMINAL)))) == 1


def test_one_try_at_a_daily_deal_is_ranked_even_for_a_new_name(database, race):
    day = daily.FIRST_DAY
    ids = race(lambda own, _: daily.open_daily(own, GUEST, "detective", "Newcomer", day))
    assert sum(store.load(database, each).ranked for each in set(ids)) == 1


def test_the_last_place_on_a_roll_goes_to_one_of_equal_scores(database, race, monkeypatch):
    monkeypatch.setattr(office, "PLACES", 1)
    ids = [completed_year(database, "Ann", 50_000) for _ in range(RIVALS)]
    claims = [office.claims(database, TERMINAL, each, "Ann")[0] for each in ids]
    assert (
        len(race(lambda own, n: office.challenge(own, TERMINAL, claims[n], "A"), NotAllowed)) == 1
    )


def test_a_crowd_gains_no_tries_at_a_pin(database, race):
    security.register(database, GUEST, "Ann", "1234")

    def guess(own, number):
        with pytest.raises(WrongCode):
            security.unlock(own, GUEST, "Ann", f"000{number}")

    assert len(race(guess, OverLimit)) == throttling.FREE_TRIES


def test_no_wrong_code_goes_uncounted_and_one_ipv6_network_is_one_guesser(
    database, race, monkeypatch
):
    monkeypatch.setattr(codes, "WRONG_GUESSES_AN_ADDRESS", RIVALS)
    race(lambda own, n: codes.find(own, "AAAAA", f"2001:db8::{n}", str(n)), NotFound)
    with pytest.raises(OverLimit):
        codes.find(database, "AAAAA", "2001:db8::ffff", "")
    with pytest.raises(NotFound):
        codes.find(database, "AAAAA", "2001:db8:1::1", "")


def test_a_double_tap_opens_one_daily_table(database, race):
    opened, day = set(), date(2026, 1, 1)
    race(lambda own, _: opened.add(daily.open_daily(own, GUEST, "diamond", "Player", day)))
    assert [store.load(database, each).ranked for each in opened] == [True]


def test_no_preference_undoes_another(database, race):
    changes = [{}, {"music": 1}, {"effects": 2}, {}, {}]
    race(lambda own, n: devices.prefer(own, GUEST, **changes[n]))
    assert devices.preferences(database, GUEST) == devices.Preferences(1, 2)


def test_moves_visits_lapses_and_locks_at_shared_tables_do_not_deadlock(
    database, race, clock, open_table
):
    ids = [open_table("detective", Seat("Ann", GUEST.id), Seat(bot=1)) for _ in range(2)]

    def bustle(own, number):
        presence, order = Presence(own), ids[:: (1, -1)[number % 2]]
        arrivals = [presence.arrive(each, GUEST) for each in order]
        clock.now += LEASE + 1
        presence.beat()
        for each in order:
            Session(own, each).play(GUEST, 0, "mark axe no")
        security.lock(own, Device("phone", unlocked=frozenset({"ann"})))
        presence.leave(arrivals[0])
        presence.close()

    race(bustle)
    tables = [store.load(database, each) for each in ids]
    assert [(table.step, table.visitors) for table in tables] == [(RIVALS, ())] * 2


@pytest.mark.on("postgres")
def test_a_visit_that_lapses_while_others_are_being_ended_is_left_for_the_next_time(
    database, clock, open_table
):
    """Its table is not locked, so to end it now could deadlock with whoever holds that."""
    first, second = (open_table("detective", Seat("Ann", GUEST.id), Seat(bot=1)) for _ in range(2))
    Presence(database).arrive(first, GUEST)
    clock.now += LEASE + 1
    latecomers = [second]

    with closing(open_database(database.url, lambda: 0)) as behind:

        @event.listens_for(database.engine, "after_cursor_execute")
        def arrive_long_ago(_connection, _cursor, statement, *_):
            if statement.startswith("UPDATE tables") and latecomers:
                Presence(behind).arrive(latecomers.pop(), GUEST)

        Presence(database).beat()
    with database.read() as connection:
        assert connection.scalars(select(visits.c.table_id)).all() == [second]
