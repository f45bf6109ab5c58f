"""What one screen may show of a table. Templates get a `Scene`, and never the table itself."""

from typing import Any

from msgspec import Struct

from parlour.club.people.devices import Device
from parlour.club.tables.seating import STRENGTH_NAMES
from parlour.club.tables.table import Status, Table
from parlour.engine.about import About
from parlour.engine.choices import Choice
from parlour.engine.game import Review


class Viewer(Struct, frozen=True):
    device: Device
    television: bool = False
    uncovered: int | None = None
    """On a device that holds several seats, the one whose secrets are being looked at."""

    def held(self, table: Table) -> tuple[int, ...]:
        return () if self.television else table.held_by(self.device)

    def seat(self, table: Table) -> int | None:
        """The seat whose secrets this screen is sent."""
        held = self.held(table)
        if len(held) == 1 or (held and not table.game.about.has_hands):
            return table.to_act if table.to_act in held else held[0]
        return self.uncovered if self.uncovered in held else None


class SeatView(Struct, frozen=True):
    """A seat, as anyone may see it."""

    number: int
    name: str
    bot: str | None
    strength: int | None
    is_free: bool
    is_away: bool
    is_mine: bool
    is_minded: bool
    """A bot is standing in for a person."""


class Scene(Struct, frozen=True, kw_only=True):
    about: About
    table_id: str
    status: Status
    move: int
    is_interval: bool
    chairs: tuple[SeatView, ...]
    to_act: int | None
    seat: int | None
    held: tuple[int, ...]
    view: Any
    """The view of `seat`; None in the lobby."""
    choices: tuple[Choice, ...]
    """What the seat to act can do, if this screen holds it."""
    review: Review | None
    television: bool
    is_host: bool
    """Of this table."""
    code: str | None
    rematch: str | None
    is_daily: bool = False
    seed: str | None
    """A secret until the game ends."""

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(chair.name for chair in self.chairs)

    @property
    def is_shared(self) -> bool:
        return len(self.held) > 1

    @property
    def is_my_turn(self) -> bool:
        return self.to_act in self.held and not self.is_interval


def scene_of(table: Table, viewer: Viewer, review: Review | None = None) -> Scene:
    held, seat, to_act = viewer.held(table), viewer.seat(table), table.to_act
    mine = () if viewer.television else table.seats_of(viewer.device)
    view = table.view(seat) if table.position else None
    choices: tuple[Choice, ...] = ()
    if to_act in held:
        choices = table.game.choices(view if seat == to_act else table.view(to_act))
    return Scene(
        about=table.game.about,
        table_id=table.id,
        status=table.status,
        move=table.move,
        is_interval=table.is_interval,
        chairs=tuple(
            SeatView(
                number=number,
                name=place.name,
                bot=STRENGTH_NAMES.get(place.bot or 0),
                strength=place.bot,
                is_free=place.is_free,
                is_away=place.bot is None and not (number in held or table.is_present(number)),
                is_mine=number in mine,
                is_minded=place.bot is not None and place.device is not None,
            )
            for number, place in enumerate(table.seats)
        ),
        to_act=to_act,
        seat=seat,
        held=held,
        view=view,
        choices=choices,
        review=review,
        television=viewer.television,
        is_host=not viewer.television and table.is_hosted_by(viewer.device),
        code=table.code,
        rematch=table.rematch,
        is_daily=table.daily is not None,
        seed=table.seed if table.status == "ended" else None,
    )
