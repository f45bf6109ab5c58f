"""A browser is told which control to use, and never what to type in a terminal."""

import re

import pytest

import parlour
from parlour.engine.errors import ParlourError
from parlour.games.aclusl.rules.moves import ADVICE
from parlour.games.aclusl.text.menus import progress
from parlour.games.inspector.text.hints import REASONS
from parlour.web.render.wording import reworded
from tests.games.inspector.staging import SCENES, fork, played
from tests.support.staged import table_for

COMMAND = re.compile(r"\btype\b|\bas in\b|Try:", re.IGNORECASE)


def refusal(match, line):
    try:
        fork(match).play(line)
    except ParlourError as error:
        return error.message
    return ""


@pytest.mark.parametrize("scene", [name for name in SCENES if not name.startswith("over")])
def test_inspector_xs_refusals_and_hints_name_controls(scene):
    match = SCENES[scene]()
    lines = ["north", "switch", "ok", "deposit 1", "buy food 1", "circle 1 1", "erase 9"]
    said = [refusal(match, line) for line in lines]
    if not match.view().paused:
        said += [match.game.narrate(event, match.names) for event in match.play("hint").events]
    assert any(said)
    for text in said:
        assert not COMMAND.search(reworded("inspector", text, match.choices()))


@pytest.mark.parametrize(
    ("game", "line"),
    [("diamond", "accuse 17"), ("aclusl", "players")]
    + [("inspector", f"{verb} 1 2 3") for verb in ("deposit", "withdraw", "bribe", "cab")]
    + [("inspector", line) for line in ("circle 4", "track odd", "say")],
)
def test_a_form_that_is_filled_in_wrongly_is_not_answered_with_a_command(game, line):
    with pytest.raises(ParlourError, match=COMMAND) as refused:
        parlour.new_match(game, seed="forms").play(line)
    assert not COMMAND.search(reworded(game, refused.value.message, ()))


def test_no_stock_advice_gives_a_command():
    for game, sentences in [("inspector", REASONS), ("aclusl", ADVICE)]:
        assert [s for s in sentences.values() if COMMAND.search(reworded(game, s, ()))] == []


def test_the_page_and_its_announcements_and_refusals_are_all_reworded(server):
    table_id = table_for(server.database, played(SCENES["briefing"]()))
    screen = server.client(host=True).sit(f"/table/{table_id}")
    assert "press Got it" in screen.play("north")["message"]
    screen.play("hint")
    assert "Press Got it." in screen.html
    assert any("Press Got it." in said for each in screen.received for said in each.get("said", ()))


def test_detectives_hint_ends_with_its_words():
    match = parlour.new_match("detective", seed="round")
    (hint,) = (match.game.narrate(event, match.names) for event in match.play("hint").events)
    assert hint.startswith(f"{reworded('detective', hint, ())} Try: go ")


def test_a_game_of_three_puzzles_counts_toward_three():
    match = parlour.new_match("aclusl", seed="quiz", pack="states", puzzles=3)
    assert progress(match.view()) == "1 of 3"
    match.play("next")
    assert progress(match.view()) == "2 of 3"
