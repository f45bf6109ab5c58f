"""Text to rows of cells.

The `csv` module drops the quotation marks from `"Et tu" said he`, and lets one that is never
closed swallow the rest of the file. Here marks quote a cell only if they enclose all of it.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.draft import Line, Unreadable
from parlour.games.aclusl.store.spreadsheets.flashcards import declared_separator, first_gap
from parlour.games.aclusl.store.spreadsheets.header import heading_row

SEPARATORS = ("\t", ";", "|", ",")
"""In a tie the earlier wins, since a comma may also be a decimal one."""
TYPED = (" - ", " = ", ": ")
"""Between a word and its meaning, in a list that was typed. Only the first in a line counts."""
_MADE_UP = re.compile(r"([-/:=#*_~@$%>])\1{1,9}|[-=]>")
"""Such as `---`, which Quizlet lets people choose."""
_DASH = re.compile(" [-–—] ")
_BULLET = re.compile(r"\s*(?:[0-9]{1,4}[.)]|[-*•])\s+")

_DECLARED = re.compile(r'"?sep=([^\w"\n])"?[\t,; ]*\n', re.IGNORECASE)
_MARKDOWN = re.compile(r"^(?:```\w*|\|[: ]*+---[-:| ]*+)$", re.MULTILINE)
_FORMULA = re.compile(r"'*[=+\-@]")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def read_lines(text: str, pasted: bool = False) -> tuple[Iterator[Line], str]:
    """The rows that are not empty, and their separator. A `sep=` line has no number."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").removesuffix("\x1a")
    text, own = _MARKDOWN.sub("", text), declared_separator(text[:1_000])
    if declared := _DECLARED.match(text):
        text, own = text[declared.end() :], declared[1]
    start = text[: limits.MEGABYTE // 4] + "\n"
    signs = () if first_gap(start) else _MADE_UP.finditer(start)
    made_up = Counter(found[0] for found in signs).most_common(1)
    separators = filter(None, (own, *SEPARATORS, *TYPED, *dict(made_up)))
    separator = max(separators, key=lambda each: _fit(start, each, each == own))
    # Spreadsheets copy a cell's own quotation marks as they are, unless it has a line break.
    keep_marks = pasted and separator == "\t" and not text.lstrip().startswith('"')
    return _split(text + "\n", separator, keep_marks), separator


def shielded(cell: str) -> str:
    """The cell with an apostrophe before it, if a spreadsheet would run it as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unshielded(cell: str) -> str:
    if cell.startswith("'") and _FORMULA.match(cell):
        return cell[1:]
    text = cell.startswith("=") and _TEXT_FORMULA.fullmatch(cell)
    return text[1] if text else cell


def _fit(text: str, separator: str, is_declared: bool) -> tuple[int, bool, float]:
    """The best separator brings out a header, or else splits most rows, and splits them alike."""
    lines = list(islice(_split(text, separator), limits.HEADER_LINES))
    headings = sum(map(len, heading_row(lines)[1].values()))
    rows = [[cell for cell in cells if cell.strip()] for _, cells in lines]
    rows = [cells for cells in rows if len(cells) > 1]
    usual = Counter(map(len, rows)).most_common(1)
    fit = sum(
        (1 if len(cells) == usual[0][0] else 0.8)
        # A comma with a space after it is likelier to be part of a sentence.
        * (0.75 if separator[1:] else 0.5 if cells[1][0] == " " and separator in ",;" else 1)
        for cells in rows
    )
    # A cloze card needs no second cell.
    fit += 0.7 * sum(bool(first_gap(cells[0])) and not "".join(cells[1:]) for _, cells in lines)
    splits = [len(cells) > 1 for _, cells in lines if cells[0][:1] != "#"]
    is_kept = is_declared and 2 * sum(splits) >= len(splits)
    return headings * (headings > 1), is_kept, fit * (1.2 if separator == "\t" else 1)


def _split(text: str, separator: str, keep_marks: bool = False) -> Iterator[Line]:
    if len(separator) > 1:
        lines = enumerate(re.finditer(".*\n", text), start=1)
        between = _DASH if separator == " - " else re.compile(re.escape(separator))
        unlisted = ((n, line[0][_listed(line[0]) : -1]) for n, line in lines)
        return ((n, between.split(line, 1)) for n, line in unlisted if line.strip())
    return _split_cells(text, separator, keep_marks)


def _listed(line: str) -> int:
    """The length of any number or bullet that begins a line."""
    bullet = _BULLET.match(line)
    return bullet.end() if bullet else 0


def _split_cells(text: str, separator: str, keep_marks: bool) -> Iterator[Line]:
    mark, pad = re.escape(separator), "" if separator == " " else " *+"
    empty_rows = re.compile(rf"[ \t\n{mark}]*\n")
    cell = re.compile(rf'(?:{pad}"((?:[^"]++|"")*+)"{pad}|([^\n{mark}]*+))([\n{mark}])')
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
