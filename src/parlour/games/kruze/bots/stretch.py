"""The last stretch, solved exactly for a player who wants the best mean score and never redoes."""

from fractions import Fraction
from functools import lru_cache
from math import prod
from typing import NamedTuple

from parlour.games.kruze.rules.tuning import (
    CONCEDING_PERCENT,
    FACES,
    FATAL_OVERSHOOT,
    ROLLS_ADDED,
    TEN_ROLLS_PERCENT,
    TRIES,
)
from parlour.games.kruze.rules.year import LAST_DAY, STRETCH_DAY

_DIE = range(1, FACES + 1)
_ENDINGS = _EXACT, _TEN_ROLLS, _CONCEDED, _SEIZED = range(4)

_Tally = tuple[int, ...]
"""A prospect's share and then its chances, as numerators over one denominator."""


class Prospect(NamedTuple):
    """How a position ends."""

    share: Fraction
    """The mean of (the part of the wealth that is kept) / (rolls + 15)."""
    chances: tuple[Fraction, ...]
    """Of landing exactly, running out of tries, conceding, and being seized."""


def rolling(day: int, tries: int, overshoots: int, rolls: int) -> Prospect:
    """Roll now, and afterwards concede wherever that is better."""
    solver = _solver(rolls - tries)
    return solver.prospect(solver.roll(day, tries, overshoots))


def conceding(rolls: int) -> Prospect:
    solver = _solver(rolls)
    return solver.prospect(solver.end(_CONCEDED, CONCEDING_PERCENT, 0))


class _Solver:
    """Every position of a stretch that was entered after so many rolls.

    Every division goes into its denominator, so the sums are of whole numbers, and quick.
    """

    def __init__(self, rolls: int) -> None:
        self._divisors = [rolls + tries + ROLLS_ADDED for tries in range(TRIES + 1)]
        self._whole: int = 100 * FACES**TRIES * prod(self._divisors)
        self._reached: dict[tuple[int, int, int], _Tally] = {}

    def prospect(self, tally: _Tally) -> Prospect:
        share, *chances = (Fraction(part, self._whole) for part in tally)
        return Prospect(share, tuple(chances))

    def roll(self, day: int, tries: int, overshoots: int) -> _Tally:
        positions = [(day + face, tries + 1, overshoots) for face in _DIE]
        for position in positions:
            if position not in self._reached:
                self._reached[position] = self._reach(*position)
        faces = [self._reached[position] for position in positions]
        return tuple([sum(column) // FACES for column in zip(*faces, strict=True)])

    def end(self, ending: int, percent_lost: int, tries: int) -> _Tally:
        share = self._whole * (100 - percent_lost) // (100 * self._divisors[tries])
        return (share, *[self._whole * (each == ending) for each in _ENDINGS])

    def _reach(self, day: int, tries: int, overshoots: int) -> _Tally:
        if day == LAST_DAY:
            return self.end(_EXACT, 0, tries)
        if day > LAST_DAY:
            day, overshoots = STRETCH_DAY, overshoots + 1
        if overshoots == FATAL_OVERSHOOT:
            return self.end(_SEIZED, 100, tries)
        if tries == TRIES:
            return self.end(_TEN_ROLLS, TEN_ROLLS_PERCENT, tries)
        return max(self.roll(day, tries, overshoots), self.end(_CONCEDED, CONCEDING_PERCENT, tries))


_solver = lru_cache(maxsize=256)(_Solver)
