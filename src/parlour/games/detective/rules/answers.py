"""The answer to a claim: how it is written, and what it means."""

from parlour.engine.words import listed
from parlour.games.detective.rules.names import CATEGORIES
from parlour.games.detective.rules.state import Solution

SOLVED = "YYYY"
NONE_RIGHT = "-"

_HOW_MANY = (
    "none of the four is",
    "one of the four is",
    "two of the four are",
    "three of the four are",
)


def answer(level: int, claim: Solution, truth: Solution) -> str:
    """Level 1 gives a letter for each part; level 2 keeps only the Ys, and so hides which."""
    letters = (
        ("Y" if claim.place == truth.place else "N")
        + ("Y" if claim.character == truth.character else "N")
        + ("Y" if claim.weapon == truth.weapon else "N")
        + ("Y" if claim.motive == truth.motive else "N")
    )
    return letters if level == 1 else letters.replace("N", "") or NONE_RIGHT


def spelled_out(letters: str) -> str:
    """An answer of either level in words: "only the place and the weapon are right"."""
    right = letters.count("Y")
    if letters == SOLVED:
        return "all four are right"
    if not right or "N" not in letters:
        return f"{_HOW_MANY[right]} right"
    parts = [f"the {part}" for part, y in zip(CATEGORIES, letters, strict=True) if y == "Y"]
    return f"only {listed(parts)} {'is' if right == 1 else 'are'} right"
