"""The hours before the earliest answer and after the latest, which need no pass.

Nothing is known of them but through the nearest hour that was asked about, the *edge*. Given where
everybody was then, each suspect's chance of being in the diamond's room at a quiet hour is their
own affair. So one product for each suspect gives every set of thieves at every quiet hour.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from parlour.games.diamond.rules.museum import HOURS, ROOMS, SUSPECTS
from parlour.games.diamond.rules.odds.placings import CROWD, SETS, STEP, Floats, rooms_of
from parlour.games.diamond.rules.odds.sweeps import Layer

_MIRRORED = np.array([int(f"{thieves:0{len(SUSPECTS)}b}"[::-1], 2) for thieves in range(SETS)])
"""The products leave the first suspect in the highest bit, and a set has them in the lowest."""


def quiet_weights(
    known: Layer, colouring: int, edge: int, hours: Sequence[int], diamond_room: int
) -> Floats:
    """A weight by set of thieves and quiet hour, from all that is `known` of the edge."""
    chances = _chances(diamond_room)[edge, hours]
    weights = known.weights[None]
    for rooms in rooms_of(colouring):
        by_room = weights.reshape(*weights.shape[:2], len(rooms), -1)
        weights = by_room.swapaxes(2, 3) @ chances[:, None, rooms]
    return weights.reshape(len(hours), -1, SETS)[:, known.row_of, _MIRRORED].T


@cache
def _chances(diamond_room: int) -> Floats:
    """By edge, hour, room at the edge and guilt: the chance of being where the theft needs you.

    A thief has to be in the diamond's room at that hour. The innocent may be anywhere.
    """
    chances = np.ones((len(HOURS), len(HOURS), len(ROOMS), 2))
    for edge, hour in np.ndindex(len(HOURS), len(HOURS)):
        walks = np.linalg.matrix_power(STEP, abs(hour - edge))
        if hour >= edge:
            chances[edge, hour, :, 1] = walks[:, diamond_room]
        else:
            chances[edge, hour, :, 1] = (
                CROWD[hour, diamond_room] * walks[diamond_room] / CROWD[edge]
            )
    return chances
