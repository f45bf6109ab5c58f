import pytest

from parlour.engine.effects import Pause
from parlour.engine.errors import GameOver, InvalidOption
from parlour.engine.match import Match
from parlour.games.inspector.about import Options
from parlour.games.inspector.game import GAME
from parlour.games.inspector.rules.scenes.bribe import BAN
from tests.games.inspector.staging import SCENES, on_duty, played
from tests.games.inspector.trials import refusal


class BannedName:
    def kept(self, key, seat=None):
        return BAN.data if (key, seat) == (BAN.key, 0) else None


@pytest.mark.parametrize(
    ("stop", "go", "saved"), [("save", "load", True), ("pause", "resume", False)]
)
def test_saving_or_pausing_stops_the_clock_and_the_game(stop, go, saved):
    match = on_duty()
    before = match.view().position
    assert match.play(stop).effects == (Pause(True),)
    assert (match.view().saved, match.view().paused) == (saved, True)
    assert go in refusal(match, "north")
    assert match.play(go).effects == (Pause(False),)
    assert (match.view().saved, match.view().position, match.move) == (False, before, 0)


def test_a_safety_save_only_confirms():
    match = on_duty()
    assert match.play("safe").effects == ()
    assert not match.view().paused


@pytest.mark.parametrize(
    ("line", "playing", "saved"),
    [
        ("load", "", None),
        ("load SAFE", "", ""),
        ("load Bo Peep", "Bo Peep", "Bo Peep"),
        ("save", None, None),
    ],
)
def test_load_asks_for_a_game_by_name_unless_it_resumes_this_one(line, playing, saved):
    assert GAME.loads(GAME.parse(line), on_duty().state) == playing
    assert GAME.loads(GAME.parse(line), played(on_duty(), "save").state) == saved


def test_a_game_that_has_ended_cannot_be_loaded():
    with pytest.raises(GameOver):
        SCENES["over-dead"]().play("load")


def test_a_banned_name_can_neither_start_a_game_nor_go_on_with_one():
    with pytest.raises(InvalidOption, match="another name"):
        Match.deal(GAME, Options(), ["Ada"], "seed", library=BannedName())
    open_game = on_duty()
    banned = Match(GAME, ["Ada"], open_game.setup, open_game.state, open_game.dice, 0, BannedName())
    assert "banned" in refusal(banned, "north")
