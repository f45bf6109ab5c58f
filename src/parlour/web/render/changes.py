"""A page as its differences from the one before, so that a small move is a small message."""

from itertools import repeat

Change = str | tuple[int, int]
"""A new line, or the start and the end of a run of the lines that the page has already."""


def lines_of(html: str) -> list[str]:
    """Without the templates' indentation and empty lines, which no page depends on."""
    return list(filter(None, map(str.lstrip, str.split(html, "\n"), repeat(" "))))


def changes(old: list[str], new: list[str]) -> list[Change]:
    """Greedy, and in one pass: a run goes on for as long as it matches."""
    places = dict(zip(reversed(old), range(len(old) - 1, -1, -1), strict=True))
    found: list[Change] = []
    start = end = last = len(old)
    for line in new:
        if end < last and old[end] == line:
            end += 1
            continue
        if start < end:
            found.append((start, end))
        start = end = places.get(line, last)
        if start < last:
            end += 1
        else:
            found.append(line)
    return [*found, (start, end)] if start < end else found
