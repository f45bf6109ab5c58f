"""What every game is: a few pure functions over frozen structs. `protocols` has the optional."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from textwrap import shorten
from typing import Any, ClassVar, Generic, TypeVar, get_args, get_origin

from msgspec import Struct
from msgspec.structs import asdict

from parlour.engine.about import About
from parlour.engine.choices import Choice, random_move
from parlour.engine.dice import Dice, Stream
from parlour.engine.effects import Effect, Library

OptionsT = TypeVar("OptionsT")
SetupT = TypeVar("SetupT")
StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT", bound="Event")

STRENGTHS = (1, 2, 3)
BEST, DEFAULT_STRENGTH = STRENGTHS[-1], 2

_REPR_WIDTH = 100


class BaseView(Struct, frozen=True):
    """What a seat may know. A long one prints as a line for each field, cut short."""

    def __repr__(self) -> str:
        name, fields = type(self).__name__, [f"{k}={v!r}" for k, v in asdict(self).items()]
        if len(whole := f"{name}({', '.join(fields)})") <= _REPR_WIDTH:
            return whole
        lines = (
            f"    {shorten(field, _REPR_WIDTH - 5, placeholder=' ...')},\n" for field in fields
        )
        return f"{name}(\n{''.join(lines)})"


class Event(Struct, frozen=True, kw_only=True, tag_field="type", tag=str.lower):
    """Something that happened. `audience` is the one seat that may know of it, or None for all."""

    audience: int | None = None

    def reaches(self, seat: int | None) -> bool:
        return self.audience is None or self.audience == seat


class Step(Struct, Generic[StateT, EventT], frozen=True):
    """What an action leads to."""

    state: StateT
    events: tuple[EventT, ...] = ()
    effects: tuple[Effect, ...] = ()


class Outcome(Struct, frozen=True):
    """The seats that won, if any did, and each seat's score in a game that has scores."""

    winners: tuple[int, ...]
    scores: tuple[int, ...] | None = None


class Review(Struct, frozen=True):
    """A look back at a finished game. Each game adds the figures behind its sentences."""

    sentences: tuple[str, ...]


class Conditions(Struct, frozen=True):
    """What a game is told of the table as it starts."""

    seats: int
    clocks: bool
    library: Library
    repeatable: bool = True
    """The seed was chosen, so the deal must not depend on what these players have seen."""


class Bot(ABC, Generic[ViewT, ActionT, EventT]):
    """A player that is given its seat's view and events, and nothing else."""

    def observe(self, event: EventT) -> None:
        """Remember an event. A bot that finds all it needs in the view has no use for this."""

    @abstractmethod
    def choose(self, view: ViewT, dice: Stream) -> ActionT | str:
        """The next move, as an action or as the line that a person would type."""


class Game(ABC, Generic[OptionsT, SetupT, StateT, ViewT, ActionT, EventT]):
    """The rules of one game. The `setup` never changes, and the `state` is small."""

    about: ClassVar[About]
    rules_version: ClassVar[int] = 1
    """Raised whenever a seed would deal, or an action play out, differently."""

    # The types that are stored, from the class's brackets. A field added to one needs a default,
    # so that old games open.
    setup_type: ClassVar[Any]
    state_type: ClassVar[Any]
    event_type: ClassVar[Any]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        for base in vars(cls).get("__orig_bases__", ()):
            if get_origin(base) is Game:
                _, cls.setup_type, cls.state_type, _, _, events = get_args(base)
                cls.event_type = vars(cls).get("event_type", events)

    @abstractmethod
    def start(
        self, options: OptionsT, conditions: Conditions, dice: Dice
    ) -> tuple[SetupT, Step[StateT, EventT]]:
        """Deal, or raise `InvalidOption`."""

    @abstractmethod
    def to_act(self, state: StateT) -> int | None:
        """Whose move it is; None once the game has ended."""

    @abstractmethod
    def view(self, setup: SetupT, state: StateT, seat: int | None) -> ViewT:
        """All that `seat` may know; None is an onlooker. After the end, that is everything."""

    @abstractmethod
    def choices(self, view: ViewT) -> tuple[Choice, ...]:
        """What the seat with this view can do now."""

    @abstractmethod
    def apply(
        self, setup: SetupT, state: StateT, seat: int, action: ActionT, now: int, dice: Dice
    ) -> Step[StateT, EventT]:
        """Take an action, or raise `IllegalAction`. `now` is in milliseconds of play.

        The match has already made sure that the game is on, and that a move is in turn.
        """

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None:
        """The winners and scores; None while the game is on."""

    @abstractmethod
    def narrate(self, event: EventT, names: Sequence[str]) -> str:
        """An event in words, for the log and for screen readers. `names` are the seats'."""

    def bot(self, strength: int) -> Bot[ViewT, ActionT, EventT]:
        """A new bot of strength 1, 2 or 3."""
        return RandomPlayer(self)

    def confirmation(self, action: ActionT) -> str | None:
        """The question to put to a person before an action that cannot be taken back."""
        return None


AnyGame = Game[Any, Any, Any, Any, Any, Any]
AnyBot = Bot[Any, Any, Any]


class RandomPlayer(AnyBot):
    """Any legal move of any game."""

    def __init__(self, game: AnyGame) -> None:
        self._game = game

    def choose(self, view: Any, dice: Stream) -> str:
        return random_move(self._game.choices(view), dice)
