"""A row of the board and the alphabet, as the players see them.

Views are built for every move and every seat, so what they are made of is cached.
"""

from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct

from parlour.games.aclusl.rules.letters import Alphabet
from parlour.games.aclusl.rules.spelling import Spelling, cells_of

CLUES = 4
"""The most that a puzzle has. Their rows count from 0, and the solution's comes after them."""

SOLUTION = "Solution"
LABELS = tuple(f"Clue {number}" for number in range(1, CLUES + 1))

_CACHED_ROWS = 64
_GROUP = 7

Status = Literal["hidden", "waiting", "current", "done", "shown"]
"""The solution is `waiting` while a clue is played. A row that nobody had to spell is `shown`."""

Mark = Literal["untried", "right", "wrong", "barred"]

Marked = tuple[tuple[Mark, ...], tuple[str, ...]]
"""A mark for each of some letters, and those that are untried, as they are typed."""


class Row(Struct, frozen=True):
    """A cell is one character with its marks, or empty for a letter not yet found.

    A hidden row has no cells. A `veiled` row is a Wizard's: it stops at its last found letter,
    and a space is empty too.
    """

    number: int
    label: str
    status: Status
    cells: tuple[str, ...] = ()
    by: int | None = None
    veiled: bool = False

    @property
    def is_solution(self) -> bool:
        return self.label == SOLUTION


def label_of(number: int, clues: int) -> str:
    return SOLUTION if number == clues else LABELS[number]


@cache
def hidden_rows(clues: int) -> tuple[Row, ...]:
    return tuple(Row(number, label_of(number, clues), "hidden") for number in range(clues + 1))


@lru_cache(_CACHED_ROWS)
def whole_row(number: int, clues: int, text: str, status: Status, by: int | None) -> Row:
    return Row(number, label_of(number, clues), status, tuple(cells_of(text)), by)


@lru_cache(_CACHED_ROWS)
def part_row(
    number: int, clues: int, spelling: Spelling, status: Status, found: int, veiled: bool
) -> Row:
    tiles, missing = spelling.cells, ~found
    cells = ["" if letter & missing else cell for cell, letter in tiles]
    if veiled:
        end = max((n + 1 for n, (_, letter) in enumerate(tiles) if letter & found), default=0)
        cells = [cell.strip() for cell in cells[:end]]
    return Row(number, label_of(number, clues), status, tuple(cells), None, veiled)


def marked(alphabet: Alphabet, right: int, wrong: int, barred: int) -> Marked:
    """It is put together from groups of letters, whose markings are few enough to cache."""
    low, high = right | barred, wrong | barred
    marks: tuple[Mark, ...] = ()
    untried: tuple[str, ...] = ()
    for first in range(0, len(alphabet.keys), _GROUP):
        more, letters = _group(alphabet, first, low >> first & 127, high >> first & 127)
        marks, untried = marks + more, untried + letters
    return marks, untried


@lru_cache(8_192)
def _group(alphabet: Alphabet, first: int, low: int, high: int) -> Marked:
    keys = alphabet.keys[first : first + _GROUP]
    by_bits: tuple[Mark, ...] = ("untried", "right", "wrong", "barred")
    marks = tuple([by_bits[(low >> n & 1) + 2 * (high >> n & 1)] for n in range(len(keys))])
    untried = [alphabet.typed[keys[n]] for n, mark in enumerate(marks) if mark == "untried"]
    return marks, tuple(untried)
