"""Devices: who is asking, whether they are the host, and what they like."""

import hmac
from hashlib import sha256

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, select

from parlour.club.db import settings
from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import devices, players, unlocks
from parlour.club.errors import NotAllowed
from parlour.engine.errors import InvalidOption
from parlour.engine.text import quoted
from parlour.engine.words import whole_number

HOST = "house"
"""Stands for the terminal and the host's browsers alike, so each finds the others' games."""


class Preferences(Struct, frozen=True):
    name: str = ""
    music: int = 40
    effects: int = 70


class Device(Struct, frozen=True):
    id: str
    is_host: bool = False
    unlocked: frozenset[str] = frozenset()
    """The name keys of the players whose PINs it has given."""

    @property
    def owner_id(self) -> str:
        """The id under which this device opens tables and keeps its preferences."""
        return HOST if self.is_host else self.id


TERMINAL = Device(HOST, is_host=True)


def recognise(database: Database, secret: str) -> Device:
    """The device whose cookie holds `secret`. Only a hash of it is ever stored."""
    device_id = sha256(secret.encode()).hexdigest()[:32]
    unlocked = (
        select(players.c.name_key)
        .join(unlocks)
        .where(unlocks.c.device == device_id, unlocks.c.until > database.now())
    )
    with database.read() as connection:
        is_host = connection.scalar(select(devices.c.is_host).where(devices.c.id == device_id))
        return Device(device_id, bool(is_host), frozenset(connection.scalars(unlocked)))


def host_key(database: Database) -> str:
    return settings.token(database, "host_key", 16)


def make_host(database: Database, device: Device, key: str) -> None:
    if not hmac.compare_digest(key.encode(errors="replace"), host_key(database).encode()):
        raise NotAllowed("That is not this parlour's key. Use the link that the command printed.")
    with database.write() as connection:
        row = {"id": device.id, "is_host": True, "preferences": "{}"}
        upsert(connection, devices, row, is_host=True)


def preferences(database: Database, device: Device) -> Preferences:
    with database.read() as connection:
        return _preferences(database, connection, device)


def _preferences(database: Database, connection: Connection, device: Device) -> Preferences:
    stored = connection.scalar(select(devices.c.preferences).filter_by(id=device.owner_id))
    try:
        return msgspec.json.decode(stored or "{}", type=Preferences)
    except msgspec.DecodeError:
        raise database.damaged() from None


def prefer(database: Database, device: Device, **changes: str | int) -> Preferences:
    with database.write() as connection:
        changed = msgspec.structs.replace(_preferences(database, connection, device), **changes)
        text = msgspec.json.encode(changed).decode()
        row = {"id": device.owner_id, "is_host": False, "preferences": text}
        upsert(connection, devices, row, preferences=text)
    return changed


def read_volume(text: str) -> int:
    volume = whole_number(text.strip())
    if volume is None or volume > 100:
        raise InvalidOption(f"A volume is a whole number from 0 to 100, not {quoted(text)}.")
    return volume
