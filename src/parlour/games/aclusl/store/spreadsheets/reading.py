"""A file or pasted cells to a draft. What a file is comes from its bytes, not from its name."""

import codecs
import re
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path, PurePath

from msgspec.structs import replace

from parlour.engine.errors import ParlourError
from parlour.engine.text import quoted
from parlour.engine.words import counted
from parlour.games.aclusl.rules.pack import Pack
from parlour.games.aclusl.store.spreadsheets import encodings, limits, workbook
from parlour.games.aclusl.store.spreadsheets.cells import text_fault, tidy
from parlour.games.aclusl.store.spreadsheets.checking import check
from parlour.games.aclusl.store.spreadsheets.choosing import Wishes
from parlour.games.aclusl.store.spreadsheets.delimited import read_lines
from parlour.games.aclusl.store.spreadsheets.draft import Draft, Problem, Unreadable
from parlour.games.aclusl.store.spreadsheets.header import NoHeader
from parlour.games.aclusl.store.spreadsheets.layout import lay_out

UNTITLED = "My pack"
NO_WISHES = Wishes()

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
_NOT_A_TABLE = re.compile(
    r'\A\s*(?:%PDF|\{\\rtf|<(?:[?!]|html|table|svg)|\[?\s*\{\s*")|(?:[\x00-\x08].{0,99}){3}',
    re.IGNORECASE | re.DOTALL,
)


def read_file(path: Path | str) -> Pack:
    """The pack in a file. One with any error is refused; warnings are passed over."""
    try:
        report = check(read_path(Path(path)))
    except NoHeader as refusal:
        advice = "Add it with parlour pack add, which takes --solution and --clues."
        raise Unreadable(f"{refusal.message} {advice}") from None
    if errors := report.errors:
        raise ParlourError(
            f"{quoted(Path(path).name, 80)} has {counted(len(errors), 'error')}, which "
            f"parlour pack check lists. {errors[0]}"
        )
    return report.pack


def read_path(path: Path, wishes: Wishes = NO_WISHES) -> Draft:
    try:
        with path.open("rb") as file:
            data = file.read(limits.FILE_BYTES + 1)
    except OSError as error:
        raise Unreadable(f"{quoted(str(path), 200)} cannot be read: {error.strerror}.") from None
    return read_bytes(data, path.name, wishes)


def read_bytes(data: bytes, file_name: str = "", wishes: Wishes = NO_WISHES) -> Draft:
    """With no `file_name`, `data` is cells that were pasted."""
    if file_name.lower().endswith(".pzl"):
        raise Unreadable(_PZL)
    if len(data) > limits.FILE_BYTES:
        raise Unreadable(limits.TOO_LARGE)
    title = tidy(PurePath(file_name).stem.replace("_", " "))[: limits.TITLE_CHARACTERS]
    if not title or text_fault(title):
        title = UNTITLED
    if data.startswith(workbook.SIGNATURES):
        return _read_workbook(data, title, wishes)
    text, encoding = _decoded(data, wishes.encoding if file_name else "utf-8")
    if not re.search(r"[^\s,;|\ufeff]", text):
        raise Unreadable(_EMPTY)
    lines, separator = read_lines(text, pasted=not file_name)
    is_foreign = _NOT_A_TABLE.search(text[: limits.MEGABYTE // 16])
    try:
        draft = lay_out(lines, title, wishes, separator)
    except Unreadable as refusal:
        refusal.source = replace(refusal.source, encoding=encoding)
        raise (Unreadable(_FOREIGN) if is_foreign else refusal) from None
    if is_foreign and draft.source.is_list:
        raise Unreadable(_FOREIGN)
    draft = replace(draft, source=replace(draft.source, encoding=encoding))
    return draft if wishes.encoding or encoding in ("", "cp1252") else _with_guess(draft, encoding)


def _decoded(data: bytes, chosen: str) -> tuple[str, str]:
    """The text, and its encoding unless that is Unicode."""
    if not chosen:
        import chardet

        found = chardet.detect(
            data, max_bytes=limits.FILE_BYTES, include_encodings=encodings.GUESSED
        )
        chosen = found["encoding"] or "utf-8"
    try:
        name = codecs.lookup(chosen).name
        return data.decode(name, "replace"), "" if name in encodings.UNICODE else name
    except (LookupError, ValueError):
        raise Unreadable(
            f"There is no encoding called {quoted(chosen)}. Try one such as windows-1250 or cp850."
        ) from None


def _read_workbook(data: bytes, title: str, wishes: Wishes) -> Draft:
    """The first sheet in Parlour's own form; or else the first with a header; or with a list."""
    drafts: list[Draft] = []
    refusals: list[Unreadable] = []
    with closing(workbook.read_sheets(data, wishes.sheet)) as sheets:
        try:
            for sheet in sheets:
                try:
                    drafts.append(_from_sheet(sheet, title, wishes))
                except Unreadable as refusal:
                    refusal.source = replace(refusal.source, sheet=sheet.name, sheets=sheet.names)
                    refusals.append(refusal)
                if drafts and drafts[-1].source.is_headed and not drafts[-1].source.is_list:
                    break
        except Unreadable as refusal:
            refusals.insert(0, refusal)
    is_headed = any(isinstance(each, NoHeader) and each.row for each in refusals)
    drafts = [each for each in drafts if each.source.is_headed or not is_headed]
    if drafts:
        return max(drafts, key=lambda d: (bool(d.rows), d.source.is_headed, not d.source.is_list))
    empty = "That sheet is empty." if wishes.sheet else _EMPTY
    asking = [each for each in refusals if isinstance(each, NoHeader)]
    raise next(iter([each for each in asking if each.row] or asking or refusals), Unreadable(empty))


def _from_sheet(sheet: workbook.Sheet, title: str, wishes: Wishes) -> Draft:
    draft = lay_out(sheet.lines, title, wishes)
    draft = replace(draft, source=replace(draft.source, sheet=sheet.name, sheets=sheet.names))
    if not sheet.hides_formats:
        return draft
    message = (
        "An .xls file does not tell how this number is shown, as in 007 or 100%. "
        "If it is wrong, save the file as .xlsx."
    )
    cells = [cell for cell, text in _cells(draft) if re.fullmatch(r"-?[0-9.]+", text)]
    return replace(draft, notes=(*draft.notes, *(Problem(c, "warning", message) for c in cells)))


def _with_guess(draft: Draft, encoding: str) -> Draft:
    """The draft with a warning at the first cell whose text hangs on a guessed encoding."""
    for cell, text in _cells(draft):
        if cell and not text.isascii():
            message = (
                f"The encoding is a guess: {encodings.NAMES[encoding]}. "
                f"If {quoted(text)} looks wrong, read the file again with another encoding."
            )
            return replace(draft, notes=(*draft.notes, Problem(cell, "warning", message)))
    return draft


def _cells(draft: Draft) -> Iterator[tuple[str, str]]:
    yield from ((detail.cell, detail.text) for detail in (draft.title, draft.description))
    for row in draft.rows:
        yield from zip(
            (f"{column}{row.number}" for column in draft.columns), row.cells, strict=True
        )
