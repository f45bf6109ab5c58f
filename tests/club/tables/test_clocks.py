"""Clocks belong to the table, and run only while somebody who plays is there."""

import pytest

from parlour import IllegalAction
from parlour.club.errors import StaleMove
from parlour.club.people.devices import Device
from parlour.club.tables.presence import BEAT, Presence
from parlour.club.tables.session import Session
from parlour.club.tables.table import LEASE, Seat

ANN, BOB = Device("ann"), Device("bob")
LIMIT = 30_000


@pytest.fixture
def session(database, clock, open_table):
    seats = Seat("Ann", ANN.id), Seat("Bob", BOB.id)
    return Session(database, open_table("aclusl", *seats, owner=ANN, pack="states", skill="wizard"))


@pytest.fixture
def presence(database, session):
    return Presence(database)


@pytest.fixture
def wait(clock, presence):
    """Let time pass in a process that is alive."""

    def wait_for(milliseconds):
        while milliseconds:
            step = min(BEAT, milliseconds)
            clock.now, milliseconds = clock.now + step, milliseconds - step
            presence.beat()

    return wait_for


def left(session):
    session.refresh()
    return LIMIT - session.table.played(session.database.now())


def test_the_clock_stops_while_nobody_is_connected(session, presence, wait):
    wait(99_000)
    visits = [presence.arrive(session.table.id, device) for device in (ANN, BOB)]
    wait(4_000)
    presence.leave(visits[0])
    wait(3_000)
    presence.leave(visits[1])
    wait(99_000)
    assert left(session) == LIMIT - 7_000
    assert not session.expire()


def test_a_clock_runs_out_once_however_many_processes_see_it(database, session, presence, wait):
    presence.arrive(session.table.id, ANN)
    session.refresh()
    other, turn = Session(database, session.table.id), session.table.to_act
    wait(LIMIT - 1)
    assert not session.expire()
    wait(1)
    assert (session.expire(), other.expire()) == (True, False)
    other.refresh()
    assert [tally.misses for tally in other.table.view(None).players] == [turn == 0, turn == 1]


def test_a_guess_that_comes_after_the_deadline_is_too_late(session, presence, wait):
    presence.arrive(session.table.id, ANN)
    session.refresh()
    turn = session.table.to_act
    wait(LIMIT + 500)
    with pytest.raises(StaleMove):
        session.play((ANN, BOB)[turn], turn, "e", move=0)
    assert session.table.to_act == 1 - turn


def test_a_pause_stops_the_clock_and_the_moves(session, presence, wait):
    presence.arrive(session.table.id, ANN)
    wait(2_000)
    session.play(BOB, 1, "pause")
    wait(99_000)
    with pytest.raises(IllegalAction, match="paused"):
        session.play(ANN, 0, "e")
    session.play(ANN, 0, "resume")
    wait(1_000)
    assert left(session) == LIMIT - 3_000


def test_a_killed_process_costs_no_time_after_its_last_heartbeat(
    database, clock, session, presence, wait
):
    presence.arrive(session.table.id, ANN)
    wait(BEAT)
    clock.now += 100 * LEASE
    assert left(session) == LIMIT - BEAT
    Presence(database).arrive(session.table.id, BOB)
    clock.now += 1_000
    assert left(session) == LIMIT - BEAT - 1_000
    assert session.table.present == {1}


def test_a_process_with_only_onlookers_notices_that_another_has_died(
    database, clock, session, presence
):
    presence.arrive(session.table.id, ANN)
    clock.now += LEASE + 1
    Presence(database).beat()
    session.refresh()
    assert (session.table.present, session.table.clock.since) == (set(), None)


def test_a_laptop_that_slept_costs_no_time_and_comes_back_present(clock, session, presence, wait):
    presence.arrive(session.table.id, ANN)
    clock.now += 100 * LEASE
    presence.beat()
    wait(1_000)
    assert left(session) == LIMIT - 1_000
    assert 0 in session.table.present


def test_a_process_that_stops_leaves_the_clock_to_those_who_stay(
    database, clock, session, presence, wait, open_table
):
    other, elsewhere = Presence(database), open_table("detective", Seat("Ann", ANN.id))
    presence.arrive(session.table.id, BOB)
    visits = [other.arrive(table_id, ANN) for table_id in (session.table.id, elsewhere)]
    wait(2_000)
    other.close()
    other.leave(visits[0])
    wait(3_000)
    assert (left(session), session.table.visitors) == (LIMIT - 5_000, (BOB,))
    deserted = Session(database, elsewhere).table
    assert (deserted.played(clock.now), deserted.visitors) == (2_000, ())


def test_a_slow_player_whom_we_vouch_for_costs_no_reading(database, session, presence, wait):
    presence.arrive(session.table.id, ANN)
    ours = Session(database, session.table.id, presence)
    ours.refresh = None
    wait(LIMIT - 1)
    assert (ours.expire(), ours.table.time_left(database.now())) == (False, 1)
    wait(1)
    assert ours.expire()


def test_our_word_for_a_player_lapses_as_it_does_in_the_database(
    database, session, presence, wait, clock
):
    presence.arrive(session.table.id, ANN)
    ours = Session(database, session.table.id, presence)
    wait(BEAT)
    clock.now += 10 * LIMIT
    assert (ours.expire(), left(ours)) == (False, LIMIT - BEAT)
