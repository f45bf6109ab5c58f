"""One game being played, and the one way in for every action."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache
from typing import Any, Generic, Literal, Self

from msgspec import Struct

from parlour.engine.about import About
from parlour.engine.choices import Choice, Kind
from parlour.engine.commands import Command, read_command
from parlour.engine.dice import Dice, Stream
from parlour.engine.effects import Effect, EmptyLibrary, Library, Reseat
from parlour.engine.errors import GameOver, IllegalAction, InvalidAction, InvalidOption, OutOfTurn
from parlour.engine.game import AnyGame, Conditions, Event, EventT, Game, Outcome, Step, ViewT
from parlour.engine.protocols import (
    AskHint,
    Clocks,
    Confirming,
    Content,
    Crowd,
    Hints,
    Intervals,
    OwnActions,
    Simultaneous,
    Skipping,
)
from parlour.engine.text import clean_line
from parlour.engine.words import counted, listed

_NOTHING_KEPT = EmptyLibrary()
_LINES_REMEMBERED = 1_024


class Ruling(Enum):
    """An action that the table takes for a seat. No typed line can become one."""

    SKIP = "skip"
    EXPIRE = "expire"
    ADMIT = "admit"
    DISMISS = "dismiss"


class Played(Struct, Generic[EventT], frozen=True, dict=True):
    """An accepted action, and every event that it caused, whoever may know of it."""

    seat: int
    action: Any
    kind: Kind
    events: tuple[EventT, ...]
    effects: tuple[Effect, ...]

    @property
    def text(self) -> str:
        """What happened, in words. It leaves out what this seat may not know."""
        game, names = vars(self)["table"]
        told = (game.narrate(event, names) for event in self.events if event.reaches(self.seat))
        return " ".join(filter(None, told))

    def __repr__(self) -> str:
        return f"<Played by seat {self.seat}: {self.text or self.kind}>"


def check_seats(about: About, seats: int) -> None:
    if not about.min_seats <= seats <= about.max_seats:
        span = "" if about.min_seats == about.max_seats else f"{about.min_seats} to "
        raise InvalidOption(
            f"{about.title} is for {span}{counted(about.max_seats, 'player')}, not {seats}."
        )


def acting(game: AnyGame, state: Any) -> tuple[int, ...]:
    """Every seat whose move it is."""
    seat = game.to_act(state)
    return () if seat is None else Simultaneous.of(game).acting(state) or (seat,)


def choices_for(game: AnyGame, state: Any, seat: int | None, view: Any) -> tuple[Choice, ...]:
    """What the seat with this view can do. A game with no parser need not ask whose turn it is."""
    if isinstance(game, OwnActions):
        return game.choices(view)
    if seat is None or game.to_act(state) is None:
        return ()
    may_move = seat in acting(game, state) or Intervals.of(game).is_interval(state)
    return tuple(choice for choice in game.choices(view) if may_move or choice.kind != "move")


@lru_cache(_LINES_REMEMBERED)
def _read(game: OwnActions, text: str) -> Any:
    """None for an empty line. Lines recur, and one means the same frozen action at any table."""
    line = clean_line(text)
    return game.parse(line) if line else None


class Match(Generic[ViewT, EventT]):
    """A game in progress. `play`, `view`, `choices`, `outcome`, `to_act` and `move` are public."""

    def __init__(
        self,
        game: Game[Any, Any, Any, ViewT, Any, EventT],
        names: Sequence[str],
        setup: Any,
        state: Any,
        dice: Dice,
        move: int = 0,
        library: Library = _NOTHING_KEPT,
    ) -> None:
        self.game = game
        self.names = tuple(names)
        self.setup = setup
        self.state = state
        self.dice = dice
        self.move = move
        """How many moves have been accepted. Asides and table matters are not counted."""
        self.opening: tuple[EventT, ...] = ()
        """What happened before the first move that `new_match` left to its caller."""
        self.unworded: tuple[Event, ...] = ()
        """The latest action's events, as they are stored."""
        self._library = library
        self._actions, self._hints = OwnActions.of(game), Hints.of(game)
        self._content = Content.of(game)

    @classmethod
    def deal(
        cls,
        game: Game[Any, Any, Any, ViewT, Any, EventT],
        options: Any,
        names: Sequence[str],
        seed: str,
        clocks: bool = False,
        library: Library = _NOTHING_KEPT,
        repeatable: bool = True,
    ) -> tuple[Self, Step[Any, Any]]:
        """A new match, and the step that opened it."""
        check_seats(game.about, len(names))
        dice = Dice(seed)
        conditions = Conditions(len(names), clocks, library, repeatable)
        setup, step = game.start(options, conditions, dice)
        return cls(game, names, setup, step.state, dice, library=library), step

    def __repr__(self) -> str:
        outcome, moves = self.outcome(), counted(self.move, "move")
        if outcome is None:
            standing = f"{listed(self.names[seat] for seat in self.acting())} to act"
        else:
            standing = f"won by {listed(self.names[seat] for seat in outcome.winners) or 'nobody'}"
        return f"<Match of {self.game.about.title} after {moves}: {standing}>"

    def to_act(self) -> int | None:
        """The seat whose move it is, from 0; None once the game has ended."""
        return self.game.to_act(self.state)

    def acting(self) -> tuple[int, ...]:
        """Every seat whose move it is, for a game in which several may act at once."""
        return acting(self.game, self.state)

    def outcome(self) -> Outcome | None:
        """The winners and scores; None while the game is on."""
        return self.game.outcome(self.state)

    def view(self, seat: int | Literal["next"] | None = "next") -> ViewT:
        """All that a seat may know: by default the seat to act, and with None an onlooker."""
        if seat == "next":
            seat = self.to_act() or 0
        elif seat is not None and not 0 <= seat < len(self.names):
            raise self._no_such_seat(seat)
        return self.game.view(self.setup, self.state, seat)

    def choices(self, seat: int | Literal["next"] | None = "next") -> tuple[Choice, ...]:
        """What a seat can do now: by default the seat to act."""
        seat = self.to_act() or 0 if seat == "next" else seat
        return choices_for(self.game, self.state, seat, self.view(seat))

    def parse(self, text: str, seat: int | None = None) -> Any:
        """The action that a line stands for, from a seat or the seat to act."""
        if isinstance(self.game, OwnActions):
            action = _read(self._actions, text)
        else:
            action = self._command(line, seat) if (line := clean_line(text)) else None
        if action is None:
            examples = [choice.example for choice in self.choices("next" if seat is None else seat)]
            raise InvalidAction("That line is empty." + "".join(f" Try: {e}" for e in examples[:1]))
        return action

    def format(self, action: Any) -> str:
        if isinstance(action, AskHint):
            return action.topic or "hint"
        return f"({action.value})" if isinstance(action, Ruling) else self._actions.format(action)

    def kind(self, action: Any) -> Kind:
        if type(action) is AskHint:
            return "aside"
        return "move" if type(action) is Ruling else self._actions.kind(action)

    def question(self, action: Any, seat: int | None) -> str | None:
        """What the person at `seat` is asked before an action that cannot be undone."""
        game, question = self.game, None
        if isinstance(game, Confirming):
            question = game.question(self.view(seat), action, self.names, self._library)
        return question or game.confirmation(action)

    def play(self, action: Any, seat: int | None = None, now: int = 0) -> Played[EventT]:
        """Take an action, usually a line such as "ask witch 14", for a seat or the seat to act.

        A refusal raises a `ParlourError` and changes nothing, the dice included.
        """
        game, state = self.game, self.state
        first = game.to_act(state)
        if first is None:
            raise GameOver("This game is over.")
        if seat is None:
            seat = first
        elif not 0 <= seat < len(self.names):
            raise self._no_such_seat(seat)
        if isinstance(action, (str, Command)):
            action = self.parse(str(action), seat)
        kind = self.kind(action)
        if seat != first and kind == "move" and type(action) is not Ruling:
            self._check_turn(seat)

        dice = self.dice.copy()
        if type(action) is Ruling:
            step = self._rule(action, seat, now, dice)
        else:
            filled = self._content.fetch(state, action, self._library, dice)
            if type(action) is AskHint:
                filled = self.advised(action, seat)
            step = game.apply(self.setup, state, seat, filled, now, dice)
        for effect in step.effects:
            if isinstance(effect, Reseat):
                self.names = tuple(s.name or f"Player {n}" for n, s in enumerate(effect.seats, 1))
        self.state, self.dice = step.state, dice
        self.move += kind == "move"
        self.unworded = events = step.events
        if type(action) is AskHint:
            events = tuple(map(self._hints.worded, events))
        played: Played[EventT] = Played(seat, action, kind, events, step.effects)
        vars(played)["table"] = game, self.names
        return played

    def advised(self, asked: AskHint, seat: int) -> AskHint:
        """The request with its advice, which may be slow to work out."""
        if asked.advice is not None:
            return asked
        return AskHint(asked.topic, self._hints.hint(self.view(seat), asked.topic))

    def bot_dice(self) -> Stream:
        """A bot's own dice for this move: the same in whichever process it is played."""
        return self.dice.apart(f"bot {self.move}")

    def _command(self, line: str, seat: int | None) -> Command | AskHint:
        if (first := self.to_act()) is None:
            raise GameOver("This game is over.")
        seat = first if seat is None else seat
        try:
            command = read_command(line, self.choices(seat))
        except InvalidAction:
            self._check_turn(seat)  # Out of turn, the moves are not among the choices.
            raise
        return AskHint() if command.verb == "hint" and isinstance(self.game, Hints) else command

    def _check_turn(self, seat: int) -> None:
        seats = self.acting()
        if seat not in seats and not Intervals.of(self.game).is_interval(self.state):
            if isinstance(self.game, Crowd):
                raise OutOfTurn("You have had your go. The others are still having theirs.")
            whose = listed(f"{self.names[each]}'s" for each in seats)
            raise OutOfTurn(f"It is {whose} turn. Yours will come.")

    def _rule(self, ruling: Ruling, seat: int, now: int, dice: Dice) -> Step[Any, Any]:
        if ruling is Ruling.ADMIT:
            return Crowd.of(self.game).admit(self.setup, self.state, seat, now)
        if ruling is Ruling.DISMISS:
            return Crowd.of(self.game).dismiss(self.setup, self.state, seat, now)
        if ruling is Ruling.SKIP:
            return Skipping.of(self.game).skip(self.setup, self.state, now, dice)
        clocks = Clocks.of(self.game)
        deadline = clocks.deadline(self.state)
        if deadline is None or now < deadline:
            raise IllegalAction("No clock has run out.")
        return clocks.expire(self.setup, self.state, now, dice)

    def _no_such_seat(self, seat: int) -> IllegalAction:
        return IllegalAction(f"There is no seat {seat}: they run from 0 to {len(self.names) - 1}.")


AnyMatch = Match[Any, Any]
