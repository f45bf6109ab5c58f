"""Which column is which: as a person says, as the headings say, or else as the cells suggest."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.text import quoted
from parlour.engine.words import listed, whole_number
from parlour.games.aclusl.rules.rows import CLUES
from parlour.games.aclusl.store.spreadsheets import columns, quiz
from parlour.games.aclusl.store.spreadsheets.draft import Line, Unreadable, column_name
from parlour.games.aclusl.store.spreadsheets.header import (
    Header,
    NoHeader,
    doubts_about,
    find_header,
    headed,
    heading_row,
    sides_of,
)
from parlour.games.aclusl.store.spreadsheets.headings import plain_word, roles_in

_NAMED = 5
_BESIDE = "A puzzle needs a clue beside its solution: in the next column, or after a tab."


class Wishes(Struct, frozen=True):
    """What a person has settled about a file. A column is a heading, a letter or a number."""

    encoding: str = ""
    sheet: str = ""
    solution: str = ""
    clues: tuple[str, ...] = ()
    first: int | None = None
    """The row of the first puzzle."""
    only: bool = False
    """Any cell beyond these columns is left over, even in the first row."""
    is_unsure: bool = False
    """They want to be asked about the columns."""


def choose(lines: Sequence[Line], wishes: Wishes, are_cards: bool) -> Header:
    """The first two fields of flashcards are their sides, whatever others they have."""
    if not (table := columns.table_in(lines)):
        raise Unreadable(f"No row of that has two cells. {_BESIDE}")
    if wishes.is_unsure:
        raise NoHeader(
            "Choose the solution, and up to four clues.", "", lines, heading_row(lines)[0]
        )
    if wishes.solution or wishes.clues:
        return _as_wished(lines, wishes)
    if wishes.first is None:
        return find_header(lines) or _guessed(lines, table, are_cards)
    row, first = heading_row(lines)[0], wishes.first
    header = find_header(lines) if row < first else None
    table = [line for line in lines if line[0] >= first] or table
    return replace(header or _guessed(table, table, are_cards), row=first - 1)


def _guessed(lines: Sequence[Line], table: Sequence[Line], are_cards: bool) -> Header:
    if 2 * len(table) < sum(number >= table[0][0] for number, _ in lines):
        raise Unreadable(f"Most rows of that have only one cell. {_BESIDE}")
    texts = columns.with_text(table)
    # Over a column of row numbers, any other word is a heading.
    numbering = [n for n in {*columns.in_use(table)} - {*texts} if n < len(table[0][1])]
    is_headed = any(
        columns.is_numbering(columns.texts_in(table[1:], n))
        and table[0][1][n].strip(" .)#")[:1] not in tuple("0123456789")
        for n in numbering
    )
    row, below = (table[0][0], table[1:]) if is_headed else (table[0][0] - 1, table)
    width = max(columns.in_use(table), default=0) + 1
    labels = {*map(plain_word, columns.texts_in(below, 0))}
    if len(labels) == 2 and labels <= {"q", "a", "question", "answer"}:
        raise Unreadable("Each answer is on the line after its question. Put the two in one row.")
    if len(texts) == 2 or (are_cards and len(texts) > 2):
        solution, clue = columns.shorter_first(below, *texts[:2])
        return Header(row, solution, (clue,), is_headed=is_headed, width=width)
    if found := quiz.columns_in(below):
        question, answers, key = found
        return Header(row, key, (question,), is_headed=is_headed, answers=answers, width=width)
    if len(texts) < 2 and not numbering:
        message = "The rows do not keep to the same columns."
    elif len(texts) < 2:
        message = "One column only numbers the rows, it seems, so there may be no clues."
    else:
        names = [*map(column_name, texts[:_NAMED]), *["others"] * (len(texts) > _NAMED)]
        message = f"No row says which column is which, and {listed(names)} all have text."
    raise NoHeader(message, "A1", lines)


def _as_wished(lines: Sequence[Line], wishes: Wishes) -> Header:
    table, names = columns.table_in(lines), [*filter(None, (wishes.solution, *wishes.clues))]
    named = _row_with(table, names)
    row = named or heading_row(lines)[0]
    if wishes.first is not None and wishes.first <= row:
        row = 0
    headings = dict(lines).get(row, [])
    start = (row or table[0][0] - 1) if wishes.first is None else wishes.first - 1
    below, roles = [line for line in lines if line[0] > start], roles_in(headings)
    width = max((CLUES + 1) * wishes.only, *(len(cells) for _, cells in lines))
    clues = [_column(name, headings, width) for name in wishes.clues]
    solutions, usual, is_list = sides_of(roles, below) if row else ([], [], True)
    texts = columns.with_text(below)
    if wishes.solution:
        solution = _column(wishes.solution, headings, width)
    elif len(free := [n for n in solutions if n not in clues] or [*{*texts} - {*clues}]) == 1:
        solution = free[0]
    else:
        raise NoHeader("Several columns could be the solution.", "A1", lines, row)
    clues = clues or [n for n in usual if n != solution] or [n for n in texts if n != solution]
    clues = clues or [n for n in columns.in_use(below) if n != solution]
    if not clues or len({solution, *clues}) <= len(clues):
        raise Unreadable(
            "Choose different columns: one for the solution, and one to four for clues."
        )
    is_list = is_list and (bool(usual) or len(clues) != CLUES)
    if row and not wishes.only:
        notes = () if named or wishes.first else tuple(doubts_about(row, roles))
        return replace(headed(lines, row, solution, clues, is_list), row=start, notes=notes)
    end = max(solution, *clues, *([] if wishes.only else columns.in_use(below))) + 1
    return Header(
        start, solution, tuple(clues), is_list, False, width=end if is_list or wishes.only else None
    )


def _row_with(table: Sequence[Line], names: Sequence[str]) -> int:
    """The first row that has one of these names as a heading. A letter or a number is none."""
    wanted = {plain_word(name) for name in names if len(name) > 1 and not name.isdigit()} - {""}
    found = (row for row, cells in table[:_NAMED] if not wanted.isdisjoint(map(plain_word, cells)))
    return next(found, 0)


def _column(name: str, headings: Sequence[str], width: int) -> int:
    words, letters = [*map(plain_word, headings)], [*map(column_name, range(width))]
    word, number = plain_word(name), whole_number(name)
    if len(name) > 1 and number is None and word and word in words:
        return words.index(word)
    if name.upper() in letters:
        return letters.index(name.upper())
    if number and number <= width:
        return number - 1
    raise Unreadable(
        f"There is no column {quoted(name)}. Give a heading, or a letter from A to {letters[-1]}."
    )
