"""The forward and backward passes over the placings of one colouring.

A pass depends on who the thieves are only through the guilt of the speakers that it has met so
far. So the sets of thieves start on one shared row, which splits as each new speaker is met.
"""

from collections.abc import Collection
from functools import cache, reduce

import numpy as np
from msgspec import Struct

from parlour.games.diamond.rules.odds.evidence import Evidence
from parlour.games.diamond.rules.odds.placings import (
    SETS,
    Floats,
    Ints,
    Thefts,
    colouring_at,
    placings,
    prior,
    thefts,
)

# A pass makes and drops a few megabytes. glibc hands that back to the system after each colouring
# and faults it in again for the next, which doubles the time, unless it has once freed a larger
# block. This is that block. It is never touched, so elsewhere it costs nothing.
np.empty(8 * 2**20, dtype=np.uint8)

_ONE_ROW = np.zeros(SETS, dtype=np.intp)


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
    has_heard: bool
    """Whether it has met a clue yet, this hour's included."""


class Passes(Struct, frozen=True):
    """Each pass by hour. They overlap in the hours of their meeting, and go no further."""

    forward: dict[int, Stop]
    backward: dict[int, Stop]

    def size(self) -> int:
        """About how many bytes they hold."""
        stops = (*self.forward.values(), *self.backward.values())
        return sum(stop.after.weights.nbytes for stop in stops if stop.has_heard)

    def weight(self, hour: int, thieves: Ints, placing: Ints) -> Floats:
        """The chance of the sheet and each placing at `hour`, but for the thieves' own factor."""
        so_far, to_come = self.forward[hour].after, self.backward[hour].before
        return so_far.at(thieves, placing) * to_come.at(thieves, placing)


def open_thefts(evidence: Evidence, colouring: int, hour: int) -> Thefts:
    """The thefts at `hour`, less those that somebody's answer about that hour rules out."""
    now = colouring_at(colouring, hour)
    left = thefts(now, evidence.diamond_room)
    for clue in evidence.clues[hour]:
        sights = placings(now).sights[clue.speaker].take(left.placing)
        left = left.only(np.flatnonzero(clue.even.take(sights) > 0))
    return left


def sweep(
    evidence: Evidence, colouring: int, sets: Collection[int], span: range, meeting: range
) -> Passes:
    """Both passes for these sets of thieves, from the ends of a `span` that holds every clue."""
    return Passes(
        _one_way(evidence, colouring, sets, range(span[0], meeting[-1] + 1)),
        _one_way(evidence, colouring, sets, range(span[-1], meeting[0] - 1, -1)),
    )


def _one_way(
    evidence: Evidence, colouring: int, sets: Collection[int], hours: range
) -> dict[int, Stop]:
    has_heard, met, guilty = False, 0, np.zeros(1, dtype=np.intp)
    stops: dict[int, Stop] = {}
    for hour in hours:
        now = colouring_at(colouring, hour)
        if has_heard:
            last = stops[hour - hours.step]
            before = Layer(reduce(move_party, last.moves, last.after.weights), last.after.row_of)
        else:
            before = Layer(prior(now, hour) if hours.step > 0 else _ones(now), _ONE_ROW)
        layer, here = before, placings(now)
        for clue in evidence.clues[hour]:
            has_heard, sights = True, here.sights[clue.speaker]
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
        stops[hour] = Stop(before, layer, moves, has_heard)
    return stops


@cache
def _ones(colouring: int) -> Floats:
    """Where a backward pass begins: with nothing to come, every placing fits."""
    return np.ones_like(prior(colouring, 0))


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
