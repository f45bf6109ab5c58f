"""What one seat, or an onlooker, may know.

No character is public before the end. When a piece is called away, the table learns only that
one of the caller's codes means that player, which is all that `Turn.summoned` says. The name
follows from it only for the caller, who holds the card, and for the player who was called.
"""

from msgspec import Struct

from parlour.engine.game import BaseView
from parlour.games.detective.rules import ring
from parlour.games.detective.rules.names import Item
from parlour.games.detective.rules.state import (
    TURN_LIMITS,
    Card,
    Hint,
    Mark,
    Opinion,
    Phase,
    Setup,
    Solution,
    State,
    Turn,
)


class Private(Struct, frozen=True):
    """What is for this seat's eyes alone. `hints` counts those that it has had."""

    character: int
    card: Card
    marks: tuple[Mark, ...] = ()
    hint: Hint | None = None
    hints: int = 0

    def opinion(self, of: Item) -> Opinion | None:
        """The pencil mark beside an item, if it has one."""
        return next((mark.opinion for mark in self.marks if mark.slug == of.slug), None)


class Ending(Struct, frozen=True):
    """The secrets laid open. `characters`, `cards` and `hints` are by seat."""

    solution: Solution
    winner: int | None
    characters: tuple[int, ...]
    cards: tuple[Card, ...]
    hints: tuple[int, ...]


class View(BaseView, frozen=True):
    seat: int | None
    """Whose view this is; None for an onlooker."""
    level: int
    limit: int
    """How many turns each seat gets."""
    notebook: bool
    first: int
    to_act: int | None
    phase: Phase
    throw: int | None
    positions: tuple[int, ...]
    taken: tuple[int, ...]
    """How many turns each seat has finished."""
    turns: tuple[Turn, ...]
    private: Private | None
    ending: Ending | None

    @property
    def seats(self) -> int:
        return len(self.positions)

    @property
    def in_turn(self) -> bool:
        return self.seat is not None and self.seat == self.to_act

    @property
    def reachable(self) -> tuple[int, ...]:
        """Where the seat to act can go, nearest first; nowhere once it has moved."""
        if self.phase != "move" or self.to_act is None or self.throw is None:
            return ()
        return ring.within(self.positions[self.to_act], self.throw)


def view_of(
    setup: Setup, state: State, seat: int | None, hint: Hint | None = None, revealed: bool = False
) -> View:
    over = state.phase == "over"
    private = ending = None
    if seat is not None:
        notes = state.notes[seat]
        private = Private(setup.characters[seat], setup.cards[seat], notes.marks, hint, notes.hints)
    if over or revealed:
        hints = tuple(notes.hints for notes in state.notes)
        ending = Ending(setup.solution, state.winner, setup.characters, setup.cards, hints)
    return View(
        seat,
        setup.level,
        TURN_LIMITS[setup.level],
        setup.notebook,
        setup.first,
        None if over else state.seat,
        state.phase,
        None if over else state.throw,
        state.positions,
        state.taken,
        state.turns,
        private,
        ending,
    )
