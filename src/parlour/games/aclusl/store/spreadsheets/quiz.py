"""A multiple-choice quiz: which of each row's answers is the right one.

A *key* names it by number, by letter or as text. One way is settled for the whole sheet, since the
key 2 may mean the second answer in one quiz, and the answer "2" in another.
"""

import re
from collections.abc import Callable, Sequence

from parlour.games.aclusl.store.spreadsheets import columns, limits
from parlour.games.aclusl.store.spreadsheets.cells import tidy
from parlour.games.aclusl.store.spreadsheets.draft import Line

Way = Callable[[str, Sequence[str]], list[int]]
"""From a key and the answers to the places of the right ones."""

_LETTERS = ("abcdefgh", "абвгде", "αβγδε")
_NOT_A_PLACE = re.compile(r"(?i)\b(?:answers?|options?|choices?|opt|and)|[\W_]")
_BETWEEN = re.compile(r"[|;\n]|,? (?=\(?[B-Hb-h]\) )")
_LABEL = re.compile(r"\(?([A-Ha-h1-8])[.):] +(?=\S)")


class Quiz:
    def __init__(self, sample: Sequence[tuple[str, Sequence[str]]], is_by_number: bool) -> None:
        """`sample` has keys with their answers. Kahoot's and Blooket's templates `is_by_number`."""
        rows = [(tidy(key), _unlabelled(answers)) for key, answers in sample if key.strip()]
        ways = [_by_text, _by_number, _by_letter, _from_zero]
        if is_by_number:
            ways.insert(0, ways.pop(1))
        scores = {way: sum(bool(way(*row)) for row in rows) for way in ways}
        self._ways = sorted(ways, key=lambda way: -scores[way])
        best, second = self._ways[:2]
        self._is_own_text = 2 * scores[best] < len(rows)
        is_tied = {best, second} == {_by_text, _by_number} and scores[best] == scores[second]
        self._is_doubtful = is_tied and not is_by_number
        if best is not _from_zero:
            self._ways.remove(_from_zero)

    def read(self, key: str, cells: Sequence[str]) -> tuple[str, list[str], str]:
        """The right answer, which is empty if there is none, the others, and any doubt."""
        key, answers = tidy(key), _unlabelled(cells)
        if self._is_own_text:
            return key, answers, ""
        right = next(filter(None, (way(key, answers) for way in self._ways)), [])
        doubt = "Several answers are right. The first is the solution." * (len(right) > 1)
        if self._is_doubtful and _by_number(key, answers) not in ([], right):
            doubt = f"This is read as the answer {key}, and not as answer number {key}."
        others = [answer for place, answer in enumerate(answers) if place not in right]
        return answers[right[0]] if right else "", others, doubt


def columns_in(table: Sequence[Line]) -> tuple[int, tuple[int, ...], int] | None:
    """With no header: a question, its answers, and a key that names one of them in most rows."""
    found = [
        n for n in columns.in_use(table) if not columns.is_numbering(columns.texts_in(table, n))
    ]
    if len(found) < 4:
        return None
    question, *answers, key = found
    # A small number could be anything, such as a level, so it counts only after real questions.
    asks = 2 * sum(text.endswith("?") for text in columns.texts_in(table, question)) > len(table)
    return (question, tuple(answers), key) if is_key(table, key, answers, asks) else None


def is_key(lines: Sequence[Line], key: int, answers: Sequence[int], by_number: bool) -> bool:
    """Whether a column names one of these others in nearly every row."""
    if not 1 < len(answers) <= limits.CHOICES + 1:
        return False
    rows = [(tidy(c[key]), _unlabelled([c[n] for n in answers])) for _, c in lines if key < len(c)]
    ways: list[Way] = [_by_text, _by_letter, *[_by_number, _from_zero] * by_number]
    return any(sum(bool(way(*row)) for row in rows) > 0.8 * len(rows) for way in ways)


def _unlabelled(cells: Sequence[str]) -> list[str]:
    """Without the "A)", "B)" and so on that may begin them all. One cell may hold several."""
    answers = [tidy(each) for each in (_BETWEEN.split(cells[0]) if len(cells) == 1 else cells)]
    labels = [_LABEL.match(answer) for answer in answers if answer]
    marks = "".join(label[1].lower() if label else "?" for label in labels)
    if len(marks) > 1 and ("abcdefgh".startswith(marks) or "12345678".startswith(marks)):
        return [_LABEL.sub("", answer, count=1) for answer in answers]
    return answers


def _by_text(key: str, answers: Sequence[str]) -> list[int]:
    for same in (str, str.casefold):
        if key and same(key) in (known := [*map(same, answers)]):
            return [known.index(same(key))]
    return []


def _by_number(key: str, answers: Sequence[str]) -> list[int]:
    return _places(key, answers, "123456789")


def _from_zero(key: str, answers: Sequence[str]) -> list[int]:
    return _places(key, answers, "012345678")


def _by_letter(key: str, answers: Sequence[str]) -> list[int]:
    return next(filter(None, (_places(key, answers, letters) for letters in _LETTERS)), [])


def _places(key: str, answers: Sequence[str], marks: str) -> list[int]:
    """Of a key such as "2", "1,3", "Option B" or "B) Mercury"."""
    label = _LABEL.match(key)
    tokens = [label[1]] if label else _NOT_A_PLACE.sub(" ", key.removesuffix(".0")[:40]).split()
    places = [marks.find(token.lower()) if len(token) == 1 else -1 for token in tokens]
    is_sound = all(0 <= place < len(answers) and answers[place] for place in places)
    return places if is_sound else []
