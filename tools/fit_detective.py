"""Where the weights in `outlook` come from. No game calls this.

Each round plays lone level 2 games with the weights so far, and refits them by least squares to
the turns that each position turned out to need. Most of the luck is taken out of those figures:
the next throw and the next answer are averaged over, and only a share of the surprise further on
is passed back (temporal-difference learning). Some claims are picked at random from the good ones,
so that the fit also meets positions that the best claims would never lead to.

A dozen rounds of 500 games settle the weights from a rough start. Fits differ by a few hundredths
of a turn, so run the benchmark before keeping one.
"""

from collections.abc import Iterator

import numpy as np

from parlour.engine.dice import Dice, Stream
from parlour.games.detective.bots.outlook import Reals
from parlour.games.detective.bots.search import cheapest, prospects
from parlour.games.detective.bots.splits import grid
from parlour.games.detective.rules import ring
from parlour.games.detective.rules.deduction import EVERYTHING, HAVING, answering
from parlour.games.detective.rules.names import NUMBERS

EXPLORING = 30
"""Claims in a hundred that are picked at random, from those within `NEARLY` a turn of the best."""
NEARLY = 0.4
PASSED_BACK = 0.5
ROUNDS_KEPT = 4
RIDGE = 0.05


def fit(start: Reals, rounds: int, games: int, seed: str) -> Reals:
    dice, fitted = Dice(seed).stream("fitting"), start
    played: list[list[tuple[Reals, float]]] = []
    for _ in range(rounds):
        played.append([lesson for _ in range(games) for lesson in _lessons(fitted, dice)])
        lessons = [lesson for kept in played[-ROUNDS_KEPT:] for lesson in kept]
        terms = np.array([position.ravel() for position, _ in lessons])
        needed = np.array([turns for _, turns in lessons])
        steadied = terms.T @ terms + RIDGE * np.eye(fitted.size)
        fitted = np.linalg.solve(steadied, terms.T @ needed).reshape(fitted.shape).astype(float)
    return fitted.round(3)


def _lessons(fitted: Reals, dice: Stream) -> Iterator[tuple[Reals, float]]:
    """Play a game. For each position in it: the terms of its estimate, and the turns it needed."""
    own_code, *others = NUMBERS
    truth = dice.pick(NUMBERS), dice.pick(others), dice.pick(NUMBERS), dice.pick(NUMBERS)
    solutions, place = EVERYTHING ^ HAVING["character"][own_code], ring.START
    positions, looks_ahead = [], []
    while True:
        options = prospects(grid(solutions), ring.within(place, ring.DIE))
        costs = options.costs(fitted).reshape(ring.DIE, -1)
        in_reach = costs[: dice.between(1, ring.DIE)].ravel()
        chosen, exploring = cheapest(in_reach), dice.chance(EXPLORING)
        if exploring:
            chosen = dice.pick(np.flatnonzero(in_reach < in_reach.min() + NEARLY).tolist())
        looks_ahead.append((1 + np.minimum.accumulate(costs.min(1)).mean(), exploring))
        place, codes = options.claim(chosen)
        right = sum(map(int.__eq__, (place, *codes), truth))
        if right == len(truth):
            break
        solutions &= answering(2, place, codes, "Y" * right)
        positions.append(np.outer(options.measures[right, chosen], options.blend[right, chosen]))

    surprise = 0.0
    for terms, (expected, explored) in zip(positions[::-1], looks_ahead[::-1], strict=False):
        needed = expected + (0 if explored else PASSED_BACK * surprise)
        surprise = needed - (terms * fitted).sum()
        yield terms, needed
