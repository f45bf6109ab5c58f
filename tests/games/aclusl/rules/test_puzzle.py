import pytest

from parlour import IllegalAction, InvalidOption
from parlour.engine.errors import OutOfTurn
from parlour.engine.match import Match, Ruling
from parlour.games.aclusl.about import Options
from parlour.games.aclusl.game import GAME
from parlour.games.aclusl.rules.events import Guessed
from parlour.games.aclusl.rules.pack import Puzzle
from tests.games.aclusl.tables import OWL, Library, Table, numbered, pack_of


def test_up_to_eight_can_play():
    assert len(Table(8).view.players) == 8
    with pytest.raises(InvalidOption, match="1 to 8 players"):
        Match.deal(GAME, Options(), "abcdefghi", "x")


def test_play_starts_on_the_first_clue_with_the_later_ones_hidden():
    table = Table(library=Library(numbered(7)))
    view = table.view
    assert [row.status for row in view.rows] == ["current", *["hidden"] * 3, "waiting"]
    assert [table.row(n) for n in range(4)] == ["___ ____", "", "", ""]
    assert (view.pack.title, view.number, view.remaining) == ("Birds", 1, 6)


def test_a_right_letter_fills_every_place_and_keeps_the_turn():
    table = Table(2)
    table.play("e")
    assert (table.row(), table.view.turn) == ("___ e_e_", 0)
    assert [e.turned for e in table.view.last if isinstance(e, Guessed)] == [(4, 6)]


def test_a_wrong_letter_is_a_miss_and_passes_the_turn():
    table = Table(2)
    assert table.play("z") == "Tom tries Z: a miss. Ralph to guess."
    assert table.each("misses") == [1, 0]
    with pytest.raises(OutOfTurn):
        table.play("e", seat=0)


def test_each_clue_has_a_clean_alphabet_and_the_solution_keeps_its_own():
    table = Table()
    table.play("e", "z")
    assert [table.mark(letter) for letter in "ezq"] == ["right", "wrong", "untried"]
    table.spell()
    assert set(table.view.alphabet) == {"untried"}
    table.play("o", "x")
    assert set(table.view.alphabet) == {"untried"}
    assert table.row(4) == "O__"
    table.spell()
    assert [table.mark(letter) for letter in "oxh"] == ["right", "wrong", "untried"]


def test_a_miss_at_the_solution_opens_the_next_clue_for_the_next_player():
    table = Table(2)
    table.spell()
    assert (table.view.phase, table.view.turn, table.view.rows[0].by) == ("solution", 0, 0)
    table.play("z")
    assert (table.view.current, table.view.turn, table.each("misses")) == (1, 1, [1, 0])


def test_passing_costs_the_turn_but_no_miss_and_needs_a_clue_to_pass_to():
    table = Table(2)
    with pytest.raises(IllegalAction, match="Only a try at the solution"):
        table.play("pass")
    for clue in (1, 2, 3):
        table.spell()
        table.play("pass")
        assert (table.view.current, table.view.turn) == (clue, clue % 2)
    table.spell()
    assert table.each("misses") == [0, 0]
    assert "pass" not in [choice.verb for choice in table.match.choices()]
    with pytest.raises(IllegalAction, match="no clue left"):
        table.play("pass")
    table.play("z")
    assert (table.view.phase, table.view.turn) == ("solution", 0)


def test_the_solution_ends_a_puzzle_and_the_whole_board_is_shown():
    table = Table()
    table.finish()
    assert table.view.phase == "between"
    assert [row.status for row in table.view.rows] == ["done", *["shown"] * 3, "done"]
    assert table.row(3) == "It hoots"


def test_all_clues_goes_on_after_the_solution():
    table = Table(2, library=Library(pack_of(OWL, mode="all-clues")))
    table.spell()
    table.spell()
    for clue in (1, 2, 3):
        assert (table.view.current, table.view.turn, table.row(4)) == (clue, 0, "Owl")
        table.spell()
    assert (table.view.phase, table.each("points")) == ("between", [4 + 3 + 10, 0])


