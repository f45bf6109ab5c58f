"""The odds the plain way: a forward and a backward pass over all 9^5 placings, for each of the 31
sets of thieves. It is the tests' oracle and the benchmark's baseline, so it takes nothing from the
game but the names on a sheet.
"""

from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from parlour.games.diamond.rules.answers import Answer, Odds, Sheet
from parlour.games.diamond.rules.museum import HOURS, SUSPECTS

Floats = NDArray[np.float64]
Solutions = dict[tuple[tuple[str, ...], int], float]

DISTANCE = np.array(
    [[abs(a // 3 - b // 3) + abs(a % 3 - b % 3) for b in range(9)] for a in range(9)]
)
STEP = (DISTANCE == 1) / (DISTANCE == 1).sum(axis=1, keepdims=True)
SHAPE = (9,) * len(SUSPECTS)
ROOM_OF = dict(zip(SUSPECTS, np.indices(SHAPE, sparse=True), strict=True))


def reference_odds(sheet: Sheet) -> Solutions:
    """The probability of every solution that has any. An impossible sheet has none."""
    rates = (sheet.innocent_error / 100, sheet.thief_error / 100)
    fits = {
        a: [likelihood(a, sheet.diamond_room - 1, rate) for rate in rates] for a in sheet.answers
    }
    inside = [answer for answer in sheet.answers if answer.room == sheet.diamond_room]
    weights: Solutions = {}
    for size in range(1, len(SUSPECTS) + 1):
        for thieves in combinations(SUSPECTS, size):
            heard = [np.ones(SHAPE) for _ in HOURS]
            for answer in sheet.answers:
                heard[answer.hour - HOURS[0]] *= fits[answer][answer.suspect in thieves]
            scene = tuple(sheet.diamond_room - 1 if s in thieves else slice(None) for s in SUSPECTS)
            for hour, ahead, behind in zip(HOURS, forward(heard), backward(heard), strict=True):
                if all(answer.diamond == (answer.hour <= hour) for answer in inside):
                    weights[thieves, hour] = float(np.sum(ahead[scene] * behind[scene]))
    total = sum(weights.values())
    return {solution: weight / total for solution, weight in weights.items() if weight > 0}


def likelihood(answer: Answer, diamond_room: int, rate: float) -> Floats:
    """The chance of this answer in each placing, times 100 so that 60 of them cannot underflow."""
    room, named = ROOM_OF[answer.suspect], answer.room - 1
    misplaced = np.zeros(SHAPE, dtype=int)
    for other in set(SUSPECTS) - {answer.suspect}:
        said = 0 if other in answer.with_ else 1 if other in answer.saw else 2
        misplaced += np.minimum(DISTANCE[room, ROOM_OF[other]], 2) != said
    if named == diamond_room:
        return np.asarray(100.0 * ((room == named) & (misplaced == 0)))
    if answer.diamond:
        return np.zeros(SHAPE)
    wrong_rooms = (DISTANCE == 1).sum(axis=1) - (DISTANCE[diamond_room] == 1)
    of_room = (room == named) * (1 - rate) + (DISTANCE[room, named] == 1) * rate / wrong_rooms[room]
    of_people = (misplaced == 0) * (1 - rate) + (misplaced == 1) * rate / 8
    return np.asarray(100.0 * (room != diamond_room) * of_room * of_people)


def forward(heard: list[Floats]) -> list[Floats]:
    passes = [heard[0]]
    for fit in heard[1:]:
        passes.append(walk(passes[-1], STEP) * fit)
    return passes


def backward(heard: list[Floats]) -> list[Floats]:
    passes = [np.ones(SHAPE)]
    for fit in reversed(heard[1:]):
        passes.append(walk(passes[-1] * fit, STEP.T))
    return passes[::-1]


def walk(weights: Floats, step: Floats) -> Floats:
    """Move each suspect in turn, from the first axis to the last.

    The product is made in nine slices. BLAS would give one whole product to several threads, and
    on a busy machine that makes this ten times slower, which would flatter the game's own odds.
    """
    for _ in SUSPECTS:
        weights = weights.reshape(9, 9, -1).transpose(1, 2, 0) @ step
    return weights.reshape(SHAPE)


def by_solution(odds: tuple[Odds, ...]) -> Solutions:
    return {(solution.thieves, solution.hour): solution.probability for solution in odds}
