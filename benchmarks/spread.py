"""How a figure from several runs is printed."""

from collections.abc import Iterable
from statistics import median


def spread(values: Iterable[float], format: str) -> str:
    """The median and the range, as in "1.02 (0.97 to 1.08)". `format` is a spec, such as ".2f"."""
    ordered = sorted(values)
    return f"{median(ordered):{format}} ({ordered[0]:{format}} to {ordered[-1]:{format}})"
