"""PINs, the Master Code, and the switch that makes them count.

No message here repeats a secret. `Table.check_open` and `players.check_names` do the refusing.
"""

import re
import unicodedata
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection, Row, select

from parlour.club.db import settings
from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import players as roll
from parlour.club.db.schema import settings as stored_settings
from parlour.club.db.schema import unlocks
from parlour.club.errors import Locked, MasterCodeNeeded, NotAllowed, NotFound, WrongCode
from parlour.club.people import players, throttling
from parlour.club.people.devices import HOST, TERMINAL, Device
from parlour.engine.errors import InvalidOption
from parlour.engine.text import clean_name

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
        players.alert(connection, roll.c.pin_hash.is_not(None))
    _forget_tries(database, players.MASTER_CODE)


def switch_off(database: Database, device: Device, code: str) -> None:
    _check_host(device)
    check_master_code(database, code, device)
    with database.write() as connection:
        connection.execute(stored_settings.delete().filter_by(key=players.MASTER_CODE))
        players.alert(connection, roll.c.pin_hash.is_not(None))


def check_master_code(database: Database, code: str, device: Device = TERMINAL) -> None:
    """While security is off, nothing is asked."""
    if (stored := settings.get(database, players.MASTER_CODE)) is None:
        return
    if not _tidy(code):
        raise MasterCodeNeeded
    if not throttling.is_right(
        database, _subject(players.MASTER_CODE, device), stored, _tidy(code)
    ):
        raise WrongCode("That is not the Master Code.")


def has_pin(database: Database, name: str) -> bool:
    return _with_pin(database, name) is not None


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
        check_new_pin(name, pin)
        with database.write() as connection:
            players.enrol(connection, name, HOST, database.now())
        device = change_pin(database, device, name, "", pin)
    return lock(database, device, but=name)


def unlock(database: Database, device: Device, name: str, secret: str) -> Device:
    """The device, once it has given this player's PIN or the Master Code."""
    if (player := _with_pin(database, clean_name(name))) is None:
        return device
    _prove(database, device, player, _tidy(secret))
    with database.write() as connection:
        return _remember(connection, device, player.id, database.now())


def lock(database: Database, device: Device, but: str = "") -> Device:
    """Forget the PINs that the device has given."""
    spared = _with_pin(database, but)
    ids = device.unlocked - {spared.id if spared else ""}
    if ids:
        with database.write() as connection:
            theirs = unlocks.c.device == device.id, unlocks.c.player_id.in_(ids)
            connection.execute(unlocks.delete().where(*theirs))
            players.alert(connection, roll.c.id.in_(ids))
    return replace(device, unlocked=device.unlocked - ids)


def check_new_pin(name: str, pin: str) -> None:
    if _tidy(pin) and not _PIN.fullmatch(_tidy(pin)):
        raise InvalidOption("A PIN is four digits. Leave it empty to have none.")
    if _tidy(pin) and players.is_default(name):
        raise InvalidOption(f"Anybody may play as {name}. Choose a name of your own for a PIN.")


def change_pin(database: Database, device: Device, name: str, old: str, new: str) -> Device:
    """Set a PIN, or with an empty one remove it. Every other device is locked out again."""
    name, old, new = clean_name(name), _tidy(old), _tidy(new)
    check_new_pin(name, new)
    with database.read() as connection:
        player = players.get(connection, name, device.owner_id)
    if player.pin_hash is None and (old or not new):
        raise NotFound(f"{player.name} has no PIN. Check the name, or give only a new PIN.")
    # With security off there is no Master Code, so the host's word stands in for a lost PIN.
    if player.pin_hash and (old or is_on(database) or not device.is_host):
        _prove(database, device, player, old)
    fresh = throttling.hashed(new) if new else None
    with database.write() as connection:
        change = roll.update().filter_by(id=player.id, pin_hash=player.pin_hash)
        if connection.execute(change.values(pin_hash=fresh)).rowcount == 0:
            raise NotAllowed(f"{name}'s PIN has just been changed from somewhere else.")
        connection.execute(unlocks.delete().filter_by(player_id=player.id))
        players.alert(connection, roll.c.id == player.id)
        device = _remember(connection, device, player.id, database.now()) if new else device
    _forget_tries(database, f"pin {player.id}")
    return device


def _prove(database: Database, device: Device, player: Row[Any], secret: str) -> None:
    name, subject = player.name, _subject(f"pin {player.id}", device)
    if not secret:
        raise Locked([name]) if is_on(database) else NotAllowed(f"That takes {name}'s PIN.")
    if len(secret) >= SHORTEST_CODE and is_on(database):
        check_master_code(database, secret, device)
    elif not _PIN.fullmatch(secret):
        raise WrongCode("A PIN is four digits. Type it again.")
    elif not throttling.is_right(database, subject, player.pin_hash, secret):
        raise WrongCode(f"That is not {name}'s PIN.")


def _remember(connection: Connection, device: Device, player_id: str, now: int) -> Device:
    """Every terminal is the same device, so each keeps what it has unlocked to itself."""
    if device.id != HOST:
        connection.execute(unlocks.delete().where(unlocks.c.until <= now))
        until = now + UNLOCKED_FOR
        row = {"device": device.id, "player_id": player_id, "until": until}
        upsert(connection, unlocks, row, until=until)
    return replace(device, unlocked=device.unlocked | {player_id})


def _with_pin(database: Database, name: str) -> Row[Any] | None:
    with database.read() as connection:
        player = players.find(connection, name, HOST)
    return player if player and player.pin_hash else None


def _subject(secret: str, device: Device) -> str:
    """The host's wrong tries are counted apart, so that no guest can make the host wait."""
    return f"host {secret}" if device.is_host else secret


def _forget_tries(database: Database, secret: str) -> None:
    for device in (TERMINAL, Device("")):
        throttling.forget(database, _subject(secret, device))


def _tidy(secret: str) -> str:
    """Keyboards differ in how they compose a letter or a digit, and phones add spaces."""
    return unicodedata.normalize("NFKC", secret.encode(errors="replace").decode()).strip()


def _check_host(device: Device) -> None:
    if not device.is_host:
        raise NotAllowed("Only the host of this parlour can switch security on or off.")
