"""A lesson's report as sheets: by pupil, by word, and every answer."""

from collections.abc import Callable

from parlour.games.aclusl.store.spreadsheets.grids import Sheet
from parlour.games.aclusl.together.about import TEAMS
from parlour.games.aclusl.together.store.lessons import Lesson
from parlour.games.aclusl.together.store.words import hardest_first

_WRONG_ANSWERS = 3


def by_pupil(lesson: Lesson) -> Sheet:
    """A word's cell has its points. It is empty for a pupil who was away."""
    tasks = lesson.setup.tasks
    played = sorted({number for each in lesson.sittings for number in each.goes})
    headings = ["Name", "Where", "Team", "Points", "Found", "Played"]
    rows: list[list[str | int]] = [[*headings, *(tasks[n].puzzle.solution for n in played)]]
    for each in lesson.sittings:
        rows.append([each.name, each.where, "" if each.team is None else TEAMS[each.team]])
        rows[-1] += [each.points, each.found, len(each.goes)]
        rows[-1] += [each.goes[n].points if n in each.goes else "" for n in played]
    return Sheet("By pupil", rows, {"A": 24, "B": 18})


def by_word(lesson: Lesson) -> Sheet:
    rows: list[list[str | int]] = [["Word", "Clue", "Played", "First clue", "Later", "Missed"]]
    for number in range(1, _WRONG_ANSWERS + 1):
        rows[0] += [f"Wrong answer {number}", f"Given by {number}"]
    for word in hardest_first(lesson):
        rows.append([word.puzzle.solution, word.puzzle.clues[0], len(word.goes)])
        rows[-1] += [word.at_once, word.later, word.missed]
        for text, count in word.wrong[:_WRONG_ANSWERS]:
            rows[-1] += [text, count]
    return Sheet("By word", rows, {"A": 24, "B": 40, "G": 20, "I": 20, "K": 20})


def every_answer(lesson: Lesson) -> Sheet:
    rows: list[list[str | int]] = [["Name", "Where", "Word", "Clue", "Answer", "Verdict", "Points"]]
    for each in lesson.sittings:
        for number, go in each.goes.items():
            solution = lesson.setup.tasks[number].puzzle.solution
            for attempt in go.tries:
                counts = attempt == go.find
                verdict = "accepted" if counts and attempt.verdict != "right" else attempt.verdict
                rows.append([each.name, each.where, solution, attempt.clue + 1, attempt.text])
                rows[-1] += [verdict, go.points * counts]
    return Sheet("Answers", rows, {"A": 24, "B": 18, "C": 24, "E": 24})


SHEETS: dict[str, Callable[[Lesson], Sheet]] = {
    "pupils": by_pupil,
    "words": by_word,
    "answers": every_answer,
}
