"""One hour's step back along a pass, for many nights at once, whatever their colourings.

A placing is undone one party's move at a time, the last party's first. The party can have come from
only a few places, and one of them is drawn by the weight that the pass gave it.
"""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import accumulate, pairwise
from math import prod

import numpy as np
from msgspec import Struct

from parlour.games.diamond.rules.odds.placings import (
    COLOURINGS,
    SETS,
    Floats,
    Ints,
    placings,
    prior,
)
from parlour.games.diamond.rules.odds.sweeps import Stop, move_party

Moves = tuple[Floats, ...]


class Walkers(Struct, frozen=True):
    """Nights that are to be taken back an hour, along the last axis."""

    colouring: Ints
    """At the hour that they are taken back to."""
    thieves: Ints
    placing: Ints
    draws: Floats
    """A row for each party."""


class Ways(Struct, frozen=True):
    """How a party can have come to its places: a row for each way, and a column for each place."""

    origins: Ints
    """What the place that it came from adds to the number of a placing."""
    chances: Floats
    """Zeros fill up a column that has fewer ways than the most."""
    places: Ints
    """By colouring, how many columns there are."""
    first: Ints
    """By colouring, the first of them."""

    def find(self, colouring: Ints, placing: Ints) -> tuple[Ints, Ints]:
        """The column for each placing, and the part of its number that is the other parties'."""
        rest, place = np.divmod(placing, self.places[colouring])
        return self.first[colouring] + place, rest

    def draw(self, column: Ints, weights: Floats | int, draws: Floats) -> Ints:
        """An origin for each column, by its chance and its weight."""
        ladder = self.chances.take(column, axis=1)
        ladder *= weights
        for below, rung in pairwise(ladder):  # Down columns, `cumsum` takes three times as long.
            rung += below
        way = np.add.reduce(ladder <= draws * ladder[-1], dtype=np.uint8)
        origins: Ints = self.origins[way, column]
        return origins


def retrace(stops: Mapping[int, Stop], hour: int, forward: bool, walkers: Walkers) -> Ints:
    """Where each was at `hour`. `stops` has the pass at that hour, by its colouring then."""
    if not any(stop.has_heard for stop in stops.values()):
        return _unheard(_ways_by_prior(hour) if forward else _ways(forward), walkers)
    colouring, placing, swept = walkers.colouring, walkers.placing, np.array(list(stops))
    row_of = np.zeros((SETS, SETS), dtype=np.intp)
    row_of[swept] = [stop.after.row_of for stop in stops.values()]
    row = row_of[colouring, walkers.thieves]
    which = np.zeros(SETS, dtype=np.intp)
    which[swept] = range(len(swept))
    which = which[colouring]

    stages = list(zip(*map(_stages, stops.values()), strict=True))
    for stage, ways, draws in zip(stages[::-1], _ways(forward), walkers.draws, strict=True):
        # The weights of all the colourings are laid end to end.
        starts = np.array([0, *accumulate(weights.size for weights in stage)])
        widths = np.array([weights.shape[1] for weights in stage])
        column, rest = ways.find(colouring, placing)
        index = ways.origins.take(column, axis=1)
        index += starts[which] + row * widths[which] + rest
        placing = ways.draw(column, np.concatenate(stage, axis=None).take(index), draws) + rest
    return placing


def _stages(stop: Stop) -> list[Floats]:
    """The weights before each party's move."""
    return list(accumulate(stop.moves[:-1], move_party, initial=stop.after.weights))


def _unheard(parties: Sequence[Ways], walkers: Walkers) -> Ints:
    """Until a pass meets a clue the parties are independent, so it has nothing to add."""
    placing = walkers.placing
    for ways, draws in zip(parties, walkers.draws, strict=True):
        column, rest = ways.find(walkers.colouring, placing)
        placing = ways.draw(column, 1, draws) + rest
    return placing


@cache
def _ways(forward: bool) -> list[Ways]:
    return _undoing([each.onward if forward else each.back for each in map(placings, COLOURINGS)])


@cache
def _ways_by_prior(hour: int) -> list[Ways]:
    """Forward, and weighted by where each party is at `hour` before anything is known."""
    weighted = []
    for colouring in COLOURINGS:
        moves = placings(colouring).onward
        crowd = prior(colouring, hour).reshape([len(move) for move in moves])
        by_party = (crowd[:, 0, 0], crowd[0, :, 0], crowd[0, 0, :])
        weighted.append(tuple(m * own[:, None] for m, own in zip(moves, by_party, strict=True)))
    return _undoing(weighted)


def _undoing(by_colouring: Sequence[Moves]) -> list[Ways]:
    """The ways of each party, the last first."""
    return [_ways_of(party, by_colouring) for party in reversed(range(len(by_colouring[0])))]


def _ways_of(party: int, by_colouring: Sequence[Moves]) -> Ways:
    most = max(np.count_nonzero(moves[party], axis=0).max() for moves in by_colouring)
    origins, chances = [], []
    for moves in by_colouring:
        have_moved, yet_to_move = moves[:party], moves[party + 1 :]
        rests = prod(move.shape[1] for move in have_moved) * prod(map(len, yet_to_move))
        possible_first = np.argsort(moves[party] == 0, axis=0, kind="stable")[:most]
        origins.append(possible_first * rests)
        chances.append(np.take_along_axis(moves[party], possible_first, axis=0))
    places = np.array([moves[party].shape[1] for moves in by_colouring])
    return Ways(np.hstack(origins), np.hstack(chances), places, places.cumsum() - places)
