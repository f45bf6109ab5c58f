"""A draft to a spreadsheet, in which every cell stays text."""

from pathlib import Path

from parlour.engine.errors import InvalidOption, ParlourError
from parlour.engine.text import quoted
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.draft import DETAILS, HEADINGS, LEFT_OVER, Draft
from parlour.games.aclusl.store.spreadsheets.grids import Sheet, as_text, as_workbook

MEDIA_TYPES = {
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
    "tsv": "text/tab-separated-values",
}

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
        data = as_workbook([Sheet("Puzzles", rows, _COLUMN_WIDTHS, len(details) + 1)])
    else:
        data = as_text(rows, "," if kind == "csv" else "\t")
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
