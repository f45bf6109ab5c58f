"""What changes as a case is worked: the questions, the pencil, the hints, the accusation."""

from typing import Literal

from msgspec import Struct

from parlour.games.diamond.rules.answers import Cell, Odds
from parlour.games.diamond.rules.clashes import Clash
from parlour.games.diamond.rules.museum import SUSPECTS

Pencil = Literal["true", "lie", "unsure"]
PENCILS: tuple[Pencil, ...] = ("true", "lie", "unsure")

CLASH_STEP, QUESTION_STEP, ODDS_STEP = 1, 2, 3


class Mark(Struct, frozen=True):
    suspect: str
    hour: int
    mark: Pencil


class Hint(Struct, frozen=True):
    """As it is shown. `cells` are two answers that clash, or the best question."""

    step: int
    text: str
    cells: tuple[Cell, ...] = ()
    odds: tuple[Odds, ...] = ()


class Advice(Struct, frozen=True):
    """A hint as it is stored."""

    step: int
    cells: tuple[Cell, ...] = ()
    odds: tuple[Odds, ...] = ()
    clash: Clash | None = None
    found_no_clash: bool = False
    is_sure: bool = False
    """The favourite is likely enough to accuse."""
    text: str = ""
    """Format 1 stored these words, and too few facts to make them again."""


class Accusation(Struct, frozen=True):
    thieves: tuple[str, ...]
    hour: int


class State(Struct, frozen=True):
    asked: tuple[Cell, ...] = ()
    last: Cell | None = None
    marks: tuple[Mark, ...] = ()
    notes: tuple[str, ...] = ("",) * len(SUSPECTS)
    hints: int = 0
    hint: Advice | None = None
    accused: Accusation | None = None
    won: bool = False
    lucky: bool | None = None
    """Whether the win was a guess. None until then, and in the games of earlier releases."""
