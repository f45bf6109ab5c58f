"""What can be carried, and what it is worth."""

from collections.abc import Iterable
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.dice import Stream
from parlour.engine.words import counted, listed
from parlour.engine.words import dollars as dollars
from parlour.games.inspector.rules.tuning import CAPACITY, FINDS, PAWN_PRICES

Item = Literal["jewel", "drug", "charge", "phaser", "bullet", "handcuffs", "food"]
"""A `charge` is for the locator, and a `bullet` is a charge for the phaser."""

ITEMS: tuple[Item, ...] = get_args(Item)
PAWNABLE: tuple[Item, ...] = tuple(item for item in ITEMS if item in PAWN_PRICES)
NAMES: dict[Item, tuple[str, str]] = {
    "jewel": ("jewel", "jewels"),
    "drug": ("packet of drugs", "packets of drugs"),
    "charge": ("locator charge", "locator charges"),
    "phaser": ("phaser", "phasers"),
    "bullet": ("phaser charge", "phaser charges"),
    "handcuffs": ("pair of handcuffs", "pairs of handcuffs"),
    "food": ("portion of food", "portions of food"),
}
_DRAW = tuple(item for item in ITEMS for _ in range(FINDS[item][0]))


class Lot(Struct, frozen=True):
    item: Item
    count: int


class Inventory(Struct, frozen=True):
    jewel: int = 0
    drug: int = 0
    charge: int = 0
    phaser: int = 0
    bullet: int = 0
    handcuffs: int = 0
    food: int = 0

    def count(self, item: Item) -> int:
        number: int = getattr(self, item)
        return number

    def room(self, item: Item) -> int:
        return CAPACITY[item] - self.count(item)

    def plus(self, item: Item, count: int) -> "Inventory":
        return replace(self, **{item: self.count(item) + count})

    @property
    def lots(self) -> tuple[Lot, ...]:
        return tuple(Lot(item, self.count(item)) for item in ITEMS if self.count(item))

    @property
    def is_armed(self) -> bool:
        return self.phaser > 0 and self.bullet > 0

    @property
    def worth(self) -> int:
        return sum(self.count(item) * usual_offer(item) for item in PAWNABLE)


def offer_for(price: int) -> int:
    """A pawn shop buys at half of what it asks."""
    return price // 2


def usual_offer(item: Item) -> int:
    low, high, _ = PAWN_PRICES[item]
    return offer_for((low + high) // 2)


def draw_find(dice: Stream) -> Lot:
    item = dice.pick(_DRAW)
    return Lot(item, FINDS[item][1])


def say_lot(lot: Lot) -> str:
    return counted(lot.count, *NAMES[lot.item])


def say_lots(lots: Iterable[Lot], cash: int = 0) -> str:
    parts = [dollars(cash)] * bool(cash) + [say_lot(lot) for lot in lots]
    return listed(parts) or "nothing"


def no_room(inventory: Inventory, lot: Lot) -> str | None:
    """Why `lot` cannot be carried, if it cannot."""
    if lot.count <= inventory.room(lot.item):
        return None
    most, held = say_lot(Lot(lot.item, CAPACITY[lot.item])), inventory.count(lot.item)
    return f"There is no room for {lot.count:,} more: you can carry {most}, and you have {held}."


def too_dear(cash: int, what: str, price: int) -> str | None:
    """Why `what` cannot be paid for, if it cannot."""
    if price <= cash:
        return None
    return f"You need {dollars(price)} in cash for {what}, and you have {dollars(cash)}."
