"""How every level 2 claim would split the solutions that are left, all 6,561 claims at once.

Comparing each claim with each solution would take 43 million steps. Instead the comparison is
made one part at a time: along an axis, the solutions that match a claim's value are those in its
own cell, and those that miss are the rest of the row. That takes a few passes over the grid.
"""

import numpy as np
from numpy.typing import NDArray

from parlour.games.detective.rules.deduction import SIZE

Grid = NDArray[np.int64]
"""A weight for each solution, by place and the three codes, each counted from 0."""

SHAPE = (9, 9, 9, 9)
ANSWERS = 4
"""Those that leave the case open: none, one, two or three right."""


def grid(solutions: int) -> Grid:
    """A set of solutions as ones and zeros."""
    packed = np.frombuffer(solutions.to_bytes((SIZE + 7) // 8, "little"), np.uint8)
    return np.unpackbits(packed, count=SIZE, bitorder="little").reshape(SHAPE).astype(np.int64)


def by_other_parts(weights: Grid, kept: int) -> Grid:
    """The weight of the solutions that match a claim in so many of the parts besides `kept`.

    The first index is that number. On the axis `kept`, the index is the solution's own value;
    on the other three it is the claim's.
    """
    layers = weights[np.newaxis]
    for axis in range(1, layers.ndim):
        if axis - 1 != kept:
            grown = np.zeros((len(layers) + 1, *SHAPE), np.int64)
            np.subtract(layers.sum(axis, keepdims=True), layers, out=grown[:-1])
            grown[1:] += layers
            layers = grown
    return layers


def by_answer(by_place: Grid) -> Grid:
    """From `by_other_parts(weights, 0)`: the weight behind each of the `ANSWERS` to each claim."""
    totals: Grid = by_place.sum(1, keepdims=True) - by_place
    totals[1:] += by_place[:-1]
    return totals
