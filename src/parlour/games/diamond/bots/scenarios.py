"""Whole nights that fit a sheet, drawn at random from the exact odds."""

from collections.abc import Iterator, Mapping
from functools import cache
from hashlib import shake_128

import numpy as np
from msgspec import Struct

from parlour.games.diamond.bots.retracing import Walkers, retrace
from parlour.games.diamond.rules.museum import HOURS
from parlour.games.diamond.rules.odds.evidence import Evidence
from parlour.games.diamond.rules.odds.placings import (
    COLOURINGS,
    SETS,
    Floats,
    Ints,
    Shorts,
    Thefts,
    colouring_at,
    distinct,
    placings,
)
from parlour.games.diamond.rules.odds.sweeps import Passes, open_thefts, sweep

_BATCH_BYTES = 6 * 2**20
"""Colourings are retraced together, which is quicker, until their passes hold this much."""


class Scenarios(Struct, frozen=True):
    """Nights along the last axis. Their `weight`s sum to 1."""

    thieves: Ints
    hour: Ints
    weight: Floats
    sights: Shorts
    """What each suspect would truly say of each hour."""


class Plots(Struct, frozen=True):
    """What is drawn of each night before anybody is placed. The first colourings are in order."""

    colouring: Ints
    thieves: Ints
    hour: Ints
    draws: Floats
    """By hour and party."""

    def of(self, first: int, last: int) -> "Plots":
        """Those whose colourings run from `first` to `last`."""
        own = slice(*self.colouring.searchsorted([first, last + 1]))
        return Plots(self.colouring[own], self.thieves[own], self.hour[own], self.draws[..., own])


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

    plots = Plots(colourings, thieves, hours, draws)
    placed = np.hstack([_placed(evidence, batch, plots) for batch in _batches(evidence, plots)])
    sights, starts = _every_sight()
    placed += [starts[colouring_at(colourings, hour)] for hour in range(len(HOURS))]
    weight = 1 / boost[thieves, hours]
    return Scenarios(thieves, hours, weight / weight.sum(), sights.take(placed, axis=1))


def _batches(evidence: Evidence, plots: Plots) -> Iterator[dict[int, Passes]]:
    """The passes that these nights need, by first colouring, some at a time."""
    batch, held = {}, 0
    for colouring in distinct(plots.colouring):
        own = plots.of(colouring, colouring)
        meeting = range(own.hour.min(), own.hour.max() + 1)
        passes = sweep(evidence, colouring, distinct(own.thieves), range(len(HOURS)), meeting)
        batch[colouring], held = passes, held + passes.size()
        if held > _BATCH_BYTES or colouring == plots.colouring[-1]:
            yield batch
            batch, held = {}, 0


def _placed(evidence: Evidence, batch: Mapping[int, Passes], plots: Plots) -> Ints:
    """Each night's placing at each hour: first at its theft, then outward along the two passes."""
    plots = plots.of(min(batch), max(batch))
    placed = np.empty((len(HOURS), len(plots.hour)), dtype=np.intp)
    for colouring, passes in batch.items():
        own = np.flatnonzero(plots.colouring == colouring)
        hours = plots.hour[own]
        for hour in distinct(hours):
            now, thefts = own[hours == hour], open_thefts(evidence, colouring, hour)
            draws = plots.draws[hour, 0][now]
            placed[hour][now] = _scene(passes, hour, thefts, plots.thieves[now], draws)

    def step(came: int, hour: int, on: Ints) -> None:
        forward, stops = hour < came, {}
        for colouring, passes in batch.items():
            if came in (way := passes.forward if forward else passes.backward):
                stops[colouring_at(colouring, hour)] = way[hour]
        then, draws = colouring_at(plots.colouring[on], hour), plots.draws[hour].take(on, axis=1)
        walkers = Walkers(then, plots.thieves[on], placed[came][on], draws)
        placed[hour][on] = retrace(stops, hour, forward, walkers)

    for came in range(plots.hour.max(), 0, -1):
        step(came, came - 1, np.flatnonzero(plots.hour >= came))
    for came in range(plots.hour.min(), len(HOURS) - 1):
        step(came, came + 1, np.flatnonzero(plots.hour <= came))
    return placed


def _scene(passes: Passes, hour: int, thefts: Thefts, thieves: Ints, draws: Floats) -> Ints:
    """A placing at the hour of the theft for each of `thieves`."""
    is_drawn = np.bincount(thieves, minlength=SETS) > 0
    wanted = is_drawn[thefts.thieves]
    sets, placing = thefts.thieves[wanted], thefts.placing[wanted]
    weight = passes.weight(hour, sets, placing)
    # The pairs come set by set. Each set's weights are scaled to fill one unit of the ladder.
    ladder = (weight / np.bincount(sets, weight)[sets]).cumsum()
    return placing[ladder.searchsorted(is_drawn.nonzero()[0].searchsorted(thieves) + draws)]


@cache
def _every_sight() -> tuple[Shorts, Ints]:
    """The `sights` of all the colourings end to end, and where those of each begin."""
    sights = [placings(colouring).sights for colouring in COLOURINGS]
    sizes = np.array([each.shape[1] for each in sights])
    return np.hstack(sights).astype(np.int16), sizes.cumsum() - sizes
