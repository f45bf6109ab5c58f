"""Which column is which, as a row of headings says."""

import re
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.aclusl.rules.rows import CLUES
from parlour.games.aclusl.store.spreadsheets import columns, quiz
from parlour.games.aclusl.store.spreadsheets.draft import (
    LEFT_OVER,
    Line,
    Problem,
    Unreadable,
    column_name,
)
from parlour.games.aclusl.store.spreadsheets.headings import Role, Roles, plain_word, roles_in
from parlour.games.aclusl.store.spreadsheets.lettering import LARGE_SCRIPT

ROWS_ABOVE_A_PAIR = 3
"""Further down a list, two cells such as "question" and "answer" are a puzzle, and no header."""

_SHORT_HEADING = 3
_PREAMBLE = re.compile("[0-9:#]")


class Header(Struct, frozen=True):
    """The puzzles are in the rows after `row`. Columns count from 0."""

    row: int
    solution: int
    clues: tuple[int, ...]
    is_list: bool = True
    """It is not in Parlour's own form, with a column for each of several clues."""
    is_headed: bool = True
    answers: tuple[int, ...] = ()
    """A quiz's. Unless they `are_wrong`, the `solution` column says which of them is right."""
    are_wrong: bool = False
    width: int | None = None
    """Cells from this column on are left over. With None, the first puzzle's row sets it."""
    notes: tuple[Problem, ...] = ()


class NoHeader(Unreadable):
    """With `lines`, the top of the sheet, a person can still say which column is which."""

    def __init__(self, message: str, cell: str, lines: Sequence[Line], row: int = 0) -> None:
        super().__init__(message)
        self.cell = cell
        self.lines = lines
        self.row = row
        """That of the headings, if any were found."""


def heading_row(lines: Sequence[Line]) -> tuple[int, Roles]:
    """The row that is most like a header, or 0."""
    best: tuple[int, int, Roles] = (0, 0, {})
    table = columns.table_in(lines)
    for above, (number, cells) in enumerate(table):
        roles = roles_in(cells)
        strength = _strength(roles, cells, table[: min(above, ROWS_ABOVE_A_PAIR + 1)])
        if strength > best[0]:
            best = strength, number, roles
    return best[1:]


def find_header(lines: Sequence[Line]) -> Header | None:
    row, roles = heading_row(lines)
    if not row:
        return None
    below = [line for line in lines if line[0] > row]
    solutions, clues, is_list = sides_of(roles, below)
    if len(solutions) > 1:
        first, second = map(column_name, solutions[:2])
        message = f"Columns {first} and {second} could both be the solution."
        raise NoHeader(message, f"{second}{row}", lines, row)
    if not (solutions and clues):
        lacking = "solution" if clues or not solutions else "clue"
        what = "which answer is right" if "option" in roles and clues else f"which is the {lacking}"
        raise NoHeader(f"The headings in row {row} do not say {what}.", f"A{row}", lines, row)
    numbers = [number for number, _ in roles.get("clue", []) if number]
    if doubled := next((number for number in numbers if numbers.count(number) > 1), 0):
        first, second = [column_name(c) for n, c in roles["clue"] if n == doubled][:2]
        message = f'Columns {first} and {second} could both be "clue {doubled}".'
        raise NoHeader(message, f"{second}{row}", lines, row)
    solution, notes = solutions[0], doubts_about(row, roles)
    is_term = (0, solution) in roles.get("term", []) and len(clues) == 1
    if is_term and columns.only_playable(below, clues[0], solution):
        message = f"{LARGE_SCRIPT} So this column has the clues, and the other the solutions."
        notes.append(Problem(f"{column_name(solution)}{row}", "warning", message))
        solution, clues = clues[0], [solution]
    return replace(headed(lines, row, solution, clues, is_list), notes=tuple(notes))


def doubts_about(row: int, roles: Roles) -> list[Problem]:
    """One known word may as well be the first puzzle's."""
    is_doubtful = sum(map(len, roles.values())) == 1
    return [Problem(f"A{row}", "warning", "This row is taken for the header.")] * is_doubtful


