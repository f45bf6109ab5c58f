"""Players by name, for tests that do not care about their ids."""

from msgspec.structs import replace
from sqlalchemy import select

from parlour.club.db.schema import players


def unlocked(database, device):
    """The names whose PINs a device has given."""
    with database.read() as connection:
        query = select(players.c.name).where(players.c.id.in_(device.unlocked))
        return set(connection.scalars(query))


def seating_of(table):
    return tuple(replace(seat, player=None) for seat in table.seats)
