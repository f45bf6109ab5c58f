"""Finding the row that says which column is which."""

import re
import unicodedata
from collections.abc import Sequence

from msgspec import Struct

from parlour.engine.words import listed
from parlour.games.aclusl.store.spreadsheets.draft import (
    HEADINGS,
    LEFT_OVER,
    Line,
    Unreadable,
    column_name,
)

_SPELLINGS = (
    "solution solutions answer answers",
    "clue1 hint1 clue01 clueone firstclue 1stclue",
    "clue2 hint2 clue02 cluetwo secondclue 2ndclue",
    "clue3 hint3 clue03 cluethree thirdclue 3rdclue",
    "clue4 hint4 clue04 cluefour fourthclue 4thclue",
)
_PLACES = {word: place for place, words in enumerate(_SPELLINGS) for word in words.split()}
_LONGEST = 60


class Header(Struct, frozen=True):
    """The puzzles are in the rows after `row`. `columns` count from 0, as `HEADINGS` go."""

    row: int
    columns: tuple[int, int, int, int, int]
    width: int | None = None
    """Cells from this column on are left over. With None, the first puzzle's row sets it."""


class NoHeader(Unreadable):
    """With `lines`, the top of the sheet, a person can still say which column is which."""

    def __init__(self, message: str, cell: str, lines: Sequence[Line], found: int = 0) -> None:
        super().__init__(message)
        self.cell = cell
        self.lines = lines
        self.found = found


def plain_word(cell: str) -> str:
    """The start of the cell, without its letter case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", cell.strip()[:_LONGEST]).casefold())


def headings_in(cells: Sequence[str]) -> dict[int, list[int]]:
    """For each of `HEADINGS` that the row has, by its place, the columns that have it."""
    found: dict[int, list[int]] = {}
    for column, cell in enumerate(cells):
        if 5 <= len(cell) <= _LONGEST and (place := _PLACES.get(plain_word(cell))) is not None:
            found.setdefault(place, []).append(column)
    return found


def find_header(lines: Sequence[Line]) -> Header:
    candidates = ((number, headings_in(cells)) for number, cells in lines)
    row, found = max(candidates, key=lambda each: len(each[1]), default=(1, {}))
    if len(found) < 2:
        raise NoHeader(
            "No row says which column is which. Put a header above the puzzles, "
            f"with these in five cells: {', '.join(HEADINGS)}.",
            "A1",
            lines,
        )
    if missing := [f'"{name}"' for place, name in enumerate(HEADINGS) if place not in found]:
        raise NoHeader(
            f"The header in row {row} has no column called {listed(missing, 'or')}. "
            "A puzzle is a solution and four clues, so add or rename a column.",
            f"A{row}",
            lines,
            len(found),
        )
    for place, columns in found.items():
        if columns[1:]:
            first, second = map(column_name, columns[:2])
            raise NoHeader(
                f'Columns {first} and {second} could both be "{HEADINGS[place]}". '
                "Rename the one that is not.",
                f"{second}{row}",
                lines,
                len(found),
            )
    a, b, c, d, e = chosen = [found[place][0] for place in range(len(HEADINGS))]
    beyond = [*map(plain_word, dict(lines)[row][max(chosen) + 1 :]), plain_word(LEFT_OVER)]
    return Header(row, (a, b, c, d, e), max(chosen) + 1 + beyond.index(plain_word(LEFT_OVER)))
