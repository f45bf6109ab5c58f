"""A lesson word by word, which tells a teacher what to teach again."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.errors import ParlourError
from parlour.games.aclusl.rules.pack import Pack, Puzzle, with_puzzles
from parlour.games.aclusl.together.rules.state import Setup
from parlour.games.aclusl.together.store.lessons import Go, Lesson


class Word(Struct, frozen=True):
    """It counts the class, and each pupil's first try at the homework."""

    puzzle: Puzzle
    in_class: tuple[Go, ...]
    at_home: tuple[Go, ...]
    wrong: tuple[tuple[str, int], ...]
    """With how many gave each, the commonest first."""

    @property
    def goes(self) -> tuple[Go, ...]:
        return self.in_class + self.at_home

    @property
    def at_once(self) -> int:
        return sum(go.find is not None and go.find.clue == 0 for go in self.goes)

    @property
    def missed(self) -> int:
        return sum(go.find is None for go in self.goes)

    @property
    def later(self) -> int:
        return len(self.goes) - self.at_once - self.missed


def hardest_first(lesson: Lesson) -> list[Word]:
    """By the share who missed it, and then by how many clues the others needed."""
    words = []
    for number, task in enumerate(lesson.setup.tasks):
        in_class, at_home = (
            tuple(s.goes[number] for s in lesson.sittings if s.homework == at and number in s.goes)
            for at in (0, 1)
        )
        if goes := in_class + at_home:
            wrong = _commonest(lesson.setup, bool(task.choices), goes)
            words.append(Word(task.puzzle, in_class, at_home, wrong))
    return sorted(words, key=_hardness, reverse=True)


def pack_of_missed(lesson: Lesson) -> Pack:
    """Every word that anybody missed, the hardest first."""
    missed = [word.puzzle for word in hardest_first(lesson) if word.missed]
    if not missed:
        raise ParlourError("Nobody missed a word, so there is no pack to make.")
    day, title = date.fromtimestamp(lesson.began / 1000), lesson.setup.pack.title
    return replace(
        pack_of(lesson.setup, missed),
        name=f"missed-{lesson.table.id[:8]}",
        title=f"Missed on {day.day} {day:%B}: {title[:80]}",
        description="The words that were missed in one lesson, the hardest first.",
    )


def pack_of(setup: Setup, puzzles: Sequence[Puzzle]) -> Pack:
    """Some of a lesson's puzzles, to be marked as they were in it."""
    return replace(with_puzzles(setup.pack, tuple(puzzles)), language=setup.marker.language)


def _hardness(word: Word) -> tuple[float, float]:
    clues = sum(go.find.clue for go in word.goes if go.find)
    return word.missed / len(word.goes), clues / len(word.goes)


def _commonest(setup: Setup, is_quiz: bool, goes: Sequence[Go]) -> tuple[tuple[str, int], ...]:
    spellings: dict[str, list[str]] = defaultdict(list)
    for go in goes:
        for key, text in {t if is_quiz else setup.marker.key(t): t for t in go.wrong}.items():
            spellings[key].append(text)
    counts = ((Counter(given).most_common(1)[0][0], len(given)) for given in spellings.values())
    return tuple(sorted(counts, key=lambda each: -each[1]))
