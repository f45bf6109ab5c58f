"""Level 2: the claim after which the case should take the fewest turns.

Every claim in reach is scored by the solutions that it should leave. For the best few at each
place, what each answer would leave is then judged by `outlook`.
"""

from collections.abc import Sequence

import numpy as np
from msgspec import Struct

from parlour.games.detective.bots import outlook
from parlour.games.detective.bots.outlook import Reals
from parlour.games.detective.bots.splits import SHAPE, Grid, by_answer, by_other_parts
from parlour.games.detective.rules.ring import SQUARES
from parlour.games.detective.rules.state import Codes

SHORTLIST = 40
"""Claims for each place that get the closer look."""

SAME = 1e-9
"""Estimates this close are a tie, which the earlier claim wins, so rounding decides nothing."""

_VALUES = np.arange(SQUARES)


class Prospects(Struct, frozen=True):
    """Some claims, and for each of the four answers that do not win, what it would leave."""

    claims: Grid
    """By claim: its place and three codes, from 0. Places come in the order that was asked."""
    chances: Reals
    measures: Reals
    blend: Reals

    def turns_after(self, fitted: Reals) -> Reals:
        """By answer and claim: the turns that should then be needed."""
        turns: Reals = (self.measures @ fitted * self.blend).sum(-1)
        return turns

    def costs(self, fitted: Reals) -> Reals:
        """By claim: the turns that should be needed after it, where a win needs none."""
        costs: Reals = (self.chances * self.turns_after(fitted)).sum(0)
        return costs

    def claim(self, index: int) -> tuple[int, Codes]:
        place, character, weapon, motive = (self.claims[index] + 1).tolist()
        return place, (character, weapon, motive)


def best_claim(weights: Grid, places: Sequence[int], last_turn: bool) -> tuple[int, Codes]:
    in_reach = weights[np.array(places) - 1]
    if last_turn and in_reach.any():
        nth, character, weapon, motive = map(
            int, np.unravel_index(in_reach.argmax(), in_reach.shape)
        )
        return places[nth], (character + 1, weapon + 1, motive + 1)
    options = prospects(weights, places)
    return options.claim(cheapest(options.costs(outlook.FITTED)))


def cheapest(costs: Reals) -> int:
    return int(np.argmax(costs <= costs.min() + SAME))


def prospects(weights: Grid, places: Sequence[int]) -> Prospects:
    layers = [by_other_parts(weights, part) for part in range(len(SHAPE))]
    likelihood = by_answer(layers[0])
    left = likelihood if weights.max() == 1 else by_answer(by_other_parts(np.sign(weights), 0))
    claims = _shortlist((likelihood * left).sum(0), weights, places)
    of_claims = (slice(None), *claims.T)
    tallies = np.stack([_tally(layer, part, claims) for part, layer in enumerate(layers)], axis=2)
    return Prospects(
        claims,
        likelihood[of_claims] / weights.sum(),
        outlook.measures(tallies),
        outlook.blend(left[of_claims]),
    )


def _shortlist(scores: Grid, weights: Grid, places: Sequence[int]) -> Grid:
    distinct = np.ix_(*(_distinct_codes(weights, part) for part in (1, 2, 3)))
    within_place = np.ravel_multi_index(distinct, SHAPE[1:]).ravel()
    cells = (np.array(places) - 1)[:, np.newaxis] * scores[0].size + within_place
    best = np.argsort(scores.ravel()[cells], kind="stable")[:, :SHORTLIST]
    chosen = np.take_along_axis(cells, best, axis=1).ravel()
    return np.stack(np.unravel_index(chosen, SHAPE), axis=1).astype(np.int64)


def _distinct_codes(weights: Grid, part: int) -> list[int]:
    """One of each group of codes that nothing tells apart, lest twins fill the shortlist."""
    first: dict[bytes, int] = {}
    for code, solutions in enumerate(weights.swapaxes(0, part).reshape(SQUARES, -1)):
        first.setdefault(solutions.tobytes(), code)
    return list(first.values())


def _tally(layers: Grid, part: int, claims: Grid) -> Grid:
    """By answer, claim and value of `part`: the weight that would be left."""
    index = [column[:, np.newaxis] for column in claims.T]
    claimed = index[part]
    index[part] = (claimed + 1 + _VALUES) % SQUARES
    tally: Grid = layers[(slice(None), *index)]
    # The claimed value has come last. It is one more part right, and so belongs an answer higher.
    tally[1:, :, -1] = tally[:-1, :, -1].copy()
    tally[0, :, -1] = 0
    return tally
