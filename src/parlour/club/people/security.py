"""PINs, the Master Code, and the switch that makes them count.

No message here repeats a secret. `Table.check_open` and `players.check_names` do the refusing.
"""

import re
import unicodedata

from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, select

from parlour.club.db import settings
from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import players as roll
from parlour.club.db.schema import seats, tables, unlocks
from parlour.club.db.schema import settings as stored_settings
from parlour.club.errors import Locked, MasterCodeNeeded, NotAllowed, WrongCode
from parlour.club.people import players, throttling
from parlour.club.people.devices import HOST, Device
from parlour.engine.errors import InvalidOption
from parlour.engine.text import clean_name, name_key

UNLOCKED_FOR = 12 * 3_600_000

# Longer than a PIN, so that one box can take either and count a wrong try against the right one.
SHORTEST_CODE, LONGEST_CODE = 6, 200

_PIN = re.compile("[0-9]{4}")


def is_on(database: Database) -> bool:
    return settings.get(database, players.MASTER_CODE) is not None


def switch_on(database: Database, device: Device, code: str) -> None:
    _check_host(device)
    code = _tidy(code)
    if not SHORTEST_CODE <= len(code) <= LONGEST_CODE or not code.isprintable():
        raise InvalidOption(f"A Master Code has {SHORTEST_CODE} to {LONGEST_CODE} characters.")
    row = {"key": players.MASTER_CODE, "value": throttling.hashed(code)}
    with database.write() as connection:
        upsert(connection, stored_settings, row)
        kept = select(stored_settings.c.value).filter_by(key=players.MASTER_CODE)
        if connection.scalar(kept) != row["value"]:
            raise NotAllowed("Security is on already. To change the Master Code, switch it off.")
        _alert(connection, roll.c.pin_hash.is_not(None))
    throttling.forget(database, players.MASTER_CODE)


def switch_off(database: Database, device: Device, code: str) -> None:
    _check_host(device)
    check_master_code(database, code)
    with database.write() as connection:
        connection.execute(stored_settings.delete().filter_by(key=players.MASTER_CODE))
        _alert(connection, roll.c.pin_hash.is_not(None))


def check_master_code(database: Database, code: str) -> None:
    """While security is off, nothing is asked."""
    if (stored := settings.get(database, players.MASTER_CODE)) is None:
        return
    if not _tidy(code):
        raise MasterCodeNeeded
    if not throttling.is_right(database, players.MASTER_CODE, stored, _tidy(code)):
        raise WrongCode("That is not the Master Code.")


def has_pin(database: Database, name: str) -> bool:
    return _pin_hash(database, name) is not None


def register(database: Database, device: Device, name: str, pin: str) -> Device:
    """Give a name, with its PIN or with none. A name that has no PIN yet takes this one.

    Whoever the device had unlocked before is locked again.
    """
    name = clean_name(name)
    if not _tidy(pin):
        with database.read() as connection:
            players.check_names(connection, device, [name])
    elif has_pin(database, name):
        device = unlock(database, device, name, pin)
    else:
        device = change_pin(database, device, name, "", pin)
    return lock(database, device, but=name)


def unlock(database: Database, device: Device, name: str, secret: str) -> Device:
    """The device, once it has given this player's PIN or the Master Code."""
    name = clean_name(name)
    if (stored := _pin_hash(database, name)) is None:
        return device
    _prove(database, name, stored, _tidy(secret))
    with database.write() as connection:
        return _remember(connection, device, name, database.now())


def lock(database: Database, device: Device, but: str = "") -> Device:
    """Forget the PINs that the device has given."""
    keys = device.unlocked - {name_key(but)}
    if keys:
        theirs = unlocks.c.player_id.in_(select(roll.c.id).where(roll.c.name_key.in_(keys)))
        with database.write() as connection:
            connection.execute(unlocks.delete().where(unlocks.c.device == device.id, theirs))
            _alert(connection, roll.c.name_key.in_(keys))
    return replace(device, unlocked=device.unlocked - keys)


def change_pin(database: Database, device: Device, name: str, old: str, new: str) -> Device:
    """Set a PIN, or with an empty one remove it. Every other device is locked out again."""
    name, old, new = clean_name(name), _tidy(old), _tidy(new)
    if new and not _PIN.fullmatch(new):
        raise InvalidOption("A PIN is four digits. Leave it empty to have none.")
    if new and players.is_default(name):
        raise InvalidOption(f"Anybody may play as {name}. Choose a name of your own for a PIN.")
    stored = _pin_hash(database, name)
    # With security off there is no Master Code, so the host's word stands in for a lost PIN.
    if stored and (old or is_on(database) or not device.is_host):
        _prove(database, name, stored, old)
    fresh = throttling.hashed(new) if new else None
    with database.write() as connection:
        now = database.now()
        player = players.enrol(connection, name, now)
        change = roll.update().where(roll.c.id == player, roll.c.pin_hash == stored)
        if connection.execute(change.values(pin_hash=fresh)).rowcount == 0:
            raise NotAllowed(f"{name}'s PIN has just been changed from somewhere else.")
        connection.execute(unlocks.delete().filter_by(player_id=player))
        _alert(connection, roll.c.id == player)
        device = _remember(connection, device, name, now) if new else device
    throttling.forget(database, _subject(name))
    return device


def _prove(database: Database, name: str, stored: str, secret: str) -> None:
    if not secret:
        raise Locked([name]) if is_on(database) else NotAllowed(f"That takes {name}'s PIN.")
    if len(secret) >= SHORTEST_CODE and is_on(database):
        check_master_code(database, secret)
    elif not _PIN.fullmatch(secret):
        raise WrongCode("A PIN is four digits. Type it again.")
    elif not throttling.is_right(database, _subject(name), stored, secret):
        raise WrongCode(f"That is not {name}'s PIN.")


def _remember(connection: Connection, device: Device, name: str, now: int) -> Device:
    """Every terminal is the same device, so each keeps what it has unlocked to itself."""
    if device.id != HOST:
        connection.execute(unlocks.delete().where(unlocks.c.until <= now))
        row = {"device": device.id, "player_id": players.enrol(connection, name, now)}
        until = now + UNLOCKED_FOR
        upsert(connection, unlocks, row | {"until": until}, until=until)
    return replace(device, unlocked=device.unlocked | {name_key(name)})


def _alert(connection: Connection, whose: ColumnElement[bool]) -> None:
    """Raise the version of these players' tables, so that every open screen is checked again."""
    theirs = tables.c.id.in_(select(seats.c.table_id).join(roll).where(whose))
    connection.execute(tables.update().where(theirs).values(version=tables.c.version + 1))


def _pin_hash(database: Database, name: str) -> str | None:
    with database.read() as connection:
        query = select(roll.c.pin_hash).filter_by(name_key=name_key(name))
        stored: str | None = connection.scalar(query)
    return stored


def _subject(name: str) -> str:
    return f"pin {name_key(name)}"


def _tidy(secret: str) -> str:
    """Keyboards differ in how they compose a letter or a digit, and phones add spaces."""
    return unicodedata.normalize("NFKC", secret.encode(errors="replace").decode()).strip()


def _check_host(device: Device) -> None:
    if not device.is_host:
        raise NotAllowed("Only the host of this parlour can switch security on or off.")
