"""What the notebook and the pencil say of each item."""

from functools import cache

from msgspec import Struct

from parlour.games.detective.rules.names import ITEMS, Category
from parlour.games.detective.rules.notebook import Notebook
from parlour.games.detective.rules.state import Opinion
from parlour.games.detective.rules.view import View


class Standing(Struct, frozen=True, cache_hash=True):
    look: str
    """As classes."""
    words: str = ""
    is_certain: bool = False
    opinion: Opinion | None = None


Column = tuple[Standing, ...]


def standings_of(view: View, known: Notebook | None) -> dict[Category, Column]:
    opinions = {mark.slug: mark.opinion for mark in view.private.marks} if view.private else {}
    return {
        category: tuple(
            _standing(known.status(item) if known else None, opinions.get(item.slug))
            for item in items
        )
        for category, items in ITEMS.items()
    }


@cache
def _standing(status: str | None, opinion: Opinion | None) -> Standing:
    words = f", {status.replace('-', ' ')}" if status and status != "possible" else ""
    words += f", pencilled {opinion}" if opinion else ""
    return Standing(f"{status or ''} {opinion or ''}", words, status == "certain", opinion)
