"""What is stored of a game."""

from msgspec import Struct

from parlour.engine.game import Step
from parlour.games.kruze.rules.events import Advised, KruzeEvent, TurnEvent
from parlour.games.kruze.rules.player import Player, Status


class Setup(Struct, frozen=True):
    status: Status


class State(Struct, frozen=True):
    players: tuple[Player, ...]
    secret: int
    """Willy's number for the next moving roll: the one thing that nobody may see."""
    saved: Player | None
    """Where a redo goes back to; None in a game that has no redo."""
    seat: int | None = 0
    """Whose turn it is; None after the end."""
    unsaved: bool = False
    last: tuple[TurnEvent, ...] = ()
    hint: Advised | None = None


KruzeStep = Step[State, KruzeEvent]


def winners(players: tuple[Player, ...]) -> tuple[int, ...]:
    """The best of those who completed the year."""
    scores = {seat: each.score for seat, each in enumerate(players) if each.score is not None}
    return tuple(seat for seat, score in scores.items() if score == max(scores.values()))
