"""How likely each letter is to be in a row of English, judged from the row as it is shown."""

from functools import lru_cache
from itertools import groupby

import numpy as np

from parlour.games.aclusl.bots.english import (
    EDGE,
    FREQUENCIES,
    UNKNOWN,
    Shares,
    fitting,
    neighbours,
)
from parlour.games.aclusl.bots.foreign import DECIMALS, VEILED_TAIL
from parlour.games.aclusl.rules.letters import ALPHABET, key_of
from parlour.games.aclusl.rules.rows import Row

UNLISTED = 0.03
"""The share of a puzzle's words that are taken to be in no word list, such as names."""

_CACHED = 4_096
_PLACES = np.arange(len(ALPHABET))

Shape = tuple[int, ...]


def english_chances(row: Row, absent: int, strength: int) -> list[float]:
    """For each letter from A to Z. No blank holds one of `absent`.

    Strength 1 goes by how common letters are, 2 by the letters beside each blank, and 3 by the
    words that fit. A Wizard's row does not show where words end, so there 3 can only do as 2.
    """
    missing = np.ones(len(ALPHABET))
    if strength == 1:
        shares = FREQUENCIES * _possible(absent)
        missing = (1 - shares / shares.sum()) ** (row.cells.count("") + VEILED_TAIL * row.veiled)
    else:
        for shape in _shapes(row):
            missing *= 1 - _in_word(shape, absent, strength > 2 and not row.veiled)
    # Rounding keeps the order of equal chances the same on every processor.
    return [*(1 - missing).round(DECIMALS).tolist()]


@lru_cache(_CACHED)
def _shapes(row: Row) -> tuple[Shape, ...]:
    """Each run of letters that has a blank in it."""
    codes = [_code(cell) for cell in row.cells] + [UNKNOWN] * (VEILED_TAIL * row.veiled)
    runs = (tuple(run) for _, run in groupby(codes, EDGE.__eq__))
    return tuple(shape for shape in runs if UNKNOWN in shape)


def _code(cell: str) -> int:
    if not cell:
        return UNKNOWN
    key = key_of(cell)
    return EDGE if key is None else ALPHABET.index(key)


@lru_cache(_CACHED)
def _possible(absent: int) -> Shares:
    return np.where(absent >> _PLACES & 1, 0.0, 1.0)


def _in_word(shape: Shape, absent: int, by_list: bool) -> Shares:
    """A word is one of the listed ones that fit, or else one that merely looks like English."""
    chance, plausibility = _by_neighbours(shape, _possible(absent))
    if not by_list:
        return chance
    share, having = fitting(shape, absent)
    unlisted = UNLISTED * plausibility
    return (having + unlisted * chance) / (share + unlisted)


def _by_neighbours(shape: Shape, possible: Shares) -> tuple[Shares, float]:
    """The chance of each letter in the word's blanks, and that any word would have this shape."""
    padded = (EDGE, *shape, EDGE)
    blanks = [place for place, code in enumerate(shape) if code == UNKNOWN]
    left, right = [padded[place] for place in blanks], [padded[place + 2] for place in blanks]
    shares = neighbours()[left, right] * possible
    room = shares.sum(axis=1, keepdims=True)
    plausibility = float(room.prod())
    for place, code in enumerate(shape):
        if code != UNKNOWN:
            plausibility *= float(neighbours()[padded[place], UNKNOWN, code])
    return 1 - (1 - shares / room).prod(axis=0), plausibility
