import pytest

from parlour.engine.choices import random_line
from parlour.engine.dice import Dice
from parlour.engine.errors import ParlourError
from parlour.games.inspector.game import GAME
from parlour.games.inspector.rules.obstacles import NEEDS
from parlour.games.inspector.text.scene_wording import say_scene
from tests.games.inspector.staging import (
    ALL_CAUGHT,
    SCENES,
    at,
    change,
    fork,
    fresh,
    on_duty,
    played,
)
from tests.games.inspector.trials import refusal

LINES = """
north; up; stay; leave; ok; arrest; ask; bank; bar; bullet; buy; cab; cab 3 4; call; dig; eat; food;
food 2; give; gun; load; load safe; load Bo Peep; locator; locator on; mus; pawn; save; safe; pause;
resume; report; end; switch; trail 9; note a b; erase 1; hint; look; map; i; n; 7; 0; 4071; code 1;
pick 2; buy jewel; sell charge all; deposit 5; deposit all; withdraw all 012; circle 1 all;
track even 9; bribe 1000; refuse; run; karate; phaser; surrender; say amen; halo; instructions 1
"""


@pytest.mark.parametrize("scene", SCENES)
def test_any_line_in_any_scene_is_played_and_told_or_refused_with_a_reason(scene):
    match = SCENES[scene]()
    assert all(say_scene(match.view()))
    for line in LINES.split(";"):
        action = match.parse(line.strip())
        assert GAME.parse(GAME.format(action)) == action
        try:
            said = [GAME.narrate(event, ["Ada"]) for event in fork(match).play(action).events]
        except ParlourError as error:
            said = [error.message]
        assert said
        assert all(said)


@pytest.mark.parametrize("scene", SCENES)
def test_every_choice_is_legal_however_it_is_filled(scene):
    match, dice = SCENES[scene](), Dice(scene).stream("fields")
    for choice in match.choices():
        for line in (choice.example, *(random_line(choice, dice) for _ in range(6))):
            assert fork(match).play(line).kind == choice.kind


@pytest.mark.parametrize(
    ("word", "same"),
    [
        ("deposit $1,000", "deposit 1000"),
        ("BRIBE 1,000", "bribe $1000"),
        ("I", "inventory"),
        ("n", "notebook"),
        ("L", "switch"),
        ("e", "end"),
        ("museum", "MUS"),
        ("arr", "arrest"),
        ("sell 3 chemicals", "sell drug 3"),
        ("buy locator charge 50", "buy charge 50"),
        ("buy Phaser Charge", "buy bullet 1"),
        ("sell all packets of drugs", "sell drug all"),
        ("buy 2 pairs of handcuffs", "buy handcuffs 2"),
        ("buy pha 2", "buy phaser 2"),
        ("cab 12,7", "cab 12 7"),
        ("cab 12, 7", "cab 12 7"),
        ("go north", "north"),
    ],
)
def test_two_ways_to_write_one_action(word, same):
    assert GAME.parse(word) == GAME.parse(same)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("deposit -5", "from $1 up"),
        ("deposit 0", "from $1 up"),
        ("deposit 1,00", "from $1 up"),
        ("deposit 1.5", "from $1 up"),
        ("circle 1 -$5", "from $1 up"),
        ("circle odd 5", "1 to 6"),
        ("track 7 5", "odd, even"),
        ("cab 31 7", "1 to 30"),
        ("cab 7 0", "1 to 30"),
        ("cab 7", "cab 12 7"),
        ("withdraw 100", "passcode"),
        ("withdraw 100 12", "three digits"),
        ("trail 10", "1 to 9"),
        ("instructions 4", "1 to 3"),
        ("code 1x", "digits"),
        ("north 3", "nothing after"),
        ("arest", "Did you mean arrest"),
        ("sell soul", "no item"),
        ("sell jewel -1", "from 1 up"),
        ("sell jewel 2 3", "no item"),
        ("cab 1 2 3", "cab 12 7"),
        ("say two words", "one word that a beggar told you"),
        ("xyzzy", "The instructions list"),
        ("e", "cannot end the game yet"),
        ("note " + "x" * 121, "too long"),
    ],
)
def test_bad_input_is_refused_with_the_reason(line, reason):
    assert reason in refusal(fresh(), line)


@pytest.mark.parametrize("word", [*NEEDS, "food"])
def test_a_word_in_the_wrong_place_says_what_is_missing(word):
    match = next(m for n in range(9) if not (m := at("police", n)).view().here.building)
    if word == "end":
        change(match, wanted=ALL_CAUGHT)
    assert refusal(match, word).startswith("There is no ")


def test_a_hardware_stores_buttons_say_how_many_the_price_buys():
    labels = {choice.label for choice in at("hardware").choices()}
    assert {"100 locator charges $2,500", "10 phaser charges $1,000"} <= labels


def test_the_notebook_holds_twenty_notes_that_can_be_erased():
    match = played(on_duty(), *(f"note Clue {number}" for number in range(20)))
    assert "full" in refusal(match, "note more")
    assert "no note 21" in refusal(match, "erase 21")
    (page,) = played(match, "erase 1").play("n").events
    assert (page.sentences[0], len(page.sentences)) == ("1. Clue 1", 19)
