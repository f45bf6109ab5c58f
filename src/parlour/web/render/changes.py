"""A page as its differences from the one before, so that a small move is a small message."""

from itertools import compress, count
from operator import ne

Change = str | tuple[int, int]
"""A new line, or the start and the end of a run of the lines that the page has already."""


def lines_of(html: str) -> list[str]:
    """Without the templates' indentation and empty lines, which no page depends on."""
    return [line for each in str(html).split("\n") if (line := each.lstrip(" "))]


def changes(old: list[str], new: list[str]) -> list[Change]:
    """Greedy, and in one pass: a run goes on for as long as it matches."""
    places = dict(zip(reversed(old), range(len(old) - 1, -1, -1), strict=True))
    found: list[Change] = []
    at = 0
    while at < len(new):
        if (start := places.get(new[at])) is None:
            found.append(new[at])
            at += 1
        else:
            differences = compress(count(), map(ne, old[start:], new[at:]))
            length = next(differences, min(len(old) - start, len(new) - at))
            found.append((start, start + length))
            at += length
    return found
