"""Every problem of a draft at once, and the pack that its sound rows make."""

import re
from collections import Counter
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.errors import ParlourError
from parlour.engine.text import quoted
from parlour.engine.words import counted
from parlour.games.aclusl.rules.letters import MOST_KEYS
from parlour.games.aclusl.rules.pack import Pack, Puzzle
from parlour.games.aclusl.rules.spelling import alphabet_for
from parlour.games.aclusl.store.spreadsheets import lettering, limits
from parlour.games.aclusl.store.spreadsheets.cells import (
    Fault,
    cell_fault,
    text_fault,
    tidy,
    words_of,
)
from parlour.games.aclusl.store.spreadsheets.details import MODES, SHOWN
from parlour.games.aclusl.store.spreadsheets.draft import Draft, Problem, Row, Unreadable
from parlour.games.aclusl.store.spreadsheets.headings import plain_word
from parlour.games.aclusl.store.spreadsheets.names import name_of

USES_OF_A_SOLUTION = 3

_OF_THE_OTHERS = re.compile(r"(?i)(?:all|none|both|neither) of (?:the above|these)\.?")

Faults = list[Fault | None]
"""The gravest of each of a row's cells."""


class Report(Struct, frozen=True):
    pack: Pack
    """Without the rows that have errors."""
    problems: tuple[Problem, ...]
    left_out: int = 0
    """How many rows that is."""

    @property
    def errors(self) -> list[Problem]:
        return [problem for problem in self.problems if problem.level == "error"]

    def sound_pack(self) -> Pack:
        if errors := self.errors:
            raise ParlourError(f"The pack has {counted(len(errors), 'error')}. {errors[0]}")
        return self.pack


def check(draft: Draft) -> Report:
    """Where clues are shown, as in any list, a row that cannot be played is only left out."""
    rows = [row for row in draft.rows if any(map(tidy, row.cells))]
    if len(rows) > limits.PUZZLES:
        raise Unreadable(limits.TOO_MANY_PUZZLES)
    shows_clues = SHOWN.get(plain_word(draft.clues.text), False)
    texts = [[tidy(cell) for cell in row.cells] for row in rows]
    faults = [_cell_faults(*each, shows_clues) for each in zip(rows, texts, strict=True)]
    puzzles = [*map(_puzzle, rows, texts)]
    whole = [each for each, found in zip(puzzles, faults, strict=True) if not _has_error(found)]
    pack = _empty_pack(draft, whole, shows_clues)

    problems, sound, repeats = [*_detail_problems(draft, pack), *draft.notes], [], _Repeats()
    for row, its_texts, found, puzzle in zip(rows, texts, faults, puzzles, strict=True):
        _add_faults_in_play(found, row.number, its_texts, pack, repeats)
        if not _has_error(found):
            sound.append(puzzle)
        for column, fault in zip(draft.columns, found, strict=True):
            if fault and shows_clues and fault[0] == "error":
                fault = "warning", f"This row is left out. {fault[1]}"
            problems += [Problem(f"{column}{row.number}", *fault)] if fault else []
    if not sound and (shows_clues or not rows):
        message = "There are no puzzles yet. Give each a row, with a solution and a clue."
        message = "No row can be played. Each has a warning that says why." if rows else message
        problems.insert(
            0 if rows else len(problems),
            Problem(f"{draft.columns[0]}{draft.header + 1}", "error", message),
        )
    return Report(replace(pack, puzzles=tuple(sound)), tuple(problems), len(rows) - len(sound))


def _puzzle(row: Row, texts: list[str]) -> Puzzle:
    choices = dict.fromkeys(map(tidy, row.choices))
    kept = [each for each in choices if each and each != texts[0] and not text_fault(each)]
    return Puzzle(texts[0], tuple(filter(None, texts[1:])), tuple(kept[: limits.CHOICES]))


def _empty_pack(draft: Draft, puzzles: list[Puzzle], shows_clues: bool) -> Pack:
    title, letters = tidy(draft.title.text), tidy(draft.alphabet.text)[: limits.CELL_CHARACTERS]
    language = lettering.language_of(draft.language.text)
    language = language or lettering.implied_language(puzzles, shows_clues, letters)
    keys = lettering.keys_in(letters, language)
    return Pack(
        name_of(title[: limits.TITLE_CHARACTERS]),
        title,
        tidy(draft.description.text),
        MODES.get(plain_word(draft.mode.text), "solution-only"),
        (),
        shows_clues,
        lettering.alphabets_of(puzzles, shows_clues, language, keys),
        "" if language == "en" else language,
    )


