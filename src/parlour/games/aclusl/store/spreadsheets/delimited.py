"""Text to rows of cells.

The `csv` module drops the quotation marks from `"Et tu" said he`, and lets one that is never
closed swallow the rest of the file. Here marks quote a cell only if they enclose all of it.
"""

import re
from collections.abc import Iterator
from itertools import islice

from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.draft import Line, Unreadable
from parlour.games.aclusl.store.spreadsheets.header import headings_in

SEPARATORS = "\t,;|"

_DECLARED = re.compile(r'"?sep=([^\w"\n])"?[\t,; ]*\n', re.IGNORECASE)
_MARKDOWN = re.compile(r"^(?:```\w*|\|[: ]*+---[-:| ]*+)$", re.MULTILINE)
_FORMULA = re.compile(r"'*[=+\-@]")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def read_lines(text: str, pasted: bool = False) -> Iterator[Line]:
    """The rows that are not empty. As in a spreadsheet, a `sep=` line has no number."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").removesuffix("\x1a")
    text, separators = _MARKDOWN.sub("", text), SEPARATORS
    if declared := _DECLARED.match(text):
        text, separators = text[declared.end() :], declared[1] + SEPARATORS
    start = text[: limits.MEGABYTE // 4]
    separator = max(separators, key=lambda each: _fit(start, each))
    # Spreadsheets copy a cell's own quotation marks as they are, unless it has a line break.
    keep_marks = pasted and separator == "\t" and not text.lstrip().startswith('"')
    return _split(text + "\n", separator, keep_marks)


def shielded(cell: str) -> str:
    """The cell with an apostrophe before it, if a spreadsheet would run it as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unshielded(cell: str) -> str:
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    text = cell.startswith("=") and _TEXT_FORMULA.fullmatch(cell)
    return text[1] if text else cell


def _fit(text: str, separator: str) -> tuple[int, int, int]:
    """The best separator brings out a header, or rows as wide as a puzzle, or empty rows."""
    rows = [cells for _, cells in islice(_split(text + "\n", separator), limits.HEADER_LINES)]
    headings = max((len(headings_in(cells)) for cells in rows), default=0)
    return headings, sum(len(cells) >= 5 for cells in rows), -len(rows)


def _split(text: str, separator: str, keep_marks: bool = False) -> Iterator[Line]:
    mark = re.escape(separator)
    empty_rows = re.compile(rf"[ \t\n{mark}]*\n")
    cell = re.compile(rf'(?: *+"((?:[^"]++|"")*+)" *+|([^\n{mark}]*+))([\n{mark}])')
    at, number = 0, 0
    while at < len(text):
        if empty := empty_rows.match(text, at):
            at, number = empty.end(), number + empty[0].count("\n")
            continue
        end = text.index("\n", at)
        if text.count(separator, at, end) >= limits.COLUMNS:
            raise Unreadable(limits.TOO_SPRAWLING)
        if text.find('"', at, end) < 0:
            cells, at = text[at:end].split(separator), end + 1
        else:
            cells = []
            for found in cell.finditer(text, at):
                inside, bare, after = found.groups()
                if inside is None:
                    cells.append(bare)
                elif keep_marks and not re.search('[\n\t]|""', inside):
                    cells.append(f'"{inside}"')
                else:
                    cells.append(inside.replace('""', '"'))
                if after == "\n":
                    at = found.end()
                    break
        number += 1
        yield number, [_unshielded(each) for each in cells]
