"""A sheet's rows to a draft: the details above the header, and the puzzles below it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, count, islice

from msgspec.structs import replace

from parlour.games.aclusl.rules.rows import CLUES
from parlour.games.aclusl.store.spreadsheets import flashcards, limits
from parlour.games.aclusl.store.spreadsheets.cells import tidy
from parlour.games.aclusl.store.spreadsheets.choosing import Wishes, choose
from parlour.games.aclusl.store.spreadsheets.details import details_in
from parlour.games.aclusl.store.spreadsheets.draft import (
    Detail,
    Draft,
    Line,
    Problem,
    Row,
    Source,
    Unreadable,
    column_name,
)
from parlour.games.aclusl.store.spreadsheets.header import Header
from parlour.games.aclusl.store.spreadsheets.headings import plain_word
from parlour.games.aclusl.store.spreadsheets.quiz import Quiz

_IN_PROSE = (",", ";")
"""Separators that people also type inside a cell, with no quotation marks round it."""


def lay_out(lines: Iterable[Line], title: str, wishes: Wishes, separator: str = "") -> Draft:
    """`title` serves if the sheet gives none."""
    rest: Iterator[Line] = iter(lines)
    settings, top = flashcards.take_settings(list(islice(rest, limits.HEADER_LINES)))
    if separator == "\t" and _is_lined_up(top):
        top, rest = [*map(_closed_up, top)], map(_closed_up, map(settings.fields, rest))
        settings = replace(settings, skipped=frozenset())
    header = choose(_as_seen(top, settings, separator), wishes, settings.are_cards)
    details, notes, others = details_in(
        [line for line in top if line[0] < header.row + (not header.is_headed)]
    )
    if header.is_headed and not header.answers:
        notes += _stranded(others, header)
    reader = _Reader(header, top, separator)
    below = (line for line in chain(top, map(settings.fields, rest)) if line[0] > header.row)
    rows = list(reader.rows(below))
    is_html = settings.is_html
    if is_html is None and header.is_list:
        is_html = any(flashcards.LINE_BREAK.search(cell) for row in rows for cell in row.cells)
    if is_html or header.is_list:
        rows = [_as_text(row, bool(is_html)) for row in rows]
    details.setdefault("title", Detail(settings.deck or title))
    details.setdefault("clues", Detail("shown" * header.is_list, "clues"))
    return Draft(
        details.pop("title"),
        details.pop("description", Detail()),
        details.pop("mode", Detail()),
        tuple(rows),
        _column_names(header, top),
        header.row,
        (*header.notes, *notes, *reader.notes),
        source=Source(
            is_headed=header.is_headed, is_list=header.is_list, clues=len(header.clues[:CLUES])
        ),
        **details,
    )


class _Reader:
    """Turns the lines below a header into rows, and notes what it has to leave out or decide."""

    def __init__(self, header: Header, top: Sequence[Line], separator: str) -> None:
        self._header, self._separator = header, separator
        self.notes: list[Problem] = []
        below = [cells for number, cells in top if number > header.row]
        headings = dict(top).get(header.row, []) if header.is_headed else []
        self._columns = (header.solution, *header.clues)
        self._headings = [plain_word(cell) for cell in _picked(headings, self._columns)]
        first = [n for n, cell in enumerate(below[0] if below else ()) if tidy(cell)]
        self._width = header.width or max(*self._columns, *first) + 1
        self._quiz = None
        if header.answers and not header.are_wrong:
            sample = [_picked(cells, (header.solution, *header.answers)) for cells in below]
            is_template = "(s)" in "".join(_picked(headings, [header.solution]))
            self._quiz = Quiz([(key, answers) for key, *answers in sample], is_template)

    def rows(self, lines: Iterable[Line]) -> Iterator[Row]:
        puzzles = count(1)
        for place, (number, cells) in enumerate(lines):
            if place == limits.ROWS:
                raise Unreadable(limits.TOO_SPRAWLING)
            picked = _picked(cells, self._columns)
            if any(map(tidy, picked)) and not self._is_header_again(picked):
                if next(puzzles) > limits.PUZZLES:
                    raise Unreadable(limits.TOO_MANY_PUZZLES)
                yield self._row(number, cells)

    def _is_header_again(self, picked: Sequence[str]) -> bool:
        pairs = zip(picked, self._headings, strict=True)
        return all(heading and plain_word(cell) == heading for cell, heading in pairs)

    def _row(self, number: int, cells: list[str]) -> Row:
        header = self._header
        if header.is_list:
            cells = self._rejoined(number, cells)
        solution, *clues = _picked(cells, self._columns)
        choices = _picked(cells, header.answers)
        if self._quiz:
            solution, choices, doubt = self._quiz.read(solution, choices)
            self._note(header.solution, number, doubt)
        if len(clues) > CLUES:
            filled = [each for each in zip(header.clues, clues, strict=True) if tidy(each[1])]
            for column, _ in filled[CLUES : CLUES + 1]:
                self._note(
                    column, number, "A puzzle has four clues at most. The rest are left out."
                )
            if any(map(tidy, clues[CLUES:])):
                clues = [clue for _, clue in filled]
        a, b, c, d = (*clues, "", "", "")[:CLUES]
        may_slip = not header.is_list or self._separator in _IN_PROSE
        left_over = "\t".join(cells[self._width :]).strip() if may_slip else ""
        return Row(number, (solution, a, b, c, d), left_over, tuple(filter(tidy, choices)))

    def _rejoined(self, number: int, cells: list[str]) -> list[str]:
        """A list's one clue, whole again after a bare comma has split it. A space follows such."""
        start, filled = self._header.clues[0], len(cells)
        while filled > self._width and not cells[filled - 1].strip():
            filled -= 1
        end = start + 1 + filled - self._width
        pieces = cells[start + 1 : end]
        if self._separator not in _IN_PROSE or not pieces or len(self._header.clues) > 1:
            return cells
        if not all(piece.startswith(" ") for piece in pieces):
            return cells
        if any(cell.startswith(" ") for cell in (cells[start], *cells[end:])):
            self._note(
                start, number, "This row has more cells than the others. They join the clue."
            )
        return [*cells[:start], self._separator.join(cells[start:end]), *cells[end:]]

    def _note(self, column: int, number: int, message: str) -> None:
        if message:
            self.notes.append(Problem(f"{column_name(column)}{number}", "warning", message))


