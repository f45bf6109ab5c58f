"""Whole nights that fit a sheet, drawn at random from the exact odds."""

from functools import cache
from hashlib import shake_128
from itertools import accumulate

import numpy as np
from msgspec import Struct

from parlour.games.diamond.rules.museum import HOURS, SUSPECTS
from parlour.games.diamond.rules.odds.evidence import Evidence
from parlour.games.diamond.rules.odds.placings import SETS, Floats, Ints, colouring_at, placings
from parlour.games.diamond.rules.odds.sweeps import Passes, Stop, move_party, open_thefts, sweep


class Scenarios(Struct, frozen=True):
    """Nights along the last axis. Their `weight`s sum to 1."""

    thieves: Ints
    hour: Ints
    weight: Floats
    sights: Ints
    """What each suspect would truly say of each hour."""


@cache
def fixed_draws(label: str, *shape: int) -> Floats:
    """Numbers that pass for uniform between 0 and 1, and are the same on every machine."""
    data = shake_128(label.encode()).digest(4 * int(np.prod(shape)))
    return np.asarray((np.frombuffer(data, "<u4").reshape(shape) + 0.5) / 2**32)


def imagine(evidence: Evidence, chances: Floats, count: int) -> Scenarios:
    """`count` nights, the same ones whenever the sheet is the same.

    Solutions are drawn by the square root of their odds and weighted to match, so that a
    favourite's last few rivals, which the next question has to test, are well represented.
    """
    solutions = chances.sum(axis=0)
    boost = np.divide(1, np.sqrt(solutions), out=np.zeros_like(solutions), where=solutions > 0)
    ladder = (chances * boost).cumsum()
    draws = fixed_draws("nights", len(HOURS), 3, count)
    rungs = ladder.searchsorted((np.arange(count) + draws[0, 0, 0]) / count * ladder[-1])
    colourings, thieves, hours = np.unravel_index(rungs, chances.shape)

    sights = np.empty((len(SUSPECTS), len(HOURS), count), dtype=np.intp)
    for colouring in np.unique(colourings).tolist():
        own = slice(*colourings.searchsorted([colouring, colouring + 1]))
        placed = _nights(evidence, colouring, thieves[own], hours[own], draws[..., own])
        for hour, placing in enumerate(placed):
            sights[:, hour, own] = placings(colouring_at(colouring, hour)).sights[:, placing]
    weight = 1 / boost[thieves, hours]
    return Scenarios(thieves, hours, weight / weight.sum(), sights)


def _nights(evidence: Evidence, colouring: int, thieves: Ints, hours: Ints, draws: Floats) -> Ints:
    """Each night's placing at each hour: first at its theft, then outward along the two passes."""
    sets, first, last = np.unique(thieves).tolist(), int(hours.min()), int(hours.max())
    passes = sweep(evidence, colouring, sets, range(len(HOURS)), range(first, last + 1))
    placed = np.empty((len(HOURS), len(thieves)), dtype=np.intp)
    for hour in np.unique(hours).tolist():
        now = np.flatnonzero(hours == hour)
        pairs = open_thefts(evidence, colouring, hour)
        placed[hour, now] = _scene(passes, hour, pairs, thieves[now], draws[hour, 0, now])
    for hour in range(last - 1, -1, -1):
        on = np.flatnonzero(hours > hour)
        stop = passes.forward[hour]
        placed[hour, on] = _retrace(stop, thieves[on], placed[hour + 1, on], draws[hour][:, on])
    for hour in range(first + 1, len(HOURS)):
        on = np.flatnonzero(hours < hour)
        stop = passes.backward[hour]
        placed[hour, on] = _retrace(stop, thieves[on], placed[hour - 1, on], draws[hour][:, on])
    return placed


def _scene(
    passes: Passes, hour: int, pairs: tuple[Ints, Ints], thieves: Ints, draws: Floats
) -> Ints:
    """A placing at the hour of the theft for each of `thieves`."""
    wanted = np.bincount(thieves, minlength=SETS)[pairs[0]] > 0
    sets, placing = pairs[0][wanted], pairs[1][wanted]
    weight = passes.weight(hour, sets, placing)
    # The pairs come set by set. Each set's weights are scaled to fill one unit of the ladder.
    ladder = (weight / np.bincount(sets, weight)[sets]).cumsum()
    return placing[ladder.searchsorted(np.unique(thieves).searchsorted(thieves) + draws)]


def _retrace(stop: Stop, thieves: Ints, placing: Ints, draws: Floats) -> Ints:
    """From where at `stop` a pass came to each placing, undoing one party's move at a time."""
    rows = stop.after.row_of[thieves]
    stages = list(accumulate(stop.moves[:-1], move_party, initial=stop.after.weights))
    for weights, moves, draw in zip(stages[::-1], stop.moves[::-1], draws, strict=True):
        origins, arrivals = moves.shape
        rests = weights.shape[1] // origins
        rest = placing // arrivals
        by_origin = weights.reshape(-1, origins, rests).swapaxes(0, 1).reshape(origins, -1)
        ladder = by_origin.take(rows * rests + rest, axis=1)
        ladder *= moves.take(placing - rest * arrivals, axis=1)
        ladder = ladder.cumsum(axis=0)
        placing = (ladder <= draw * ladder[-1]).sum(axis=0) * rests + rest
    return placing
