"""What things are worth, and each player's statistics."""

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.aclusl.about import Scoring

CLUE_POINTS = 1
SOLUTION_POINTS = 3
FULL_BONUS = 10
SOLUTION_DOLLARS = 1_000


class Tally(Struct, frozen=True):
    """One player's statistics. Points and dollars are kept apart, as the scoring may change."""

    puzzles: int = 0
    solutions: int = 0
    clues: int = 0
    most_misses: int | None = None
    fewest_misses: int | None = None
    """These two are None until a puzzle has been finished."""
    misses: int = 0
    """In this puzzle."""
    points: int = 0
    banked: int = 0
    at_risk: int = 0
    """Dollars made on the current clue, which only the player who completes it keeps."""
    guesses: int = 0
    hints: int = 0

    def score(self, scoring: Scoring) -> int:
        return self.banked if scoring == "dollars" else self.points


Tallies = tuple[Tally, ...]


def bonus(misses: int) -> int:
    return max(0, FULL_BONUS - misses)


def nothing_at_risk(tallies: Tallies) -> Tallies:
    return tuple([replace(tally, at_risk=0) if tally.at_risk else tally for tally in tallies])


def after_puzzle(tally: Tally) -> Tally:
    """The statistics once a puzzle has been played to its end."""
    fewest = tally.misses if tally.fewest_misses is None else tally.fewest_misses
    return replace(
        tally,
        puzzles=tally.puzzles + 1,
        most_misses=max(tally.misses, tally.most_misses or 0),
        fewest_misses=min(tally.misses, fewest),
    )


def leaders(scores: tuple[int, ...]) -> tuple[int, ...]:
    """The seats with the highest score. Nobody wins a game in which nobody scored."""
    best = max(scores)
    return tuple(seat for seat, score in enumerate(scores) if score == best > 0)
