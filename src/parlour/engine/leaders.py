"""Who may be shown as leading, in front of a whole room."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from msgspec import Struct

T = TypeVar("T")

SHOWN = 5


class Leader(Struct, Generic[T], frozen=True):
    place: int
    """From 1. Equal scores share one, and the next score has the next."""
    who: T
    score: float


def leaders(scores: Mapping[T, float], places: int = SHOWN) -> tuple[Leader[T], ...]:
    """Those in the first places. Whoever is last is never among them, unless all are level."""
    ranked = sorted(scores.items(), key=lambda each: -each[1])
    floor = ranked[-1][1] if ranked and ranked[-1][1] < ranked[0][1] else 0
    found: list[Leader[T]] = []
    for who, score in ranked:
        place = found[-1].place + (score < found[-1].score) if found else 1
        if place > places or score <= floor:
            break
        found.append(Leader(place, who, score))
    return tuple(found)
