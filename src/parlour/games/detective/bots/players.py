"""The three strengths of bot."""

from parlour.engine.game import BEST, Bot
from parlour.games.detective.bots.novice import Novice
from parlour.games.detective.bots.steady import Steady
from parlour.games.detective.rules.actions import Action
from parlour.games.detective.rules.events import DetectiveEvent
from parlour.games.detective.rules.view import View


def player(strength: int) -> Bot[View, Action, DetectiveEvent]:
    """The sharpest is slow to load, so it waits until it is wanted."""
    if strength < BEST:
        return Novice() if strength == 1 else Steady()
    from parlour.games.detective.bots.sleuth import Sleuth

    return Sleuth()
