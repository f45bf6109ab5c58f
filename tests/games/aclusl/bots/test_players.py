import subprocess
import sys

import pytest

from parlour import IllegalAction
from parlour.engine.bots import play_out
from parlour.engine.dice import Dice
from parlour.engine.match import Match
from parlour.games.aclusl.about import Options
from parlour.games.aclusl.game import GAME
from parlour.games.aclusl.rules.actions import Guess, Pass, Solve, Stop
from parlour.games.aclusl.rules.events import Guessed
from parlour.games.aclusl.rules.pack import Puzzle
from tests.games.aclusl.tables import OWL, Table

ELEPHANT = Puzzle("Owl", ("Elephant", *OWL.clues[1:]))


def choice(table, strength=3):
    """What a bot would do that has only now been told all that happened."""
    bot = GAME.bot(strength)
    for event in table.log:
        bot.observe(event)
    return bot.choose(table.view, table.match.bot_dice())


def test_a_stronger_bot_misses_less():
    def misses(strength):
        total = 0
        for seed in range(8):
            options = Options(pack="places", mode="all-clues", puzzles=1)
            match, opening = Match.deal(GAME, options, ["Bot"], str(seed))
            play_out(match, opening.events, [GAME.bot(strength)])
            total += match.view().players[0].misses
        return total

    assert misses(1) > misses(2) > 2 * misses(3)


def test_the_best_bot_reads_a_word_from_its_shape():
    table = Table(puzzle=ELEPHANT)
    table.play(*"elhant")
    assert choice(table) == Guess("P")


def test_a_bot_spins_at_random_for_consonants_and_solves_when_only_vowels_are_left():
    table = Table(puzzle=ELEPHANT, scoring="dollars")
    for letter in "lphnt":
        assert choice(table) == Stop(None)
        table.stop_on(500)
        table.play(letter)
    assert choice(table) == Solve()


def test_a_bot_passes_up_a_long_shot_only_when_a_miss_would_cost_it():
    for scoring, passes in (("points", True), ("dollars", False)):
        table = Table(puzzle=Puzzle("Ox", OWL.clues), scoring=scoring)
        table.spell()
        assert (choice(table, 1) == Pass()) is passes


@pytest.mark.parametrize("strength", [1, 2, 3])
def test_an_expert_wizard_bot_works_out_its_own_misses_from_the_log(strength):
    table = Table(skill="expert-wizard", puzzles=1)
    while table.view.turn is not None:
        table.play(choice(table, strength))
    assert "repeat" not in {event.verdict for event in table.log if isinstance(event, Guessed)}


def test_a_bot_finishes_for_an_expert_wizard_who_missed_often():
    table = Table(skill="expert-wizard", puzzles=1)
    table.play(*"z" * 30)
    play_out(table.match, tuple(table.log), [GAME.bot(3)])
    assert table.match.outcome() is not None


def test_a_bot_plays_on_when_the_skill_rises_after_every_vowel_was_tried():
    table = Table()
    table.play(*"aeiou", "set skill expert")
    assert GAME.bot(3).choose(table.view, Dice("x").stream("bot")).letter not in "AEIOU"


def test_a_hint_is_counted_is_private_and_takes_no_turn():
    table = Table(2, puzzle=ELEPHANT)
    table.play(*"elhant")
    assert table.play("hint", seat=1).startswith("Hint: try P,")
    assert (table.each("hints"), table.view.turn, table.match.move) == ([0, 1], 0, 6)
    assert (table.match.view(0).hint, table.match.view(1).hint.letters[0]) == (None, "P")
    table.finish()
    with pytest.raises(IllegalAction, match="no row"):
        table.play("hint")


def test_a_hint_knows_no_more_than_the_board():
    tables = [Table(puzzle=Puzzle("Owl", (clue, *OWL.clues[1:]))) for clue in ("Jazz", "Tree")]
    assert tables[0].play("hint") == tables[1].play("hint")


def test_the_rules_load_no_word_list():
    code = (
        "import sys, parlour.games.aclusl.game; print({'numpy', 'spellchecker'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
