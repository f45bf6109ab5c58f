"""What happens. All that concerns one seat is for it alone, and draws no other screen again."""

from typing import Literal

from parlour.engine.game import Event, Step
from parlour.engine.leaders import Leader
from parlour.games.aclusl.together.rules.matching import Verdict
from parlour.games.aclusl.together.rules.state import State


class Opened(Event, frozen=True):
    """A clue opens. It is written, or else some `letters` of the solution. Numbers count from 1."""

    puzzle: int
    puzzles: int
    clue: int
    worth: int
    written: str
    letters: tuple[str, ...]
    choices: tuple[str, ...]


class Answered(Event, frozen=True):
    verdict: Verdict | Literal["pass", "held"]
    """A quiz's is held back until the reveal."""
    points: int


class Revealed(Event, frozen=True):
    solution: str
    found: int
    players: int
    leaders: tuple[Leader[int], ...]
    leading_teams: tuple[Leader[int], ...]


class Scored(Event, frozen=True):
    points: int
    score: int


class Ruled(Event, frozen=True):
    """The host has accepted a wrong answer, or taken that back."""

    answer: str
    is_accepted: bool


class Seated(Event, frozen=True):
    """A latecomer is let in, or a player is given a team."""

    team: int | None


class Paused(Event, frozen=True):
    paused: bool


class Ended(Event, frozen=True):
    players: int
    leaders: tuple[Leader[int], ...]
    leading_teams: tuple[Leader[int], ...]


TogetherEvent = Opened | Answered | Revealed | Scored | Ruled | Seated | Paused | Ended
TogetherStep = Step[State, TogetherEvent]
