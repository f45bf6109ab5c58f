"""How many more turns a level 2 case should take, judged from a few measures of what is left.

The number of solutions is not enough. Six that differ only in the weapon must be tried one by
one, while six that differ in every part fall to a claim or two; and a solved case is not won until
the piece has reached the scene. So the estimate is a weighted sum of `measures`, with weights
that slide with the size of the case. `fitting` finds the weights by self-play.
"""

import numpy as np
from numpy.typing import NDArray

from parlour.games.detective.bots.splits import Grid
from parlour.games.detective.rules.ring import DIE, SQUARES

Reals = NDArray[np.float64]

SIZES = (0.0, 1.0, 2.5, 5.0, 8.0, 11.5)
"""The sizes of case, as powers of two, for which `WEIGHTS` has a column."""

# fmt: off
WEIGHTS = {
    "constant":          ( 0.000, -0.460,  2.302,  3.952,  6.734,  6.286),
    "slowest code":      ( 0.000,  0.373,  0.507,  0.373,  0.251,  0.073),
    "slowest part":      ( 0.000, -0.082,  0.404,  0.779,  0.835,  0.653),
    "wrong codes":       ( 0.000,  0.880, -0.020, -0.317, -0.238,  0.350),
    "wrong places":      ( 0.000,  0.740, -0.079, -0.655, -0.576,  0.253),
    "doubt of codes":    ( 0.000, -0.495, -0.270, -0.140, -0.192, -0.850),
    "doubt of place":    ( 0.000, -0.499, -0.127,  0.048, -0.067,  0.556),
    "journey":           ( 0.500,  1.025,  0.183, -0.027, -0.253,  1.503),
    "journey if ready":  ( 0.500,  0.175,  0.234,  0.645, -0.004,  2.827),
    "journey if lost":   ( 0.000,  0.049, -0.092,  0.013,  0.033, -0.442),
    "place in reach":    ( 0.000,  1.605,  0.413,  0.054, -0.561,  1.672),
}
# fmt: on
FITTED = np.array(list(WEIGHTS.values()))


def _journeys() -> Reals:
    """The mean number of turns that it takes to land 1 to 9 squares ahead."""
    turns: list[float] = []
    for _ in range(SQUARES):
        turns.append(1 + sum(turns[-DIE:]) / DIE)
    return np.array(turns)


_JOURNEYS = _journeys()


def measures(tallies: Grid) -> Reals:
    """The measures that `WEIGHTS` names, for any number of cases.

    `tallies[..., part, value]` is the weight of the solutions with that value for that part.
    Places are listed from one square ahead of the piece round to its own.
    """
    chances = tallies / np.maximum(tallies.sum(-1, keepdims=True), 1)
    places = chances[..., 0, :]
    # Were each part tried from its likeliest value down: the chance that so many tries find it.
    found = np.sort(chances)[..., ::-1].cumsum(-1)
    codes_found = found[..., 1, :] * found[..., 2, :] * found[..., 3, :]
    wrong_tries = (1 - found).sum(-1)
    doubt = -(chances * np.log2(np.where(tallies > 0, chances, 1))).sum(-1)
    journey = (places * _JOURNEYS).sum(-1)
    by_name = {
        "constant": np.ones_like(journey),
        "slowest code": (1 - codes_found).sum(-1),
        "slowest part": (1 - codes_found * found[..., 0, :]).sum(-1),
        "wrong codes": wrong_tries[..., 1:].sum(-1),
        "wrong places": wrong_tries[..., 0],
        "doubt of codes": doubt[..., 1:].sum(-1),
        "doubt of place": doubt[..., 0],
        "journey": journey,
        "journey if ready": journey * codes_found[..., 0],
        "journey if lost": journey * wrong_tries[..., 0],
        "place in reach": np.maximum.accumulate(places[..., :DIE], axis=-1).mean(-1),
    }
    return np.stack([by_name[name] for name in WEIGHTS], axis=-1)


def blend(solutions: Grid) -> Reals:
    """How much each of the `SIZES` counts, for cases with so many solutions."""
    size = np.log2(np.maximum(solutions, 1))
    return np.stack([np.interp(size, SIZES, only) for only in np.eye(len(SIZES))], axis=-1)
