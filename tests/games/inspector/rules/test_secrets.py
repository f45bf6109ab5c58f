import msgspec
import pytest

from parlour.engine.dice import Dice
from parlour.engine.match import Match
from parlour.games.inspector.game import GAME
from parlour.games.inspector.rules import chart
from parlour.games.inspector.rules.events import Told
from parlour.games.inspector.text.scene_wording import say_scene
from tests.games.inspector.disguise import disguise
from tests.games.inspector.staging import SCENES, fork, played

BRIEFINGS = [scene for scene in SCENES if scene.startswith("briefing")]


def shown(match):
    asides = [choice.example for choice in match.choices() if choice.kind == "aside"]
    return match.view(), match.view(None), [fork(match).play(line).events for line in asides]


@pytest.mark.parametrize("scene", [scene for scene in SCENES if not scene.startswith("over")])
def test_no_scene_shows_what_the_player_cannot_know(scene):
    match, dice = SCENES[scene](), Dice(scene).stream("disguise")
    for _ in range(3):
        setup, state = disguise(match.setup, match.state, 0, dice)
        assert setup != match.setup
        assert state != match.state
        assert shown(Match(GAME, match.names, setup, state, match.dice)) == shown(match)


@pytest.mark.parametrize("scene", BRIEFINGS)
def test_a_thing_to_remember_is_in_the_briefing_and_nowhere_else(scene):
    match = SCENES[scene]()
    briefing, (_, _, pages) = match.view().scene, shown(match)
    told = (briefing.face, briefing.passcode, briefing.password, briefing.painting)
    secrets = [msgspec.json.encode(each) for each in told if each]
    sentences = [s.encode() for s in say_scene(match.view()) if " is " in s or " has " in s]
    assert played(match, "note later", "hint").view().scene == briefing
    elsewhere = (pages, match.view().last, shown(played(match, "ok")))
    assert secrets
    assert not any(each in msgspec.json.encode(elsewhere) for each in secrets + sentences)


def test_the_latest_events_leave_out_what_was_told():
    match = SCENES["briefing-password"]()
    events = played(match, "ok").play("give").events
    assert isinstance(events[-1], Told)
    assert match.view().last == events[:-1]


@pytest.mark.parametrize("scene", ["station", "gallery", "beggar"])
def test_a_hint_leaves_remembering_to_the_player(scene):
    hint = played(SCENES[scene](), "hint").view().hint
    assert hint.reason
    assert not hint.line


def test_the_end_and_a_replay_show_everything():
    match = SCENES["street"]()
    assert match.view().secrets is None
    for view in (GAME.reveal(match.setup, match.state), SCENES["over"]().view()):
        assert view.secrets.grinbow == match.setup.grinbow
        assert len(chart.places(view.chart)) == 150 + 70
