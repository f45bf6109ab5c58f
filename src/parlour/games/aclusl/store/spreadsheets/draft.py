"""A pack as it was typed, faults and all, and where each piece of it stood in the spreadsheet."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour.engine.errors import ParlourError

HEADINGS = ("solution", "clue 1", "clue 2", "clue 3", "clue 4")

DETAILS = ("title", "description", "mode", "clues", "alphabet", "language")

LEFT_OVER = "left over"
"""The heading under which a draft's export keeps each `Row.left_over`."""

Five = tuple[str, str, str, str, str]
"""One for each of `HEADINGS`."""

Line = tuple[int, list[str]]
"""A spreadsheet's row: its number from 1, and its cells from column A."""

Column = Annotated[str, Meta(max_length=6)]
RowNumber = Annotated[int, Meta(ge=0, lt=2**31)]
Level = Literal["error", "warning"]


class Source(Struct, frozen=True):
    """How a file was read."""

    sheet: str = ""
    sheets: tuple[str, ...] = ()
    """All that are visible."""
    encoding: str = ""
    """Python's name for it. It is empty for Unicode."""
    is_headed: bool = True
    is_list: bool = False
    clues: int = 4
    """How many columns of them there are."""


class Unreadable(ParlourError):
    """No draft can be made of the file at all."""

    code = "unreadable"
    cell = ""
    source = Source()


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
    choices: tuple[str, ...] = ()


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
    clues: Detail = Detail("", "clues")
    """Unless it says "shown", they are spelt. A detail that was in no cell goes by its name."""
    alphabet: Detail = Detail("", "alphabet")
    language: Detail = Detail("", "language")
    source: Source = Source()


def column_name(index: int) -> str:
    """A for 0, Z for 25, AA for 26."""
    before, last = divmod(index, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)