def _detail_problems(draft: Draft, pack: Pack) -> Iterator[Problem]:
    if not pack.title:
        yield Problem(draft.title.cell, "error", "The pack has no title. Give it one.")
    for detail in (draft.title, draft.description, draft.alphabet):
        if fault := text_fault(tidy(detail.text)):
            yield Problem(detail.cell, *fault)
    if plain_word(draft.mode.text) not in MODES:
        message = f'The mode is "solution only" or "all clues", not {quoted(draft.mode.text)}.'
        yield Problem(draft.mode.cell, "error", message)
    letters = tidy(draft.alphabet.text)[: limits.CELL_CHARACTERS]
    if letters and not 1 < len(lettering.keys_in(letters, pack.language)) <= MOST_KEYS:
        message = f"An alphabet has 2 to {MOST_KEYS} letters. List them, or leave this empty."
        yield Problem(draft.alphabet.cell, "error", message)
    if pack.language and not (letters or draft.language.text.strip()):
        message = "The pack is taken for Turkish, with two kinds of I. If not, give its language."
        yield Problem(draft.language.cell, "warning", message)
    if lettering.language_of(draft.language.text) is None:
        message = (
            f"Parlour knows no language called {quoted(draft.language.text)}, so it goes by the "
            "letters. You can give a code instead, such as tr."
        )
        yield Problem(draft.language.cell, "warning", message)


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


def _has_error(faults: Faults) -> bool:
    return any(fault and fault[0] == "error" for fault in faults)


def _cell_faults(row: Row, texts: list[str], shows_clues: bool) -> Faults:
    pairs = zip(row.cells, texts, strict=True)
    faults = [cell_fault(cell, text, not shows_clues) if text else None for cell, text in pairs]
    if not texts[0]:
        lack = "None of the answers is marked as right" if row.choices else "Solution is missing"
        faults[0] = "error", f"{lack}. Fill it in, or delete the row."
    if row.choices and _OF_THE_OTHERS.fullmatch(texts[0]):
        why = "makes no sense without the other answers. Write it out"
        faults[0] = "error", f"{quoted(texts[0])} {why}."
    if not any(texts[1:]):
        faults[1] = "error", "There is no clue. Write one, or delete the row."
    is_cut = len(row.choices) > limits.CHOICES or any(text_fault(tidy(c)) for c in row.choices)
    if is_cut and not faults[0]:
        faults[0] = (
            "warning",
            (
                f"Some wrong answers are left out. There may be {limits.CHOICES}, each of "
                f"{limits.CELL_CHARACTERS} characters of plain text."
            ),
        )
    if row.left_over:
        filled = [n for n, fault in enumerate(faults) if texts[n] and not _has_error([fault])]
        message = (
            f"This row has more cells than the header: {quoted(tidy(row.left_over), 120)} is left "
            "over. Head the extra column, or in a text file put quotation marks round the cell."
        )
        faults[max(filled, default=-1)] = "error", message
    return faults


def _add_faults_in_play(
    faults: Faults, number: int, texts: list[str], pack: Pack, repeats: _Repeats
) -> None:
    """Those that hang on the pack's alphabets, or on its other rows."""
    solution, *clues = (words_of(text[: limits.CELL_CHARACTERS]) for text in texts)
    if not _has_error(faults[:1]):
        why = lettering.why_unspellable(texts[0], pack.alphabets, pack.language)
        faults[0] = ("error", why) if why else faults[0]
    is_sound = solution and not faults[0]
    if is_sound:
        faults[0] = repeats.meet(number, solution, clues)
    for place, text in enumerate(texts[1:], start=1):
        if faults[place] or not text:
            continue
        if not (pack.shows_clues or _has_a_letter(text, pack)):
            why = "has no letter to guess, so it is shown whole and counts for nobody"
            faults[place] = "warning", f"{quoted(text)} {why}."
        elif is_sound and f" {solution} " in f" {clues[place - 1]} ":
            message = f"This clue has the solution, {quoted(texts[0])}, in it. Reword it."
            faults[place] = "warning", message


def _has_a_letter(clue: str, pack: Pack) -> bool:
    return any(map(alphabet_for(clue, False, pack.alphabets, pack.language).key_of, clue))
