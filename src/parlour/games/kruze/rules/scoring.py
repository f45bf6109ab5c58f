"""The score of a completed year, and the level of high score that it belongs to."""

from parlour.engine.words import counted
from parlour.games.kruze.rules.tuning import ROLLS_ADDED, SCORE_FACTOR

LEVELS = 5
"""Level 1 is the best."""
LEVEL_SPAN = 65_500
TOP_SCORE = LEVELS * LEVEL_SPAN


def score(wealth: int, rolls: int) -> int:
    """Dividing by the moving rolls keeps a player from circling back for Paydays for ever."""
    return min(TOP_SCORE, SCORE_FACTOR * max(0, wealth) // (rolls + ROLLS_ADDED))


def level_of(score: int) -> tuple[int, int]:
    """The level, and the points within it. A level's best is 65,500 points, not 0 in the next."""
    score = min(score, TOP_SCORE)
    levels_passed = max(0, score - 1) // LEVEL_SPAN
    return LEVELS - levels_passed, score - levels_passed * LEVEL_SPAN


def standing(score: int) -> str:
    """As "level 4, 12,300 points"."""
    level, points = level_of(score)
    return f"level {level}, {counted(points, 'point')}"


def penalty(wealth: int, percent: int) -> int:
    return wealth * percent // 100
