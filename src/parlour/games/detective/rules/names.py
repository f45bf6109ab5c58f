"""The places, characters, weapons and motives, each numbered 1 to 9, and the seats' shapes."""

from typing import Literal

from msgspec import Struct

Category = Literal["place", "character", "weapon", "motive"]

CATEGORIES: tuple[Category, ...] = ("place", "character", "weapon", "motive")
"""In the order of a claim, and of the letters of its answer."""

CODED = CATEGORIES[1:]
"""The categories that are called by code."""

NUMBERS = range(1, 10)
SHAPES = ("circle", "square", "triangle", "diamond", "star", "hexagon")


class Item(Struct, frozen=True):
    """One of the 36 things that a claim can name. No two share a `slug`."""

    category: Category
    number: int
    name: str
    slug: str

    @property
    def phrase(self) -> str:
        """As it stands in a sentence: "the Woods", "Long John"."""
        return f"the {self.name}" if self.category in ("place", "weapon") else self.name


def _numbered(category: Category, names: str) -> tuple[Item, ...]:
    return tuple(
        Item(category, number, name, name.lower().replace(" ", "-"))
        for number, name in zip(NUMBERS, names.split(", "), strict=True)
    )


PLACES = _numbered("place", "Park, Meadow, Woods, Street, Subway, Ghetto, Hotel, Train, House")
CHARACTERS = _numbered(
    "character",
    "White Shark, Slippery Sam, Black Jack, Colonel One-Leg, Pigmalion, Long John, "
    "Diamond King, Blue Knight, Madam Wicked",
)
WEAPONS = _numbered(
    "weapon",
    "Poison Dart, Dagger, Shotgun, X-Ray Laser, Hammer, Plutonium, Axe, Killer Bug, Cyanide",
)
MOTIVES = _numbered(
    "motive", "Money, Fame, Revenge, Hate, Political, Insanity, Self-defence, Accident, Passion"
)

ITEMS = dict(zip(CATEGORIES, (PLACES, CHARACTERS, WEAPONS, MOTIVES), strict=True))
BY_SLUG = {each.slug: each for items in ITEMS.values() for each in items}


def item(category: Category, number: int) -> Item:
    return ITEMS[category][number - 1]


def the(place: int) -> str:
    """A place as the object of a sentence: "the Woods"."""
    return item("place", place).phrase


def at(place: int) -> str:
    """Where somebody is: "in the Woods", "on the Train"."""
    return f"{'on' if item('place', place).slug == 'train' else 'in'} {the(place)}"
