from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from parlour import ParlourError
from parlour.club.db import steps
from parlour.club.db.opening import open_database
from parlour.club.errors import NotAllowed, StaleMove
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables import lifecycle
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.engine.errors import GameOver, OutOfTurn

ANN, BOB = Device("ann"), Device("bob")


@pytest.fixture
def pair(database, open_table):
    """Two holds on one table, as two processes have."""
    table_id = open_table("detective", Seat("Ann", ANN.id), Seat("Bob", BOB.id), first=1)
    with closing(open_database(database.url)) as other:
        yield Session(database, table_id), Session(other, table_id)


def test_a_move_from_an_old_position_is_stale(pair):
    here, there = pair
    here.play(ANN, 0, "move 1", move=0)
    with pytest.raises(StaleMove):
        there.play(ANN, 0, "move 1", move=0)
    assert there.table.position == here.table.position


def test_an_aside_makes_no_move_stale_and_neither_is_lost(pair):
    here, there = pair
    there.play(BOB, 1, "mark axe no", move=0)
    here.play(ANN, 0, "move 1", move=0)
    assert (here.table.move, here.table.step) == (1, 2)
    assert here.table.view(1).private.marks


def test_a_hold_that_is_behind_does_not_refuse_a_good_move(pair):
    here, there = pair
    here.play(ANN, 0, "move 1")
    here.play(ANN, 0, "pass")
    there.play(BOB, 1, "move 1", move=2)
    assert there.table.move == 3


@pytest.mark.parametrize("line", ["move 1", "mark axe no"])
def test_a_retry_gets_its_first_answer_and_does_nothing(pair, line):
    for session in (*pair, *pair):
        session.play(ANN, 0, line, move=0, request="first")
        assert session.table.step == 1


def test_so_does_one_whose_step_has_been_bundled_since(database, pair):
    here, there = pair
    for number in range(steps.SIZE + 1):
        here.submit(ANN, 0, "hint", move=0, request=str(number), confirmed=True)
    for session in (here, there, Session(database, here.table.id)):
        assert session.submit(ANN, 0, "hint", move=0, request="0") is None
        assert session.table.step == steps.SIZE + 1


def test_of_many_who_try_the_same_move_at_once_one_succeeds(database, pair):
    def attempt(_):
        with closing(open_database(database.url)) as own, suppress(StaleMove):
            Session(own, pair[0].table.id).play(ANN, 0, "move 1", move=0)
            return True
        return False

    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(attempt, range(6))) == 1


def test_only_its_device_plays_a_seat_and_only_in_turn(pair):
    with pytest.raises(NotAllowed, match="not your seat"):
        pair[0].play(BOB, 0, "move 1")
    with pytest.raises(NotAllowed, match="not your seat"):
        pair[0].play(TERMINAL, 1, "hint")
    with pytest.raises(OutOfTurn, match="Ann's turn"):
        pair[0].play(BOB, 1, "move 1")


def test_only_the_host_skips_and_a_double_tap_skips_once(pair):
    here, there = pair
    with pytest.raises(NotAllowed):
        here.skip(BOB, 0)
    here.skip(TERMINAL, 0)
    with pytest.raises(StaleMove):
        there.skip(TERMINAL, 0)
    assert there.table.to_act == 1


def test_a_bot_moves_once_however_many_processes_try(database, open_table):
    table_id = open_table("detective", Seat(bot=3), Seat("Ann", ANN.id), first=1)
    here, there = Session(database, table_id), Session(database, table_id)
    assert (here.play_bot(), there.play_bot()) == (True, False)
    assert there.table.move == 1


def test_resuming_runs_no_rules(database, pair, monkeypatch):
    pair[0].play(ANN, 0, "move 1")
    for name in ("start", "apply"):
        monkeypatch.setattr(type(pair[0].table.game), name, None)
    assert Session(database, pair[0].table.id).table.view(0).positions == (2, 1)


def test_a_game_that_is_put_away_takes_no_more_moves(database, pair):
    with pytest.raises(ParlourError):
        lifecycle.close(database, pair[0].table.id, BOB)
    lifecycle.close(database, pair[0].table.id, TERMINAL)
    with pytest.raises(GameOver):
        pair[0].play(ANN, 0, "move 1")
