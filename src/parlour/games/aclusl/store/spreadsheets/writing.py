"""A draft to a spreadsheet, in which every cell stays text."""

import csv
import io
import re
from pathlib import Path

from parlour.engine.errors import InvalidOption, ParlourError
from parlour.engine.text import quoted
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.delimited import shielded
from parlour.games.aclusl.store.spreadsheets.draft import DETAILS, HEADINGS, LEFT_OVER, Draft

MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
}

# A workbook spells a control character as _x001B_, so text that looks like that is spelt too.
_SPELT_IN_HEX = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\x00-\x08\x0b-\x1f\ufffe\uffff]")
_COLUMN_WIDTHS = {"A": 26, "B": 38, "C": 38, "D": 38, "E": 38}


def spreadsheet(draft: Draft, kind: str) -> bytes:
    """`kind` is one of `MEDIA_TYPES`."""
    if kind not in MEDIA_TYPES:
        raise InvalidOption("A pack is written as .xlsx, .csv or .tsv. End the name with one.")
    choices = max((len(row.choices) for row in draft.rows), default=0)
    details = [(name, getattr(draft, name).text) for name in DETAILS]
    details[3:] = [(name, text) for name, text in details[3:] if text.strip()]
    rows: list[tuple[str, ...]] = [
        *((name, text, "", "", "") for name, text in details),
        (
            *HEADINGS,
            *(f"wrong answer {number + 1}" for number in range(choices)),
            *[LEFT_OVER] * any(row.left_over for row in draft.rows),
        ),
        *(
            (
                *row.cells,
                *(*row.choices, *[""] * choices)[:choices],
                *filter(None, row.left_over.split("\t")),
            )
            for row in draft.rows
        ),
    ]
    if kind == "xlsx":
        data = _workbook(rows, len(details) + 1)
    else:
        data = _text(rows, "," if kind == "csv" else "\t")
    if len(data) > limits.FILE_BYTES:
        advice = "Split the pack up." if kind == "xlsx" else "Choose .xlsx, which is smaller."
        raise ParlourError(f"As .{kind} this pack would be too large to read back. {advice}")
    return data


def write_file(draft: Draft, path: Path) -> None:
    """Make a new file. One that is there already is never touched."""
    data, shown = spreadsheet(draft, path.suffix[1:].lower()), quoted(str(path), 200)
    try:
        file = path.open("xb")
        try:
            with file:
                file.write(data)
        except BaseException:
            path.unlink()
            raise
    except FileExistsError:
        raise ParlourError(f"{shown} exists already. Delete it, or choose another name.") from None
    except OSError as error:
        raise ParlourError(f"{shown} cannot be written: {error.strerror}.") from None


def _text(rows: list[tuple[str, ...]], separator: str) -> bytes:
    """With a byte-order mark, without which Excel does not take a file for UTF-8."""
    text = io.StringIO()
    cells = ([shielded(cell.strip()) for cell in row] for row in rows)
    csv.writer(text, delimiter=separator).writerows(cells)
    return text.getvalue().encode("utf-8-sig")


def _workbook(rows: list[tuple[str, ...]], header: int) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    book, bold = Workbook(write_only=True), Font(bold=True)
    sheet = book.create_sheet("Puzzles")
    sheet.freeze_panes = f"A{header + 1}"
    for column, width in _COLUMN_WIDTHS.items():
        sheet.column_dimensions[column].width = width
        # In a column of text, what is typed later does not turn into a date either.
        sheet.column_dimensions[column].number_format = "@"
    for number, row in enumerate(rows, start=1):
        cells = []
        for text in row:
            cell = WriteOnlyCell(sheet, _SPELT_IN_HEX.sub(lambda c: f"_x{ord(c[0]):04X}_", text))
            cell.data_type, cell.number_format = "s", "@"
            if number == header:
                cell.font = bold
            cells.append(cell)
        sheet.append(cells)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()
