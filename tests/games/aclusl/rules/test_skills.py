import pytest

from parlour import IllegalAction
from parlour.engine.match import Ruling
from parlour.games.aclusl.rules.pack import Puzzle
from parlour.games.aclusl.text.manual import help_for
from parlour.games.aclusl.text.narration import say_row
from tests.games.aclusl.tables import OWL, Table

TIMED = {"expert": 60_000, "wizard": 30_000, "expert-wizard": 30_000}


def test_a_beginner_has_no_clock_and_repeats_for_free():
    table = Table(2)
    table.play("z", "z", "b", "b")
    assert (table.view.deadline, table.view.turn, table.each("misses")) == (None, 1, [1, 0])


@pytest.mark.parametrize("skill", TIMED)
def test_a_repeat_is_a_miss_above_beginner(skill):
    table = Table(2, skill=skill)
    table.play("b", "b")
    assert (table.view.turn, table.each("misses")) == (1, [1, 0])


@pytest.mark.parametrize(("skill", "limit"), TIMED.items())
def test_running_out_of_time_is_a_miss(skill, limit):
    table = Table(2, skill=skill)
    table.now = 5_000
    table.play("b")
    table.now += limit - 1
    with pytest.raises(IllegalAction):
        table.play(Ruling.EXPIRE)
    assert table.run_out() == "Tom is out of time: a miss. Ralph to guess."
    assert (table.each("misses"), table.view.deadline) == ([1, 0], 5_000 + 2 * limit)
    table.finish()
    assert table.view.deadline is None


def test_a_spin_counts_toward_the_time_for_its_guess():
    table = Table(skill="expert", scoring="dollars")
    table.stop_on(500)
    assert table.view.deadline == 60_000


def test_clocks_can_be_off():
    assert Table(skill="wizard", clocks=False).view.deadline is None


@pytest.mark.parametrize("skill", ["expert", "expert-wizard"])
def test_vowels_are_barred_until_every_consonant_is_found(skill):
    table = Table(skill=skill)
    table.play(*"bgs")
    assert table.mark("e") == "barred"
    assert "e" not in table.match.choices()[0].fields[0].values
    with pytest.raises(IllegalAction, match="Guess a consonant"):
        table.play("e")
    assert table.play("y").endswith("Only vowels are left.")
    table.play(*"ei")
    assert (table.view.phase, table.mark("o")) == ("solution", "barred")


def test_a_wizard_is_sent_nothing_after_the_last_found_letter():
    table = Table(puzzle=Puzzle("R2 unit", ("It's a hat, 2!", *OWL.clues[1:])), skill="wizard")
    assert table.row() == table.row(4) == ""
    table.play("h")
    assert table.row() == "__'____h"
    assert say_row(table.view.rows[0]) == "Clue 1: 2 gaps, apostrophe, 4 gaps, H, and perhaps more."


def test_an_expert_wizard_is_never_shown_what_was_tried():
    one, other = Table(skill="expert-wizard"), Table(skill="expert-wizard")
    one.play(*"zbz")
    other.play(*"qbq")
    assert (one.view, one.log, one.match.choices()) == (
        other.view,
        other.log,
        other.match.choices(),
    )
    assert set(one.view.alphabet) == {"untried", "barred"}


def test_a_row_is_said_with_its_part_found_words_spelt_out():
    table = Table()
    table.play(*"bige")
    assert say_row(table.view.rows[0]) == "Clue 1, 2 words: Big; space; E, blank, E, blank."
    assert say_row(table.view.rows[1]) == "Clue 2 is hidden."
    assert say_row(table.view.rows[4]) == "Solution, 1 word: 3 blanks."


def test_help_speaks_only_of_the_settings_in_force():
    def text(**options):
        return " ".join(p for part in help_for(Table(**options).view) for p in part.paragraphs)

    assert "Bankrupt" not in text()
    assert "seconds" not in text()
    assert "Bankrupt" in text(scoring="dollars")
    assert "60 seconds" in text(skill="expert")
    assert "Clocks are off" in text(skill="expert", clocks=False)
