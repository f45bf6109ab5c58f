# ruff: noqa: RUF001
from itertools import product

import pytest

from parlour.engine.bots import play_out
from parlour.engine.dice import Dice
from parlour.games.aclusl.game import GAME
from parlour.games.aclusl.rules.settings import DEMANDS
from tests.games.aclusl.tables import table_of

WORDS = {
    "Russian": "молоко дорога учитель окно солнце работа берег история корова письмо",
    "Greek": "θάλασσα ουρανός δάσκαλος νερό πόρτα ιστορία σχολείο ήλιος παιδί τραπέζι",
    "Turkish": "ışık kitap öğretmen deniz kapı pencere yıldız araba çiçek sokak",
    "": "1066 1492 1789 1914 1969 100 360 2001 12 1815",
}


def dealt(language, **options):
    rows = "\n".join(f"{word},A clue,Another" for word in WORDS[language].split())
    above = f"language,{language}\nclues,shown\nsolution,clue 1,clue 2"
    return table_of(f"{above}\n{rows}", puzzles=10, clocks=False, **options)


def guesses_of_a_bot(table):
    play_out(table.match, table.log, [GAME.bot(3)])
    return table.each("guesses")[0]


@pytest.mark.parametrize("language", ["Russian", "Greek", "Turkish"])
def test_a_bot_needs_far_fewer_guesses_than_chance(language):
    table, dice = dealt(language), Dice("chance").stream("letters")
    while table.view.phase != "over":
        table.play("go" if table.view.turn is None else dice.pick(table.view.letters))
    assert guesses_of_a_bot(dealt(language)) < 0.85 * table.each("guesses")[0]


@pytest.mark.parametrize(("language", "skill"), list(product(WORDS, DEMANDS)))
def test_a_bot_finishes_at_every_skill_for_dollars(language, skill):
    table = dealt(language, skill=skill, scoring="dollars")
    guesses_of_a_bot(table)
    assert table.each("solutions") == [10]


def test_a_hint_names_letters_of_the_packs_alphabet():
    assert dealt("Russian").play("hint") == "Hint: try О, Е or А."
