"""Puzzles with fewer than four clues, and packs whose clues are shown whole."""

import pytest

from parlour.engine.errors import IllegalAction
from parlour.games.aclusl.rules.pack import Puzzle
from tests.games.aclusl.tables import Table, table_of

OWL = "clues,shown\nsolution,clue 1,clue 2\nOwl,It hoots,夜の鳥"


def statuses(table):
    return [row.status for row in table.view.rows]


def test_a_puzzle_with_one_spelt_clue_has_two_rows():
    table = Table(puzzle=Puzzle("Owl", ("Hoot",)))
    assert [row.label for row in table.view.rows] == ["Clue 1", "Solution"]
    table.spell()
    assert (table.view.current, table.view.can_pass) == (1, False)
    table.spell()
    assert table.view.scores == (14,)


@pytest.mark.parametrize("line", ["z", "pass"])
def test_play_starts_on_the_solution_and_a_lost_turn_shows_the_next_clue(line):
    table = table_of(OWL, seats=2)
    assert (statuses(table), table.row(0)) == (["shown", "hidden", "current"], "It hoots")
    assert "夜" not in repr(table.view) + table.said()
    assert "Clue 2: 夜の鳥" in table.play("o", line)
    assert (table.view.turn, table.row()) == (1, "O__")
    with pytest.raises(IllegalAction, match="no clue left"):
        table.play("pass")


@pytest.mark.parametrize("mode", ["solution-only", "all-clues"])
def test_only_the_solution_scores_and_it_ends_the_puzzle(mode):
    table = table_of(OWL, mode=mode)
    table.play(*"owl")
    assert (table.view.phase, table.view.scores, table.each("clues")) == ("between", (13,), [0])
    assert statuses(table) == ["shown", "shown", "done"]


def test_for_dollars_the_wheel_is_spun_for_the_solution_and_only_its_finder_banks():
    table = table_of(OWL, seats=2, scoring="dollars")
    table.stop_on(500)
    table.play("w", "pass")
    table.stop_on(200)
    assert "rest of the solution" in table.play("l", "solve", "o")
    assert table.view.scores == (0, 1_200)


def test_the_scoring_and_the_order_can_change_in_mid_puzzle():
    table = table_of(OWL)
    table.play("set scoring dollars")
    assert table.view.phase == "spinning"
    table.play("set order random", "set scoring points")
    assert (table.view.phase, table.view.wheel, table.row(0)) == ("solution", None, "It hoots")
