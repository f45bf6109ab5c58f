"""What the notebook and the pencil say of each item."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from parlour.games.detective.rules.names import ITEMS, Category
from parlour.games.detective.rules.notebook import Notebook, notebook, status_among
from parlour.games.detective.rules.state import Mark, Opinion
from parlour.games.detective.rules.view import Private, View
from parlour.web.render.stencils import Memory


class Standing(Struct, frozen=True, cache_hash=True):
    look: str
    """As classes."""
    words: str = ""
    is_certain: bool = False
    opinion: Opinion | None = None


Column = tuple[Standing, ...]


class Knowledge(Struct, frozen=True):
    notebook: Notebook | None
    standings: dict[Category, Column]


def learnt(view: View, memory: Memory) -> Knowledge:
    """A move on the board teaches nothing, so it is worked out only once for each turn."""
    own = view.private and Private(view.private.character, view.private.card, view.private.marks)
    nowhere = (0,) * view.seats
    return memory(
        _learnt,
        replace(view, private=own, to_act=None, phase="move", throw=None, positions=nowhere),
    )


def _learnt(view: View) -> Knowledge:
    known = notebook(view) if view.notebook and view.private else None
    marks = view.private.marks if view.private else ()
    return Knowledge(
        known,
        {each: _column(each, known.possible[each] if known else None, marks) for each in ITEMS},
    )


@lru_cache(2048)
def _column(
    category: Category, possible: tuple[int, ...] | None, marks: tuple[Mark, ...]
) -> Column:
    opinions = {mark.slug: mark.opinion for mark in marks}
    return tuple(
        _standing(
            status_among(possible, item.number) if possible else None, opinions.get(item.slug)
        )
        for item in ITEMS[category]
    )


@lru_cache
def _standing(status: str | None, opinion: Opinion | None) -> Standing:
    words = f", {status.replace('-', ' ')}" if status and status != "possible" else ""
    words += f", pencilled {opinion}" if opinion else ""
    return Standing(f"{status or ''} {opinion or ''}", words, status == "certain", opinion)