def _picked(cells: Sequence[str], columns: Iterable[int]) -> list[str]:
    return [cells[column] if column < len(cells) else "" for column in columns]


def _is_lined_up(top: Sequence[Line]) -> bool:
    """Whether it is two sides, typed with as many tabs between them as looked right."""
    filled = {tuple(n for n, cell in enumerate(cells) if cell.strip()) for _, cells in top}
    pairs = [each for each in filled if len(each) > 1]
    return len(pairs) > 1 and all(len(each) == 2 and each[0] == 0 for each in pairs)


def _closed_up(line: Line) -> Line:
    number, (first, *others) = line
    return number, [first, *filter(str.strip, others)]


def _as_seen(top: list[Line], settings: flashcards.Settings, separator: str) -> list[Line]:
    """The top rows as a reader would see them, to judge the columns by."""
    is_html = settings.is_html
    if is_html is None:
        is_html = any(flashcards.LINE_BREAK.search(cell) for _, cells in top for cell in cells)
    seen = [(n, [flashcards.as_text(cell, is_html) for cell in cells]) for n, cells in top]
    seen = [(number, _with_gap_open(cells)) for number, cells in seen]
    if separator not in _IN_PROSE:
        return seen
    # Where a bare separator parts the columns, one with a space after it is part of a sentence.
    joined = [(number, _without_prose(cells, separator)) for number, cells in seen]
    pairs = sum(sum(map(bool, map(str.strip, cells))) == 2 for _, cells in joined)
    return joined if pairs >= 0.8 * len(joined) else seen


def _with_gap_open(cells: list[str]) -> list[str]:
    """A cloze card has both of its sides in one cell."""
    for place, cell in enumerate(cells):
        if sides := flashcards.first_gap(cell):
            return [*cells[:place], *sides, *cells[place + 2 :]]
    return cells


def _without_prose(cells: Sequence[str], separator: str) -> list[str]:
    groups: list[list[str]] = []
    for cell in cells:
        if groups and cell.startswith(" ") and cell.strip():
            groups[-1].append(cell)
        else:
            groups.append([cell])
    return [*map(separator.join, groups)] if len(groups) > 1 else [*cells]


def _as_text(row: Row, is_html: bool) -> Row:
    solution, clue, b, c, d = (flashcards.as_text(cell, is_html) for cell in row.cells)
    solution, clue = (
        flashcards.first_gap(solution) or flashcards.first_gap(clue) or (solution, clue)
    )
    choices = tuple(flashcards.as_text(cell, is_html) for cell in row.choices)
    return replace(row, cells=(solution, clue, b, c, d), choices=choices)


def _stranded(above: Sequence[Line], header: Header) -> Iterator[Problem]:
    message = "This row is above the header, so it is left out. Puzzles go below it."
    for number, cells in above:
        if all(map(tidy, _picked(cells, (header.solution, *header.clues[:CLUES])))):
            yield Problem(f"{column_name(header.solution)}{number}", "warning", message)


def _column_names(header: Header, top: Sequence[Line]) -> tuple[str, str, str, str, str]:
    """A clue that the sheet has no column for gets one beyond those in use."""
    used = [header.solution, *header.clues[:CLUES]]
    spare = count(max(*used, *(len(cells) - 1 for _, cells in top)) + 1)
    a, b, c, d, e = map(column_name, islice(chain(used, spare), CLUES + 1))
    return a, b, c, d, e
