"""The forward and backward passes over the placings of one colouring.

A pass depends on who the thieves are only through the guilt of the speakers that it has met so
far. So the sets of thieves start on one shared row, which splits as each new speaker is met.
"""

from collections.abc import Sequence
from functools import reduce

import numpy as np
from msgspec import Struct

from parlour.games.diamond.rules.odds.evidence import Evidence
from parlour.games.diamond.rules.odds.placings import (
    SETS,
    Floats,
    Ints,
    colouring_at,
    placings,
    prior,
    thefts,
)

# A pass makes and drops a few megabytes. glibc hands that back to the system after each colouring
# and faults it in again for the next, which doubles the time, unless it has once freed a larger
# block. This is that block. It is never touched, so elsewhere it costs nothing.
np.empty(8 * 2**20, dtype=np.uint8)


class Layer(Struct, frozen=True):
    """A weight for each placing, in rows. `row_of` gives each swept set of thieves its row."""

    weights: Floats
    row_of: Ints

    def at(self, thieves: Ints, placing: Ints) -> Floats:
        if len(self.weights) == 1:
            return self.weights.take(placing)
        index: Ints = self.row_of[thieves] * self.weights.shape[1] + placing
        return self.weights.take(index)


class Stop(Struct, frozen=True):
    """A pass at one hour: its weights before and after that hour's clues, and its way on."""

    before: Layer
    after: Layer
    moves: tuple[Floats, ...]


class Passes(Struct, frozen=True):
    """Each pass by hour. They overlap in the hours of their meeting, and go no further."""

    forward: dict[int, Stop]
    backward: dict[int, Stop]

    def weight(self, hour: int, thieves: Ints, placing: Ints) -> Floats:
        """The chance of the sheet and each placing at `hour`, but for the thieves' own factor."""
        so_far, to_come = self.forward[hour].after, self.backward[hour].before
        return so_far.at(thieves, placing) * to_come.at(thieves, placing)


def open_thefts(evidence: Evidence, colouring: int, hour: int) -> tuple[Ints, Ints]:
    """The pairs of thieves and placing at `hour` that the clues about that hour allow."""
    now = colouring_at(colouring, hour)
    thieves, placing = thefts(now, evidence.diamond_room)
    for clue in evidence.clues[hour]:
        sights = placings(now).sights[clue.speaker][placing]
        allowed = clue.by_guilt[thieves >> clue.speaker & 1, sights] > 0
        thieves, placing = thieves[allowed], placing[allowed]
    return thieves, placing


def sweep(
    evidence: Evidence, colouring: int, sets: Sequence[int], span: range, meeting: range
) -> Passes:
    """Both passes for these sets of thieves, from the ends of a `span` that holds every clue."""
    first = prior(colouring_at(colouring, span[0]), span[0])
    last = np.ones_like(prior(colouring_at(colouring, span[-1]), span[-1]))
    return Passes(
        _one_way(evidence, colouring, sets, first, range(span[0], meeting[-1] + 1)),
        _one_way(evidence, colouring, sets, last, range(span[-1], meeting[0] - 1, -1)),
    )


def _one_way(
    evidence: Evidence, colouring: int, sets: Sequence[int], start: Floats, hours: range
) -> dict[int, Stop]:
    layer = Layer(start, np.zeros(SETS, dtype=np.intp))
    met, guilty = 0, np.zeros(1, dtype=np.intp)
    moves: tuple[Floats, ...] = ()
    stops = {}
    for hour in hours:
        before = Layer(reduce(move_party, moves, layer.weights), layer.row_of)
        layer, here = before, placings(colouring_at(colouring, hour))
        for clue in evidence.clues[hour]:
            sights = here.sights[clue.speaker]
            if clue.splits[colouring]:
                if not met >> clue.speaker & 1:
                    met |= 1 << clue.speaker
                    guilty = np.array(sorted({thieves & met for thieves in sets}))
                    layer = _split(layer, guilty, met)
                fit = clue.by_guilt.take(sights, axis=1)[guilty >> clue.speaker & 1]
            else:
                fit = clue.even.take(sights)
            layer = Layer(layer.weights * fit, layer.row_of)
        moves = here.onward if hours.step > 0 else here.back
        stops[hour] = Stop(before, layer, moves)
    return stops


def _split(layer: Layer, guilty: Ints, met: int) -> Layer:
    """A row for each of `guilty`, which are the thieves among the speakers `met`, in order."""
    row_of = np.zeros(SETS, dtype=np.intp)
    row_of[guilty] = np.arange(len(guilty))
    return Layer(layer.weights[layer.row_of[guilty]], row_of[np.arange(SETS) & met])


def move_party(weights: Floats, moves: Floats) -> Floats:
    """Move the party at the front of the placing's number, and leave it at the back.

    So after an hour's moves the parties are in order again, and nothing was copied to turn them.
    """
    rows = len(weights)
    return (weights.reshape(rows, len(moves), -1).swapaxes(1, 2) @ moves).reshape(rows, -1)
