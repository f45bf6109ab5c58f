"""Every problem of a draft at once, and the pack that its sound rows make."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from parlour.engine.errors import ParlourError
from parlour.engine.text import quoted
from parlour.engine.words import counted
from parlour.games.aclusl.rules.pack import Mode, Pack, Puzzle
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.cells import (
    Fault,
    puzzle_fault,
    text_fault,
    tidy,
    words_of,
)
from parlour.games.aclusl.store.spreadsheets.draft import HEADINGS, Draft, Problem, Row, Unreadable
from parlour.games.aclusl.store.spreadsheets.header import plain_word
from parlour.games.aclusl.store.spreadsheets.names import name_of

USES_OF_A_SOLUTION = 3

_MODES: dict[str, Mode] = {
    "": "solution-only",
    "solution": "solution-only",
    "solutiononly": "solution-only",
    "all": "all-clues",
    "allclues": "all-clues",
}


class Report(Struct, frozen=True):
    pack: Pack
    """Without the rows that have errors."""
    problems: tuple[Problem, ...]

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.level == "error"]

    def sound_pack(self) -> Pack:
        if errors := self.errors:
            raise ParlourError(f"The pack has {counted(len(errors), 'error')}. {errors[0]}")
        return self.pack


def check(draft: Draft) -> Report:
    rows = [row for row in draft.rows if any(map(tidy, row.cells))]
    if len(rows) > limits.PUZZLES:
        raise Unreadable(limits.TOO_MANY_PUZZLES)
    problems = [*_detail_problems(draft), *draft.notes]
    if not rows:
        message = "There are no puzzles yet. Give each a row, with a solution and four clues."
        problems.append(Problem(f"{draft.columns[0]}{draft.header + 1}", "error", message))
    puzzles, repeats = [], _Repeats()
    for row in rows:
        solution, a, b, c, d = texts = [tidy(cell) for cell in row.cells]
        found = [
            Problem(f"{column}{row.number}", *fault)
            for column, fault in zip(draft.columns, _faults(row, texts, repeats), strict=True)
            if fault
        ]
        problems += found
        if not any(problem.level == "error" for problem in found):
            puzzles.append(Puzzle(solution, (a, b, c, d)))
    title = tidy(draft.title.text)
    name = name_of(title[: limits.CELL_CHARACTERS])
    mode = _MODES.get(plain_word(draft.mode.text), "solution-only")
    pack = Pack(name, title, tidy(draft.description.text), mode, tuple(puzzles))
    return Report(pack, tuple(problems))


def _detail_problems(draft: Draft) -> Iterator[Problem]:
    if not tidy(draft.title.text):
        yield Problem(draft.title.cell, "error", "The pack has no title. Give it one.")
    for detail in (draft.title, draft.description):
        if fault := text_fault(tidy(detail.text)):
            yield Problem(detail.cell, *fault)
    if plain_word(draft.mode.text) not in _MODES:
        message = f'The mode is "solution only" or "all clues", not {quoted(draft.mode.text)}.'
        yield Problem(draft.mode.cell, "error", message)


class _Repeats:
    """The solutions met so far, and the clues that each has had."""

    def __init__(self) -> None:
        self._uses: Counter[str] = Counter()
        self._rows: dict[tuple[str, str], int] = {}

    def meet(self, row: int, solution: str, clues: list[str]) -> Fault | None:
        self._uses[solution] += 1
        firsts = [self._rows.setdefault((solution, clue), row) for clue in clues if clue]
        if (earlier := min(firsts, default=row)) != row:
            return "warning", (
                f"Row {earlier} has the same solution and a clue in common. "
                "Change or delete one of the two."
            )
        if (uses := self._uses[solution]) > USES_OF_A_SOLUTION:
            return "warning", (
                f"This makes {uses:,} puzzles with the same solution, "
                "so players will start to expect it."
            )
        return None


def _faults(row: Row, texts: list[str], repeats: _Repeats) -> list[Fault | None]:
    """The gravest fault of each of the row's cells."""
    faults = list(map(puzzle_fault, row.cells, texts, HEADINGS))
    solution, *clues = (words_of(text[: limits.CELL_CHARACTERS]) for text in texts)
    if solution and not faults[0]:
        faults[0] = repeats.meet(row.number, solution, clues)
        for place, clue in enumerate(clues, start=1):
            if f" {solution} " in f" {clue} " and not faults[place]:
                message = f"This clue has the solution, {quoted(texts[0])}, in it. Reword it."
                faults[place] = "warning", message
    if row.left_over:
        free = [place for place, fault in enumerate(faults) if not fault or fault[0] != "error"]
        extra = quoted(tidy(row.left_over), 120)
        message = (
            f"This row has more cells than the header: {extra} is left over. "
            "Head the extra column, or in a text file put quotation marks round the cell."
        )
        faults[max(free, default=-1)] = "error", message
    return faults
