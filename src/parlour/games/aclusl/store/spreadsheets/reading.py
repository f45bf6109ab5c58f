"""A file or pasted cells to a draft. What a file is comes from its bytes, not from its name."""

import re
from contextlib import closing
from pathlib import Path, PurePath

from msgspec.structs import replace

from parlour.engine.errors import ParlourError
from parlour.engine.text import quoted
from parlour.engine.words import counted
from parlour.games.aclusl.rules.pack import Pack
from parlour.games.aclusl.store.spreadsheets import limits, workbook
from parlour.games.aclusl.store.spreadsheets.cells import text_fault, tidy
from parlour.games.aclusl.store.spreadsheets.checking import check
from parlour.games.aclusl.store.spreadsheets.decoding import decode
from parlour.games.aclusl.store.spreadsheets.delimited import read_lines
from parlour.games.aclusl.store.spreadsheets.draft import Draft, Problem, Unreadable
from parlour.games.aclusl.store.spreadsheets.header import Header, NoHeader
from parlour.games.aclusl.store.spreadsheets.layout import lay_out

UNTITLED = "My pack"

_PZL = (
    "That is a .PZL file of the 1993 game. Its format was never published, and no such file "
    "could be found to learn it from, so Parlour cannot read it. Type the puzzles into the "
    "pack maker's template instead."
)
_EMPTY = "There is nothing in that. Start from the template, or give each puzzle a row."
_FOREIGN = (
    "That is not a spreadsheet that Parlour can read. "
    "Save it as .xlsx, .ods or .csv, or paste its cells into the pack maker."
)
_NOT_A_TABLE = re.compile(r"\A\s*(?:%PDF|\{\\rtf|<[?!A-Za-z])|[\x00-\x08]")


def read_file(path: Path | str) -> Pack:
    """The pack in a file. One with any error is refused; warnings are passed over."""
    report = check(read_path(Path(path)))
    if errors := report.errors:
        raise ParlourError(
            f"{quoted(Path(path).name, 80)} has {counted(len(errors), 'error')}, which "
            f"parlour pack check lists. {errors[0]}"
        )
    return report.pack


def read_path(path: Path) -> Draft:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"{quoted(str(path), 200)} cannot be read: {error.strerror}.") from None
    return read_bytes(data, path.name)


def read_bytes(data: bytes, file_name: str = "", header: Header | None = None) -> Draft:
    """With no `file_name`, `data` is cells that were pasted."""
    if file_name.lower().endswith(".pzl"):
        raise Unreadable(_PZL)
    if len(data) > limits.FILE_BYTES:
        raise Unreadable(limits.TOO_LARGE)
    title = tidy(PurePath(file_name).stem.replace("_", " "))[: limits.CELL_CHARACTERS]
    if not title or text_fault(title):
        title = UNTITLED
    if data.startswith(workbook.SIGNATURES):
        return _read_workbook(data, title, header)
    text, guess = decode(data)
    try:
        draft = lay_out(read_lines(text, pasted=not file_name), title, header)
    except NoHeader as refusal:
        if not refusal.lines:
            raise Unreadable(_EMPTY) from None
        if not refusal.found and _NOT_A_TABLE.search(text):
            raise Unreadable(_FOREIGN) from None
        raise
    return _with_doubt(draft, guess) if guess else draft


def _read_workbook(data: bytes, title: str, header: Header | None) -> Draft:
    """The first sheet with a header. Failing that, the likeliest is the one refused or read."""
    likeliest: NoHeader | None = None
    with closing(workbook.read_sheets(data)) as sheets:
        for lines in filter(None, sheets):
            try:
                return lay_out(lines, title)
            except NoHeader as refusal:
                if not likeliest or _promise(refusal) > _promise(likeliest):
                    likeliest, its_lines = refusal, lines
    if likeliest and header:
        return lay_out(its_lines, title, header)
    raise likeliest or Unreadable(_EMPTY)


def _promise(refusal: NoHeader) -> tuple[int, bool]:
    return refusal.found, any(len(cells) >= 5 for _, cells in refusal.lines)


def _with_doubt(draft: Draft, encoding: str) -> Draft:
    """The draft with a warning at the first cell whose text hangs on a guessed encoding."""
    places = [(detail.cell, detail.text) for detail in (draft.title, draft.description)]
    for row in draft.rows:
        places += zip((f"{column}{row.number}" for column in draft.columns), row.cells, strict=True)
    for cell, text in places:
        if cell and not text.isascii():
            message = (
                f"The file does not name its encoding, and was read as {encoding}. If accents "
                f'are wrong, in {quoted(text)} or elsewhere, save it as .xlsx or "CSV UTF-8".'
            )
            return replace(draft, notes=(*draft.notes, Problem(cell, "warning", message)))
    return draft
