"""How likely each solution is, once the rivals' answers and the unmoved pieces are allowed for."""

from collections.abc import Sequence
from math import prod

import numpy as np

from parlour.games.detective.bots.splits import Grid, grid
from parlour.games.detective.rules.deduction import HAVING, Inquiry, having_any
from parlour.games.detective.rules.names import NUMBERS

LIKELIEST = 1000
"""The weight of the likeliest place. Weights are whole numbers, so that sums of them are exact."""


def weights(everyone: Sequence[Inquiry], seat: int) -> Grid:
    """By Bayes' rule: a place counts for each way that the rivals' cards could fit it."""
    own = everyone[seat]
    rivals = [inquiry for other, inquiry in enumerate(everyone) if other != seat]
    if not rivals:
        return grid(own.solutions)
    ways = [prod(_ways(rival, place) for rival in rivals) for place in NUMBERS]
    by_place = np.array([max(1, count * LIKELIEST // max(ways)) for count in ways])
    called, uncalled = _character_odds(own)
    by_character = np.array([uncalled if code in own.uncalled else called for code in NUMBERS])
    weighed: Grid = grid(own.solutions) * np.outer(by_place, by_character)[..., None, None]
    return weighed


def _character_odds(inquiry: Inquiry) -> tuple[int, int]:
    """For a character that was called and moved nobody, against one that may still be a rival."""
    return max(1, len(inquiry.uncalled)), len(inquiry.uncalled) - inquiry.hidden


def _ways(inquiry: Inquiry, place: int) -> int:
    there = inquiry.solutions & HAVING["place"][place]
    untried = (there & having_any("character", inquiry.uncalled)).bit_count()
    called, uncalled = _character_odds(inquiry)
    return called * (there.bit_count() - untried) + uncalled * untried
