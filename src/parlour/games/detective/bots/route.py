"""Level 1, solved exactly: the way round the ring that gives the best chance of winning in time.

On level 1 each part of a claim is answered by itself. The best call is therefore always a
character, a weapon and a motive that are still possible, and only the place is a real decision.
A position is the turns left, how many of each of the three are left, and which places are left,
counted from where the piece stands. Its worth is the average, over the next throw, of the best
move. All 512 sets of places are worked out at once, in whole numbers.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import prod

import numpy as np
from numpy.typing import NDArray

from parlour.games.detective.rules.ring import DIE, SQUARES, distance

CERTAIN = 1 << 40
"""The worth of a sure win."""

NO_HURRY = 1000
"""Patience is what a win keeps of its worth for each turn that it is put off, in thousandths."""

Worths = NDArray[np.int64]
Left = tuple[int, ...]
"""How many characters, weapons and motives are still possible."""

# In a set of places, bit k is the place k squares ahead, so bit 0 is the piece's own square.
_SETS = np.arange(1 << SQUARES)
_HERE = 1
_AFTER_MOVING = np.array(
    [(_SETS >> squares | _SETS << SQUARES - squares) % len(_SETS) for squares in range(1, DIE + 1)]
)
_SIZES = np.maximum(np.bitwise_count(_SETS).astype(np.int64), 1)


def claim_worth(place: int, scenes: Iterable[int], left: Left, turns: int, patience: int) -> int:
    """The worth of claiming at `place`, with `turns` to go counting this one."""
    return int(_claiming(turns, tuple(sorted(left)), patience)[_seen_from(place, scenes)])


def winning_chance(place: int, scenes: Iterable[int], left: Left, turns: int) -> float:
    """The chance that the best play wins in time, for a lone player who has yet to throw."""
    return int(_throwing(turns, tuple(sorted(left)), NO_HURRY)[_seen_from(place, scenes)]) / CERTAIN


def _seen_from(place: int, scenes: Iterable[int]) -> int:
    return sum(1 << distance(place, scene) % SQUARES for scene in scenes)


@lru_cache(maxsize=2048)
def _throwing(turns: int, left: Left, patience: int) -> Worths:
    """For each set of places, the worth of a turn that is about to begin."""
    if turns == 0:
        return np.zeros(len(_SETS), np.int64)
    best_by_throw = np.maximum.accumulate(_claiming(turns, left, patience)[_AFTER_MOVING])
    worths: Worths = best_by_throw.sum(axis=0) // DIE
    return worths


@lru_cache(maxsize=2048)
def _claiming(turns: int, left: Left, patience: int) -> Worths:
    """For each set of places, the worth of a claim where the piece stands."""
    # Each part is right in one case, which settles it, and wrong in all the others.
    fates = [[(1, 1), (count - 1, count - 1)] if count > 1 else [(1, 1)] for count in left]
    later = [
        prod(cases for cases, _ in fate)
        * _throwing(turns - 1, tuple(sorted(count for _, count in fate)), patience)
        for fate in product(*fates)
    ]
    all_right, any_answer = later[0], np.sum(later, axis=0)
    elsewhere = any_answer * patience // NO_HURRY
    at_the_scene = CERTAIN + (any_answer[_HERE] - all_right[_HERE]) * patience // NO_HURRY
    trying = (at_the_scene + (_SIZES - 1) * elsewhere[_SETS & ~_HERE]) // _SIZES
    worths: Worths = np.where(_SETS & _HERE, trying, elsewhere) // prod(left)
    return worths
