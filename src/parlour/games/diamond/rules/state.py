"""What changes as a case is worked: the questions, the pencil, the hints, the accusation."""

from typing import Literal

from msgspec import Struct

from parlour.games.diamond.rules.answers import Cell, Odds
from parlour.games.diamond.rules.museum import SUSPECTS

Pencil = Literal["true", "lie", "unsure"]
PENCILS: tuple[Pencil, ...] = ("true", "lie", "unsure")

CLASH_STEP, QUESTION_STEP, ODDS_STEP = 1, 2, 3


class Mark(Struct, frozen=True):
    suspect: str
    hour: int
    mark: Pencil


class Hint(Struct, frozen=True):
    """`cells` are the two answers that clash, or the best question. `odds` are the top few."""

    step: int
    text: str
    cells: tuple[Cell, ...] = ()
    odds: tuple[Odds, ...] = ()


class Accusation(Struct, frozen=True):
    thieves: tuple[str, ...]
    hour: int


class State(Struct, frozen=True):
    asked: tuple[Cell, ...] = ()
    last: Cell | None = None
    marks: tuple[Mark, ...] = ()
    notes: tuple[str, ...] = ("",) * len(SUSPECTS)
    hints: int = 0
    hint: Hint | None = None
    accused: Accusation | None = None
    won: bool = False
