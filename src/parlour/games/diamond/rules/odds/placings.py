"""Every way to place five suspects in nine rooms, sorted by colour.

Colour the plan like a chessboard: every door joins a dark room to a light one, so a walk changes
colour each hour. A *colouring* says which colour each suspect is on, one bit a suspect. It fixes
the colouring of every other hour, so the 9^5 placings fall into 32 groups that never mix, and
most answers rule out many groups whole.

The tables here depend on the plan alone. Rooms, hours and suspects are counted from 0, and a set
of suspects is a number with one bit for each.
"""

from collections.abc import Iterable
from functools import cache, reduce
from itertools import product
from typing import TypeVar

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from parlour.games.diamond.rules.answers import PLACES, place
from parlour.games.diamond.rules.museum import HOURS, NEXT_DOOR, ROOMS, SUSPECTS

Floats = NDArray[np.float64]
Ints = NDArray[np.intp]
Shorts = NDArray[np.int16]
Colourings = TypeVar("Colourings", int, Ints)

SETS = 2 ** len(SUSPECTS)
COLOURINGS = range(SETS)
COMPANIES = len(PLACES) ** (len(SUSPECTS) - 1)
"""The ways in which a speaker can place the four others: 81, numbered in base three."""

_PARTIES = ((0, 1), (2,), (3, 4))
"""Suspects walk independently, so an hour's moves are made a party at a time. With these parties
no matrix is over 25 by 25: big enough to be quick, too small for BLAS to start threads."""

_ROOMS_OF_COLOUR = (np.arange(0, len(ROOMS), 2), np.arange(1, len(ROOMS), 2))
STEP = np.array([[(to in NEXT_DOOR[at]) / len(NEXT_DOOR[at]) for to in ROOMS] for at in ROOMS])
"""The chance of walking from each room to each."""
CROWD = np.array([np.linalg.matrix_power(STEP, hour).sum(axis=0) for hour in range(len(HOURS))])
"""By hour and room: nine times the chance that a suspect is there, before anything is known."""
_PLACE = np.array([[place(room, other) for other in ROOMS] for room in ROOMS])


class Placings(Struct, frozen=True):
    """The placings of one colouring, from 1,024 to 3,125 of them, numbered along the last axis."""

    sights: Ints
    """What each suspect would truly say, as room × `COMPANIES` + company."""
    onward: tuple[Floats, ...]
    """For each party, the chance of going from each place here to each place an hour later."""
    back: tuple[Floats, ...]
    """For each party, the chance of having come to each place here from each an hour earlier."""


class Thefts(Struct, frozen=True):
    """Sets of thieves, each paired with every placing that has them all in the diamond's room."""

    thieves: Ints
    placing: Ints
    sets: frozenset[int]
    """Each of `thieves` once."""

    def only(self, pairs: Ints) -> "Thefts":
        thieves = self.thieves.take(pairs)
        return Thefts(thieves, self.placing.take(pairs), frozenset(distinct(thieves)))


def distinct(numbers: Ints) -> list[int]:
    """Each of some small numbers once, in order. `np.unique` takes several times as long."""
    found: list[int] = np.bincount(numbers).nonzero()[0].tolist()
    return found


def colouring_at(first: Colourings, hour: int) -> Colourings:
    """The colouring at `hour` of a night that began with the colouring `first`."""
    return first ^ (SETS - 1) if hour % 2 else first


def members(suspects: int) -> tuple[str, ...]:
    return tuple(name for bit, name in enumerate(SUSPECTS) if suspects >> bit & 1)


def set_of(suspects: Iterable[str]) -> int:
    return sum(1 << SUSPECTS.index(suspect) for suspect in suspects)


def rooms_of(colouring: int) -> list[Ints]:
    """The rooms that are open to each suspect."""
    return [_ROOMS_OF_COLOUR[colouring >> suspect & 1] for suspect in range(len(SUSPECTS))]


@cache
def placings(colouring: int) -> Placings:
    here, there = rooms_of(colouring), rooms_of(colouring_at(colouring, 1))
    rooms = np.stack(np.meshgrid(*here, indexing="ij")).reshape(len(SUSPECTS), -1)
    sights = rooms.copy()
    for speaker, other in product(range(len(SUSPECTS)), repeat=2):
        if other != speaker:
            sights[speaker] = sights[speaker] * len(PLACES) + _PLACE[rooms[speaker], rooms[other]]

    def moves(step: Floats) -> tuple[Floats, ...]:
        own = [step[np.ix_(start, end)] for start, end in zip(here, there, strict=True)]
        return tuple(reduce(_together, [own[suspect] for suspect in party]) for party in _PARTIES)

    return Placings(sights, moves(STEP), moves(STEP.T))


def _together(chances: Floats, independent: Floats) -> Floats:
    return np.asarray(np.kron(chances, independent))


@cache
def prior(colouring: int, hour: int) -> Floats:
    """The weight of each placing at `hour` before anything is known, as one row."""
    rows: list[Floats] = [CROWD[None, hour, rooms] for rooms in rooms_of(colouring)]
    return reduce(_together, rows)


@cache
def possible_sights() -> NDArray[np.bool_]:
    """Whether each speaker, under each colouring, could truly have each sight."""
    possible = np.zeros((len(SUSPECTS), SETS, len(ROOMS) * COMPANIES), dtype=bool)
    for colouring in COLOURINGS:
        np.put_along_axis(possible[:, colouring], placings(colouring).sights, True, axis=1)
    return possible


@cache
def thefts(colouring: int, diamond_room: int) -> Thefts:
    bits = 1 << np.arange(len(SUSPECTS))[:, None]
    inside = ((placings(colouring).sights // COMPANIES == diamond_room) * bits).sum(axis=0)
    sets = np.arange(1, SETS)[:, None]
    which, placing = np.nonzero(sets & inside == sets)
    return Thefts(which + 1, np.ascontiguousarray(placing), frozenset(distinct(which + 1)))
