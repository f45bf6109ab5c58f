"""The transmitter's map: the places that you have seen, and your trail."""

from functools import lru_cache
from typing import Literal

from msgspec import Struct

from parlour.games.inspector.rules.city import BUILDING_OF, CORNERS, LETTERS, Building, City, Corner
from parlour.games.inspector.rules.tuning import SIZE

BLANK = " "
TRAIL_COLOURS = ("yellow", "red", "green", "blue", "orange", "purple", "cyan", "pink", "white")

Marks = tuple[int, ...]
"""A set of corners: a number for each street, with a bit for each avenue."""

NO_MARKS: Marks = (0,) * SIZE
NO_TRAIL = ("",) * SIZE

Mapped = Building | Literal["alley"]


class Chart(Struct, frozen=True):
    """Rows have a character for each corner, less the blanks at their end. Use the functions."""

    buildings: tuple[str, ...]
    alleys: Marks
    trail: tuple[str, ...]


class Place(Struct, frozen=True):
    corner: Corner
    kind: Mapped


def places(chart: Chart) -> list[Place]:
    """Every known building, and then every known alley. A corner may have one of each."""
    found = [
        Place(Corner(x, y), BUILDING_OF[letter])
        for y, row in enumerate(chart.buildings, 1)
        for x, letter in enumerate(row, 1)
        if letter in BUILDING_OF
    ]
    return found + [Place(c, "alley") for c in CORNERS if is_marked(chart.alleys, c)]


def trail(chart: Chart) -> list[tuple[Corner, int]]:
    """Every corner that you have stood on, with its colour from 1 to 9."""
    return [
        (Corner(x, y), int(colour))
        for y, row in enumerate(chart.trail, 1)
        for x, colour in enumerate(row, 1)
        if colour != BLANK
    ]


def is_seen(chart: Chart, corner: Corner) -> bool:
    return chart.buildings[corner.y - 1][corner.x - 1 : corner.x] not in ("", BLANK)


def known(chart: Chart, kind: Building) -> list[Corner]:
    letter = LETTERS[kind]
    return [
        Corner(x, y)
        for y, row in enumerate(chart.buildings, 1)
        if letter in row
        for x, each in enumerate(row, 1)
        if each == letter
    ]


def is_marked(marks: Marks, corner: Corner) -> bool:
    return bool(marks[corner.y - 1] >> (corner.x - 1) & 1)


def marked(marks: Marks, *corners: Corner) -> Marks:
    rows = list(marks)
    for corner in corners:
        rows[corner.y - 1] |= 1 << (corner.x - 1)
    return tuple(rows)


def painted(rows: tuple[str, ...], corner: Corner, colour: int) -> tuple[str, ...]:
    streets, row = list(rows), rows[corner.y - 1].ljust(corner.x, BLANK)
    streets[corner.y - 1] = f"{row[: corner.x - 1]}{colour}{row[corner.x :]}"
    return tuple(streets)


def chart_of(city: City, sighted: Marks, alleys: Marks, rows: tuple[str, ...]) -> Chart:
    return Chart(_uncovered(city.buildings, sighted), alleys, rows)


def whole_chart(city: City, rows: tuple[str, ...]) -> Chart:
    return Chart(city.buildings, _every_alley(city), rows)


@lru_cache(maxsize=16)
def _every_alley(city: City) -> Marks:
    return marked(NO_MARKS, *city.all_of("alley"))


@lru_cache(maxsize=64)
def _uncovered(rows: tuple[str, ...], sighted: Marks) -> tuple[str, ...]:
    """Most moves sight nothing new, and the rest change three rows at most."""
    pairs = zip(rows, sighted, strict=True)
    return tuple([_uncovered_row(row, bits) if bits else "" for row, bits in pairs])


@lru_cache(maxsize=2048)
def _uncovered_row(row: str, bits: int) -> str:
    return "".join([row[x] if bits >> x & 1 else BLANK for x in range(bits.bit_length())])
