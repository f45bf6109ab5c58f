"""Whether a screen may be seen by somebody other than the player whose hand it would show."""

from parlour.club.people.devices import Device
from parlour.club.tables.table import Table


def has_company(table: Table, device: Device) -> bool:
    """Several people were dealt in at this device. One whom a bot stands in for is still there."""
    return table.position is not None and len(table.seats_of(device)) > 1


def covers_hands(table: Table, device: Device, had_company: bool) -> bool:
    """A screen that `had_company` stays covered, since nobody can tell when they leave the room.

    So does the host's while a seat is free: whoever is to take it reads the link off that screen.
    """
    is_on = table.status == "playing" and not table.is_crowd
    is_waiting = is_on and any(seat.is_free for seat in table.seats)
    return table.game.about.has_hands and (
        had_company or has_company(table, device) or (is_waiting and table.is_hosted_by(device))
    )
