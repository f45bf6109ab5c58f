"""Rows to a file in which text stays text: no spreadsheet runs it, or takes it for a date."""

import csv
import io
import re
from collections.abc import Sequence

from msgspec import Struct

from parlour.games.aclusl.store.spreadsheets.delimited import shielded

Rows = Sequence[Sequence[str | int]]

# A workbook spells a control character as _x001B_, so text that looks like that is spelt too.
_SPELT_IN_HEX = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0b-\x1f\ufffe\uffff]")


class Sheet(Struct, frozen=True):
    title: str
    rows: Rows
    widths: dict[str, int]
    """Of its columns of text, by letter."""
    header: int = 1
    """The number of the row that has the headings."""


def as_text(rows: Rows, separator: str = ",") -> bytes:
    """With a byte-order mark, without which Excel does not take a file for UTF-8."""
    text = io.StringIO()
    cells = ([shielded(str(cell).strip()) for cell in row] for row in rows)
    csv.writer(text, delimiter=separator).writerows(cells)
    return text.getvalue().encode("utf-8-sig")


def as_workbook(sheets: Sequence[Sheet]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book, bold = Workbook(write_only=True), Font(bold=True)
    for each in sheets:
        sheet = book.create_sheet(each.title)
        sheet.freeze_panes = f"A{each.header + 1}"
        for column, width in each.widths.items():
            sheet.column_dimensions[column].width = width
            # In a column of text, what is typed later does not turn into a date either.
            sheet.column_dimensions[column].number_format = "@"
        for number, row in enumerate(each.rows, start=1):
            cells = []
            for value in row:
                cell = WriteOnlyCell(sheet, value if isinstance(value, int) else _spelt(value))
                if isinstance(value, str):
                    cell.data_type, cell.number_format = "s", "@"
                if number == each.header:
                    cell.font = bold
                cells.append(cell)
            sheet.append(cells)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def _spelt(text: str) -> str:
    return _SPELT_IN_HEX.sub(lambda found: f"_x{ord(found[0]):04X}_", text)
