"""A sheet's rows to a draft: the details above the header, and the puzzles below it."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice

from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.cells import tidy
from parlour.games.aclusl.store.spreadsheets.draft import (
    Detail,
    Draft,
    Line,
    Problem,
    Row,
    Unreadable,
    column_name,
)
from parlour.games.aclusl.store.spreadsheets.header import (
    Header,
    find_header,
    headings_in,
    plain_word,
)

_DETAILS = ("title", "description", "mode")


def lay_out(lines: Iterable[Line], title: str, header: Header | None = None) -> Draft:
    """`title` serves if the sheet gives none. `header` is for a sheet that has none of its own."""
    rest = iter(lines)
    top = list(islice(rest, limits.HEADER_LINES))
    header = header or find_header(top)
    first = next((cells for number, cells in top if number > header.row), [])
    in_use = [*header.columns, *(column for column, cell in enumerate(first) if tidy(cell))]
    width = header.width or max(in_use) + 1
    above = [line for line in top if line[0] < header.row]
    rows = _rows((line for line in chain(top, rest) if line[0] > header.row), header, width)
    details, notes = _details(above, header)
    a, b, c, d, e = map(column_name, header.columns)
    return Draft(
        title=details.get("title") or _banner(above) or Detail(title),
        description=details.get("description", Detail()),
        mode=details.get("mode", Detail()),
        rows=rows,
        columns=(a, b, c, d, e),
        header=header.row,
        notes=notes,
    )


def _rows(lines: Iterable[Line], header: Header, width: int) -> tuple[Row, ...]:
    rows: list[Row] = []
    for count, (number, cells) in enumerate(lines):
        if count == limits.ROWS:
            raise Unreadable(limits.TOO_SPRAWLING)
        a, b, c, d, e = five = _picked(cells, header)
        is_header_again = headings_in([b]) and len(headings_in(five)) == len(five)
        if is_header_again or not any(map(tidy, five)):
            continue
        if len(rows) == limits.PUZZLES:
            raise Unreadable(limits.TOO_MANY_PUZZLES)
        left_over = "\t".join(cells[width:]).strip()
        rows.append(Row(number, (a, b, c, d, e), left_over))
    return tuple(rows)


def _picked(cells: Sequence[str], header: Header) -> list[str]:
    return [cells[column] if column < len(cells) else "" for column in header.columns]


def _details(
    above: Sequence[Line], header: Header
) -> tuple[dict[str, Detail], tuple[Problem, ...]]:
    details: dict[str, Detail] = {}
    notes = []
    for number, cells in above:
        name, detail = _detail(number, cells)
        if name in details:
            message = f"The {name} is given twice. The one in {details[name].cell} is used."
            notes.append(Problem(detail.cell, "warning", message))
        elif name:
            details[name] = detail
        elif all(map(tidy, _picked(cells, header))):
            message = "This row is above the header, so it is left out. Puzzles go below it."
            notes.append(Problem(f"{column_name(header.columns[0])}{number}", "warning", message))
    return details, tuple(notes)


def _detail(number: int, cells: Sequence[str]) -> tuple[str, Detail]:
    """A name and its value, in two cells or as "name: value". The name is empty if it is none."""
    filled = [(column, cell) for column, cell in enumerate(cells) if tidy(cell)]
    if filled:
        label, _, value = filled[0][1].partition(":")
        values = [(filled[0][0], value), *filled[1:]] if tidy(value) else filled[1:]
        if values and (name := plain_word(label)) in _DETAILS:
            # A description typed with bare commas arrives in several cells.
            text = ", ".join(cell.strip(" ") for _, cell in values)
            return name, Detail(text, f"{column_name(values[0][0])}{number}")
    return "", Detail()


def _banner(above: Sequence[Line]) -> Detail | None:
    """The first line that stands alone above the header, as people write a title."""
    for number, cells in above:
        filled = [(column, text) for column, text in enumerate(map(tidy, cells)) if text]
        if len(filled) == 1:
            column, text = filled[0]
            is_label = plain_word(text.partition(":")[0]) in _DETAILS
            if len(text) <= limits.CELL_CHARACTERS and not (is_label or text.startswith("#")):
                return Detail(text, f"{column_name(column)}{number}")
    return None
