"""Everything that follows from the turns so far, and nothing more.

A set of solutions is one integer, with a bit for each of the 9×9×9×9. Each seat's claims are
read in that seat's own codes, where they are plain to everybody, and leave it a set of its own:
those that give each answer, less any whose character must be a player's.

Cards are independent shuffles, and all that is ever seen of one is which codes fetch players,
who are innocent. So a rival's set says nothing of the murderer's, weapon's or motive's name. It
speaks only of the place, which has no code: the scene must be possible in every seat's set. That
makes this reasoning complete as well as sound.
"""

from collections.abc import Iterable
from functools import lru_cache, reduce
from operator import or_

from msgspec import Struct

from parlour.games.detective.rules.names import CATEGORIES, NUMBERS, Category
from parlour.games.detective.rules.state import Codes, Turn
from parlour.games.detective.rules.view import View

SIZE = 9 * 9 * 9 * 9
EVERYTHING = (1 << SIZE) - 1


def _slices(run: int) -> dict[int, int]:
    """For a part that keeps its value for `run` solutions in a row: the set for each value."""
    ones = ((1 << run) - 1) * (EVERYTHING // ((1 << run * len(NUMBERS)) - 1))
    return {value: ones << run * (value - 1) for value in NUMBERS}


HAVING = dict(zip(CATEGORIES, map(_slices, (729, 81, 9, 1)), strict=True))
"""`HAVING["weapon"][3]` is every solution whose weapon has code 3."""


class Inquiry(Struct, frozen=True):
    """How far one seat has got, in its own codes."""

    solutions: int
    fetches: dict[int, int]
    """The character codes that are known to be rivals', and the seat that each one fetches."""
    uncalled: frozenset[int]
    """The character codes that the other rivals may be hiding behind."""
    hidden: int
    """How many rivals it has not yet unmasked."""


def having_any(category: Category, values: Iterable[int]) -> int:
    return reduce(or_, (HAVING[category][value] for value in values), 0)


def values_in(solutions: int, category: Category) -> list[int]:
    """The places, or the codes, that occur in a set of solutions."""
    return [value for value, those in HAVING[category].items() if solutions & those]


def answering(level: int, place: int, codes: Codes, answer: str) -> int:
    """The solutions that would give this answer to this claim."""
    right = [HAVING[part][value] for part, value in zip(CATEGORIES, (place, *codes), strict=True)]
    if level == 1:
        solutions = EVERYTHING
        for those, letter in zip(right, answer, strict=True):
            solutions &= those if letter == "Y" else EVERYTHING ^ those
        return solutions
    at_least = [EVERYTHING] + [0] * (len(right) + 1)
    for seen, those in enumerate(right, 1):
        for count in range(seen, 0, -1):
            at_least[count] |= at_least[count - 1] & those
    return at_least[answer.count("Y")] ^ at_least[answer.count("Y") + 1]


def inquiries(view: View) -> list[Inquiry]:
    """Every seat's inquiry, as far as the holder of this view can follow it."""
    own_codes: list[int | None] = [None] * view.seats
    if view.seat is not None and view.private is not None:
        own_codes[view.seat] = view.private.card.code("character", view.private.character)
    apart = [
        _inquiry(view.level, view.seats, tuple(t for t in view.turns if t.seat == seat), own_code)
        for seat, own_code in enumerate(own_codes)
    ]
    scenes = set(NUMBERS).intersection(*(values_in(each.solutions, "place") for each in apart))
    agreed = having_any("place", scenes)
    return [
        Inquiry(each.solutions & agreed, each.fetches, each.uncalled, each.hidden) for each in apart
    ]


@lru_cache(1024)
def _inquiry(level: int, seats: int, turns: tuple[Turn, ...], own_code: int | None) -> Inquiry:
    """A turn changes only one seat's, so the others' are remembered."""
    solutions, fetches, uncalled = EVERYTHING, {}, set(NUMBERS) - {own_code}
    for turn in turns:
        if turn.codes is not None:
            solutions &= answering(level, turn.place, turn.codes, turn.answer)
            uncalled.discard(turn.codes[0])
            if turn.summoned is not None:
                fetches[turn.codes[0]] = turn.summoned
    hidden = seats - 1 - len(fetches)
    innocent = {*fetches, *([own_code] if own_code else [])}
    if len(uncalled) == hidden:
        innocent |= uncalled
    solutions &= EVERYTHING ^ having_any("character", innocent)
    return Inquiry(solutions, fetches, frozenset(uncalled), hidden)
