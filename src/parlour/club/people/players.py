"""Players, known by name."""

import secrets
from collections.abc import Iterable

from sqlalchemy import ColumnElement, Connection, and_, select

from parlour.club.db.database import upsert
from parlour.club.db.schema import players, seats, settings
from parlour.club.errors import Locked
from parlour.club.people.devices import Device
from parlour.engine.text import name_key

DEFAULT_NAME = "Player"

MASTER_CODE = "master_code"
"""The setting that holds the Master Code's hash. Security is on for as long as it is there."""

IS_PROTECTED = and_(
    players.c.pin_hash.is_not(None), select(settings.c.key).filter_by(key=MASTER_CODE).exists()
)


def is_default(name: str) -> bool:
    """Whether this is a name that the parlour gives to anybody who gives none."""
    return name_key(name).rstrip("0123456789 ") == name_key(DEFAULT_NAME)


def check_names(connection: Connection, device: Device, names: Iterable[str]) -> None:
    """To play under a protected name takes its PIN, since records and bans go with a name."""
    keys = {name_key(name) for name in names} - device.unlocked
    query = select(players.c.name).where(players.c.name_key.in_(keys), IS_PROTECTED)
    if name := connection.scalar(query.order_by(players.c.name_key).limit(1)):
        raise Locked([name])


def enrol(connection: Connection, name: str, now: int) -> str:
    """The id of the player of this name, who is added if new."""
    key = name_key(name)
    row = {"id": secrets.token_hex(12), "name": name, "name_key": key, "created_at": now}
    upsert(connection, players, row)
    return str(connection.scalar(select(players.c.id).where(players.c.name_key == key)))


def is_seat_of(device: Device, name: str) -> ColumnElement[bool]:
    """Those who give no name are told apart by their devices."""
    named = seats.c.player_id.in_(select(players.c.id).filter_by(name_key=name_key(name)))
    return named & (seats.c.device == device.owner_id) if is_default(name) else named


def of_host(connection: Connection, now: int) -> str:
    """The id of the host's own player."""
    return enrol(connection, DEFAULT_NAME, now)