def headed(
    lines: Sequence[Line], row: int, solution: int, clues: Sequence[int], is_list: bool
) -> Header:
    """With the quiz's answers and the width that the headings in `row` give."""
    headings, below = dict(lines)[row], [line for line in lines if line[0] > row]
    roles, options = roles_in(headings), []
    if is_list and solution in _of(roles, "correct", "answer"):
        options = [each for each in _of(roles, "option", "answer") if each != solution]
        if options:  # One whose heading is misspelt still takes its place in the count.
            span = range(min(options), max(options) + 1)
            numbers = sorted(number for number, _ in roles.get("option", []))
            has_gap = numbers and numbers[-1] > len(options) and len(span) == numbers[-1]
            options = [*span] if has_gap else options
        between = [*range(clues[0] + 1, solution)]
        if not options and "question" in roles and quiz.is_key(below, solution, between, True):
            options = between
    wrong = _of(roles, "wrong")
    answers = tuple(each for each in wrong or options if each not in (solution, *clues))
    last = max(solution, *clues, *answers)
    beyond = [*map(plain_word, headings[last + 1 :]), plain_word(LEFT_OVER)]
    width = last + 1 + beyond.index(plain_word(LEFT_OVER))
    return Header(row, solution, tuple(clues), is_list, True, answers, bool(wrong), width)


def sides_of(roles: Roles, below: Sequence[Line]) -> tuple[list[int], list[int], bool]:
    """The columns that could be the solution, those of the clues, and whether it is a list."""
    numbered = [column for number, column in roles.get("clue", []) if number]
    if _is_in_full(roles):
        return _of(roles, "answer"), numbered, False
    answers = _of(roles, "correct")[:1] or _of(roles, "answer")
    hints = _of(roles, "clue")
    if answers and "question" in roles:
        return answers, _of(roles, "question") + hints, True
    solutions = answers or _of(roles, "term")
    if solutions and len(hints) > 1:
        return solutions, hints, False
    clues = _of(roles, "question") or _of(roles, "definition")
    clues += hints
    sides = _of(roles, "side") + (_of(roles, "term") if answers else [])
    if len(solutions) == 2 and not (clues or sides or answers):
        solutions, sides = [], solutions
    if not (solutions and clues):
        known = {*solutions, *clues}
        texts = [each for each in columns.with_text(below) if each not in known]
        others = sides if len(sides) > (not known) else texts
        if len(others) == 2 and not known:
            solution, clue = columns.shorter_first(below, *sorted(others))
            return [solution], [clue], True
        if known and len(others) == 1 and "option" not in roles:
            return solutions or others, clues or others, True
    return solutions, clues, True


def _of(roles: Roles, *kinds: Role) -> list[int]:
    return [column for kind in kinds for _, column in roles.get(kind, [])]


def _is_in_full(roles: Roles) -> bool:
    """A solution and four numbered clues. No other heading matters beside these."""
    numbers = {number for number, _ in roles.get("clue", [])}
    return "answer" in roles and numbers >= set(range(1, CLUES + 1))


def _strength(roles: Roles, cells: Sequence[str], above: Sequence[Line]) -> int:
    if _is_in_full(roles):
        return 5
    # Bare letters are the headings of options only beside a question.
    kinds = {role for role in roles if role != "option" or "question" in roles}
    count = sum(len(roles[role]) for role in kinds)
    if len(kinds) > 1 and count > 2 and not kinds.isdisjoint(("question", "clue")):
        return 4
    if len(kinds) > 1 and len(above) <= ROWS_ABOVE_A_PAIR:
        return 3
    # "front, back" may be in a list of opposites, so only the likes of a date may stand above it.
    if len(roles.get("side", [])) > 1 and all(_PREAMBLE.search("".join(c)) for _, c in above):
        return 2
    filled = [cell.split() for cell in cells if cell.strip()]
    is_short = all(len(words) <= _SHORT_HEADING for words in filled)
    # Two words for the same thing, as in "word, Wort", are a puzzle.
    is_telling = len(filled) > 2 or (count == 1 and kinds != {"side"})
    is_named_twice = count == 2 and all(len(words) == 2 for words in filled)
    return int(not above and count > 0 and is_short and (is_telling or is_named_twice))
