"""What the columns of a sheet look like, judged by its top rows."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from parlour.games.aclusl.store.spreadsheets.details import is_detail
from parlour.games.aclusl.store.spreadsheets.draft import Line
from parlour.games.aclusl.store.spreadsheets.lettering import is_large_script

FEW_ROWS = 6
"""With fewer, a column that repeats itself may still be one of solutions."""

_ROW_NUMBER = re.compile(r"#?([0-9]{1,9})[.)]?")


def table_in(lines: Sequence[Line]) -> list[Line]:
    """From the first row of several cells that is no detail of the pack. Lone cells are skipped."""
    rows = [line for line in lines if sum(bool(cell.strip()) for cell in line[1]) > 1]
    first = next((n for n, line in enumerate(rows) if not is_detail(line)), len(rows))
    return rows[first:]


def texts_in(lines: Sequence[Line], column: int) -> list[str]:
    cells = (cells[column].strip() for _, cells in lines if column < len(cells))
    return [cell for cell in cells if cell]


def in_use(lines: Sequence[Line]) -> list[int]:
    """Those that are filled in half of the rows, or more."""
    rows = [[n for n, cell in enumerate(cells) if cell.strip()] for _, cells in lines]
    rows = [row for row in rows if len(row) > 1]
    counts = Counter(column for row in rows for column in row)
    return sorted(column for column, count in counts.items() if 2 * count >= len(rows))


def with_text(lines: Sequence[Line]) -> list[int]:
    """Those in use, less any that only numbers the rows or sorts them into a few topics."""
    found = [each for each in in_use(lines) if not is_numbering(texts_in(lines, each))]
    varied = [each for each in found if not _is_repetitive(texts_in(lines, each))]
    return varied if len(varied) > 1 else found


def is_numbering(texts: Sequence[str]) -> bool:
    numbers = [int(found[1]) for text in texts if (found := _ROW_NUMBER.fullmatch(text))]
    steps = sum(after == before + 1 for before, after in pairwise(numbers))
    return texts in (["0"], ["1"]) or (steps > 0 and steps >= 0.75 * (len(texts) - 1))


def shorter_first(lines: Sequence[Line], one: int, other: int) -> tuple[int, int]:
    """The solution's column and the clue's. A side that cannot be spelt is the clue."""
    if only_playable(lines, one, other):
        return one, other
    if only_playable(lines, other, one):
        return other, one
    lengths = [sum(map(len, texts_in(lines, column))) for column in (one, other)]
    return (one, other) if lengths[0] <= lengths[1] else (other, one)


def only_playable(lines: Sequence[Line], one: int, other: int) -> bool:
    """Whether most of `one` could be spelt, and most of `other` could not."""
    mostly_large = [
        2 * sum(map(is_large_script, texts)) > len(texts)
        for texts in (texts_in(lines, one), texts_in(lines, other))
    ]
    return mostly_large == [False, True]


def _is_repetitive(texts: Sequence[str]) -> bool:
    return len(texts) >= FEW_ROWS and 4 * len(set(texts)) <= len(texts)
