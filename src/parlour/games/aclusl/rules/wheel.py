"""The wheel. It turns at a constant speed, so where it stops depends on when it is stopped."""

from typing import Literal

from msgspec import Struct

from parlour.engine.dice import Stream

Wedge = int | Literal["lose-turn", "bankrupt"]

WEDGES: tuple[Wedge, ...] = (
    *(100, 150, 200, 200, 250, 250, 300, 300, 350, 400, 400),
    *(450, 500, 500, 550, 600, 650, 700, 750, 800, 900, 1_000),
    *("lose-turn", "bankrupt"),
)

WEDGE_MS = 75
"""How long a wedge takes to pass: about twice the spread of a practised tap."""

WINDOW_MS = 500
"""How far behind the server's clock a device's moment may be: a slow network's round trip."""

REACTION_MS = 150
"""Nobody has seen the wheel turn any sooner. So where no time passes, nobody can aim."""


class Wheel(Struct, frozen=True):
    """One clue's layout, and its latest spin. Wedges are known by their place in the layout."""

    layout: tuple[Wedge, ...]
    began: int
    """When the spin began, in milliseconds of play."""
    start: int
    stopped: int | None = None

    @property
    def amount(self) -> int:
        """What a consonant pays for each place: nothing, unless the wheel stands on money."""
        wedge = 0 if self.stopped is None else self.layout[self.stopped]
        return wedge if isinstance(wedge, int) else 0


def wedge_at(wheel: Wheel, moment: int) -> int:
    """The wedge under the pointer `moment` milliseconds after the spin began."""
    return (wheel.start + moment // WEDGE_MS) % len(wheel.layout)


def new_wheel(now: int, dice: Stream) -> Wheel:
    return Wheel(tuple(dice.shuffled(WEDGES)), now, 0)


def spun_again(wheel: Wheel, now: int) -> Wheel:
    return Wheel(wheel.layout, now, wheel.start if wheel.stopped is None else wheel.stopped)


def is_believable(wheel: Wheel, moment: int, now: int) -> bool:
    """Whether a device can have seen the wheel at `moment`, and be telling of it only `now`."""
    return moment >= REACTION_MS and 0 <= now - wheel.began - moment <= WINDOW_MS
