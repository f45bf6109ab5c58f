"""What a seat can do now. Choices rest on public facts alone, so they can give nothing away."""

from functools import cache

from parlour.engine.choices import Choice, Field
from parlour.games.detective.rules import ring
from parlour.games.detective.rules.names import BY_SLUG, CODED, ITEMS, NUMBERS, item
from parlour.games.detective.rules.view import View

_ASIDES = (
    Choice("hint", "aside", "Ask for a hint", "hint"),
    Choice(
        "mark",
        "aside",
        "Make a pencil mark",
        "mark dagger no",
        (Field("item", tuple(BY_SLUG)), Field("mark", ("yes", "no", "maybe", "clear"))),
    ),
)
_CALLS = (
    Choice(
        "call",
        "move",
        "Call a character, a weapon and a motive, by code or by name",
        "call 3 7 1",
        tuple(
            Field(category, (*map(str, NUMBERS), *(named.slug for named in ITEMS[category])))
            for category in CODED
        ),
    ),
    Choice("pass", "move", "Make no claim", "pass"),
    *_ASIDES,
)


def choices(view: View) -> tuple[Choice, ...]:
    if view.seat is None or view.throw is None:
        return ()
    if view.seat != view.to_act:
        return _ASIDES
    return _CALLS if view.phase == "call" else _moves(view.positions[view.seat], view.throw)


@cache
def _moves(origin: int, throw: int) -> tuple[Choice, ...]:
    squares = tuple(str(count) for count in range(1, throw + 1))
    places = tuple(item("place", place).slug for place in ring.within(origin, throw))
    return (
        Choice("move", "move", "Move so many squares", "move 1", (Field("squares", squares),)),
        Choice("go", "move", "Go to a place", f"go {places[-1]}", (Field("place", places),)),
        *_ASIDES,
    )
