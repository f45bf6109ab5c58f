"""An estimate of the score that a position before the last stretch will come to.

It prices a dollar, a day and the danger of going broke in one currency, by supposing that the
player simply rolls on from here. Rides that may be offered later are left out: holding on for
them adds little to the score, and makes the game far longer.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate
from math import ceil
from operator import add
from statistics import fmean

from parlour.games.kruze.rules import year
from parlour.games.kruze.rules.player import Player
from parlour.games.kruze.rules.tuning import FACES, ROLLS_ADDED, SCORE_FACTOR
from parlour.games.kruze.rules.year import FIRST_DAY, LAST_DAY, STRETCH_DAY

DAYS_A_ROLL = (FACES + 1) / 2

# What the last stretch costs when it is well played, on average.
_STRETCH_ROLLS = 6
_STRETCH_KEEPS = 0.9

# The danger of going broke is worked out for cash in steps of $25, and is none from $4,000.
_STEP = 25
_SAFE = 160


def expected_score(player: Player) -> float:
    wealth = player.worth + earnings(player.day, STRETCH_DAY)
    ahead = (STRETCH_DAY - player.day) / DAYS_A_ROLL + _STRETCH_ROLLS
    score = SCORE_FACTOR * _STRETCH_KEEPS * wealth / (player.rolls + ahead + ROLLS_ADDED)
    return (1 - ruin(player.day, player.cash)) * score


def earnings(start: int, end: int) -> float:
    """What rolling from one day to another gains, on average."""
    return _earned_by()[end] - _earned_by()[start]


def ruin(day: int, cash: int) -> float:
    """The chance of going broke between a day that is settled and the last stretch."""
    return _dangers()[day][_within_table(ceil(cash / _STEP))]


@cache
def _earned_by() -> tuple[float, ...]:
    days = range(FIRST_DAY + 1, STRETCH_DAY + 1)
    gains = (fmean(map(sum, _outcomes(day))) / DAYS_A_ROLL for day in days)
    return (0.0, 0.0, *accumulate(gains))


@cache
def _dangers() -> dict[int, list[float]]:
    """For each day and each step of cash, worked backward from the last stretch."""
    solvent = range(1, _SAFE)
    landing = {day: [1.0] + [0.0] * _SAFE for day in range(STRETCH_DAY, LAST_DAY)}
    settled = {STRETCH_DAY: landing[STRETCH_DAY]}
    for day in range(STRETCH_DAY - 1, 0, -1):
        ahead = [landing[day + face] for face in range(1, FACES + 1)]
        settled[day] = then = _column_means(ahead)
        changes = [round(cash / _STEP) for cash, _ in _outcomes(day)]
        rows = [[then[_within_table(steps + change)] for steps in solvent] for change in changes]
        landing[day] = [1.0, *_column_means(rows), 0.0]
    return settled


def _column_means(rows: Sequence[Sequence[float]]) -> list[float]:
    """Added a row at a time, since `sum` rounds floats differently from Python 3.12 on."""
    totals: Iterable[float] = rows[0]
    for row in rows[1:]:
        totals = map(add, totals, row)
    count = len(rows)
    return [total / count for total in totals]


def _within_table(steps: int) -> int:
    return 0 if steps < 0 else _SAFE if steps > _SAFE else steps


def _outcomes(day: int) -> list[tuple[int, int]]:
    """The equally likely gains in cash and goods of landing on a day."""
    if special := year.special_on(day):
        faces = [(result.cash, result.value) for result in special.results]
        is_passed = special.kind == "doubtful" and sum(map(sum, faces)) < 0
        return [(0, 0)] if is_passed else faces
    routine = year.routine_on(day) if day < STRETCH_DAY else None
    return [(year.AMOUNTS[routine] if routine else 0, 0)]
