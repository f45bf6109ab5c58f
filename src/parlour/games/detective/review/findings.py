"""The notebook's and the review's findings in words, for every screen."""

from collections.abc import Sequence
from math import log
from typing import TYPE_CHECKING

from parlour.engine.words import counted
from parlour.games.detective.rules.answers import SOLVED
from parlour.games.detective.rules.names import CATEGORIES, NUMBERS, at, item, the
from parlour.games.detective.rules.notebook import Notebook
from parlour.games.detective.rules.view import View
from parlour.games.detective.text.narration import called

if TYPE_CHECKING:
    from parlour.games.detective.review.summary import Verdict

_GUILTY = {"character": "the murderer", "weapon": "the weapon", "motive": "the motive"}
_SOLUTIONS = len(NUMBERS) ** len(CATEGORIES)


def findings(known: Notebook, view: View, names: Sequence[str]) -> list[str]:
    """What a seat has learnt of its rivals: whom they play, and what their codes mean."""
    lines = [
        f"{name} is {item('character', character).name}."
        for seat, name in enumerate(names)
        if seat != view.seat and (character := known.character_of(seat))
    ]
    for code in known.codes:
        meaning = _GUILTY[code.category] if code.fetches is None else names[code.fetches]
        named = f" ({item(code.category, code.number).name})" if code.number else ""
        lines.append(f"For {names[code.seat]}, {code.category} {code.code} is {meaning}{named}.")
    return lines


def judged(verdict: "Verdict") -> str:
    """One turn of the review."""
    turn, better = verdict.turn, verdict.better
    did = (
        f"{called(verdict.claim)} {at(turn.place)}" if verdict.claim else f"A pass {at(turn.place)}"
    )
    if turn.answer == SOLVED:
        return f"{did}: the solution."
    left = f"{did} left {counted(verdict.left, 'solution')} of {verdict.before:,}."
    if verdict.before == 1:
        left = f"{did}, with the solution already known."
        if better is None:
            return f"{left} The scene was out of reach."
        if better.expected:
            return f"{left} The scene was out of reach, but {the(better.claim.place)} was nearer."
    if better is None:
        return f"{left} It was as good as any."
    instead = f"{called(better.claim)} {at(better.claim.place)}"
    if verdict.before == 1:
        return f"{left} {instead} would have won."
    return (
        f"{left} Calling {instead} was better: it leaves "
        f"{_about(better.expected)} on average, against {_about(verdict.expected)}."
    )


def narrowed(left: int) -> float:
    """How far a seat has come, from 0 to 1, on a scale where each halving counts the same."""
    return round(1 - log(max(1, left)) / log(_SOLUTIONS), 3)


def _about(number: float) -> str:
    return f"{number:,.0f}" if number >= 100 else f"{number:.1f}"
