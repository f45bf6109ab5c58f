"""A pack as it was typed, faults and all, and where each piece of it stood in the spreadsheet."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour.engine.errors import ParlourError
from parlour.games.aclusl.rules.pack import Pack

HEADINGS = ("solution", "clue 1", "clue 2", "clue 3", "clue 4")

LEFT_OVER = "left over"
"""The heading under which a draft's export keeps each `Row.left_over`."""

Five = tuple[str, str, str, str, str]
"""One for each of `HEADINGS`."""

Line = tuple[int, list[str]]
"""A spreadsheet's row: its number from 1, and its cells from column A."""

Column = Annotated[str, Meta(max_length=6)]
RowNumber = Annotated[int, Meta(ge=0, lt=2**31)]
Level = Literal["error", "warning"]


class Unreadable(ParlourError):
    """No draft can be made of the file at all."""

    code = "unreadable"
    cell = ""


class Problem(Struct, frozen=True):
    """`cell` is as a spreadsheet names it, such as C3, or empty for the file as a whole."""

    cell: str
    level: Level
    message: str

    def __str__(self) -> str:
        return f"{self.cell}: {self.message}" if self.cell else self.message


class Detail(Struct, frozen=True):
    text: str = ""
    cell: str = ""


class Row(Struct, frozen=True):
    number: RowNumber
    cells: Five
    left_over: str = ""
    """The cells beyond the header, with tabs between. They suggest that the rest have slipped."""


class Draft(Struct, frozen=True):
    title: Detail
    description: Detail
    mode: Detail
    rows: tuple[Row, ...]
    columns: tuple[Column, Column, Column, Column, Column] = ("A", "B", "C", "D", "E")
    header: RowNumber = 4
    """The number of the header's row."""
    notes: tuple[Problem, ...] = ()
    """Doubts that arose in reading the file, and that its cells no longer show."""


def draft_of(pack: Pack) -> Draft:
    """The pack, laid out as it is exported."""
    rows = (Row(n, (each.solution, *each.clues)) for n, each in enumerate(pack.puzzles, start=5))
    return Draft(
        Detail(pack.title, "B1"),
        Detail(pack.description, "B2"),
        Detail(pack.mode.replace("-", " "), "B3"),
        tuple(rows),
    )


def column_name(index: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    before, last = divmod(index, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)