def test_the_options_overrule_the_packs_mode():
    library = Library(pack_of(OWL, mode="all-clues"))
    assert Table(library=library).view.mode == "all-clues"
    assert Table(library=library, mode="solution-only").view.mode == "solution-only"


def test_clues_are_shuffled_only_on_request():
    def first_clues(order):
        return {Table(seed=str(n), order=order).match.state.board.texts[0] for n in range(30)}

    assert first_clues("in-order") == {OWL.clues[0]}
    assert first_clues("random") == set(OWL.clues)


def test_whoever_has_fewest_solutions_starts_and_ties_go_round():
    table = Table(3, library=Library(numbered(9)))
    starters = []
    for _ in range(4):
        starters.append(table.view.turn)
        table.play("next")
    assert starters == [0, 1, 2, 0]
    table.play("z")
    table.finish()
    assert table.each("solutions") == [0, 0, 1]
    table.play("go")
    assert table.view.turn == 0


def test_statistics_add_up_over_puzzles():
    table = Table(library=Library(numbered(3)))
    table.play("z", "q", "x")
    table.finish()
    table.play("go")
    assert table.each("misses") == [0]
    table.play("z")
    table.finish()
    tally = table.view.players[0]
    assert (tally.puzzles, tally.solutions, tally.clues) == (2, 2, 2)
    assert (tally.most_misses, tally.fewest_misses, tally.points) == (3, 1, 11 + 13)


def test_the_bonus_counts_only_the_finders_misses_and_is_never_negative():
    table = Table(2)
    table.play("z", "q", "x")
    table.finish()
    assert (table.view.bonus, table.each("points")) == (9, [0, 13])
    table = Table()
    table.play(*"acdfhjklmnop")
    table.finish()
    assert (table.view.bonus, table.each("points")) == (0, [4])


def test_digits_and_punctuation_are_shown_from_the_start():
    assert Table(puzzle=Puzzle("Owl", ("It's 2-0!", *OWL.clues[1:]))).row() == "__'_ 2-0!"


@pytest.mark.parametrize(("shown", "key"), list(zip("ÉÑØŁßÆŒÞÐ", "enolsaotd", strict=True)))
def test_a_plain_letter_finds_an_accented_one(shown, key):
    table = Table(puzzle=Puzzle("Owl", (f"{shown}x", *OWL.clues[1:])))
    table.play(key)
    assert table.row() == f"{shown}_"


def test_a_clue_with_no_letter_is_shown_and_counts_for_nobody():
    table = Table(puzzle=Puzzle("Owl", ("1984", "Big eyes", "2 + 2", "42")))
    assert (table.view.current, table.row(0), table.view.rows[0].status) == (1, "1984", "shown")
    table.spell()
    table.play("pass")
    assert (table.view.phase, table.row(3), table.each("clues")) == ("solution", "42", [1])
    assert Table(puzzle=Puzzle("Owl", ("1", "2", "3", "4"))).view.phase == "solution"


def test_a_game_of_so_many_puzzles_ends_itself_and_the_highest_score_wins():
    table = Table(2, library=Library(numbered(5)), puzzles=2)
    table.play("z", "q")
    table.finish()
    table.play("go", seat=1)
    table.finish()
    assert (table.match.outcome().winners, table.match.outcome().scores) == ((1,), (13, 14))
    assert "Ralph wins." in table.said()
    assert GAME.review(table.view).sentences[1] == "The winner was ahead by 1 point."


def test_an_absent_player_loses_the_turn_without_a_miss():
    table = Table(2)
    table.spell()
    table.play(Ruling.SKIP)
    assert (table.view.turn, table.view.current, table.each("misses")) == (1, 1, [0, 0])
    table.finish()
    with pytest.raises(IllegalAction, match="nobody's turn"):
        table.play(Ruling.SKIP)
