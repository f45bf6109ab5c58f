"""Abstract paintings, and copies that are almost right."""

from msgspec import Struct

from parlour.engine.dice import Stream
from parlour.engine.words import listed
from parlour.games.inspector.rules.tuning import COPIES_DIFFER_BY

SHAPES = ("circle", "square", "triangle", "star")
COLOURS = ("red", "blue", "yellow", "green")
GROUNDS = ("black", "white")
QUARTERS = ("top left", "top right", "bottom left", "bottom right")

_DETAILS = (GROUNDS, *(SHAPES, COLOURS) * len(QUARTERS))


class Quarter(Struct, frozen=True, array_like=True):
    shape: str
    colour: str


class Painting(Struct, frozen=True):
    """Its quarters are in the order of `QUARTERS`."""

    ground: str
    quarters: tuple[Quarter, ...]


def draw_painting(dice: Stream) -> Painting:
    return _from_details([dice.pick(words) for words in _DETAILS])


def draw_wall(stolen: Painting, dice: Stream) -> tuple[Painting, ...]:
    """A museum's paintings: all different, and none of them the stolen one."""
    wall: list[Painting] = []
    while len(wall) < len(COPIES_DIFFER_BY):
        copy = _altered(stolen, COPIES_DIFFER_BY[len(wall)], dice)
        if copy not in wall:
            wall.append(copy)
    return tuple(dice.shuffled(wall))


def details_of(painting: Painting) -> list[str]:
    return [painting.ground, *(word for q in painting.quarters for word in (q.shape, q.colour))]


def say_painting(painting: Painting) -> str:
    placed = zip(painting.quarters, QUARTERS, strict=True)
    shapes = listed(f"a {q.colour} {q.shape} at {where}" for q, where in placed)
    return f"on a {painting.ground} ground, {shapes}"


def _altered(painting: Painting, changes: int, dice: Stream) -> Painting:
    details = details_of(painting)
    for place in dice.shuffled(range(len(details)))[:changes]:
        details[place] = dice.pick([word for word in _DETAILS[place] if word != details[place]])
    return _from_details(details)


def _from_details(details: list[str]) -> Painting:
    return Painting(details[0], tuple(map(Quarter, details[1::2], details[2::2])))
