"""Players: each is a record with an id, and a name is its label.

A name stands for the same player on every device. A default name, such as Player or Player 2,
stands for one of the asking device's own. Wherever a `device` is text, it is an `owner_id`.
"""

import secrets
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, and_, bindparam, func, or_, select

from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import players, seats, settings, tables
from parlour.club.errors import Locked, NotFound
from parlour.club.people.devices import HOST, Device
from parlour.engine.text import name_key, quoted

DEFAULT_NAME = "Player"

MASTER_CODE = "master_code"
"""The setting that holds the Master Code's hash. Security is on for as long as it is there."""
HOSTS_PLAYER = "hosts_player"
"""The setting that says which named player the host's nameless one has become."""

IS_PROTECTED = and_(
    players.c.pin_hash.is_not(None), select(settings.c.key).filter_by(key=MASTER_CODE).exists()
)


def is_default(name: str) -> bool:
    """Whether this is a name that the parlour gives to anybody who gives none."""
    return name_key(name).rstrip("0123456789 ") == name_key(DEFAULT_NAME)


def key_of(name: str, device: str) -> str:
    """No name holds a tab, so what follows one cannot be typed."""
    return name_key(name) + f"\t{device}" * (is_default(name) and device != HOST)


def twin_key(name: str) -> str:
    """For one of two players whose names were once told apart, as O'Neil's spellings were."""
    return f"{name_key(name)}\t{name_key(name, exact=True)}"


def device_of(key: str) -> str:
    """The device whose own the nameless player with this key is."""
    name, _, device = key.partition("\t")
    return device if device and is_default(name) else HOST


def _called(key: object, twin: object) -> Select[*tuple[Any, ...]]:
    return (
        select(players, IS_PROTECTED.label("is_protected"))
        .where(or_(players.c.name_key == key, players.c.name_key == twin))
        .order_by(func.length(players.c.name_key).desc())
        .limit(1)
    )


_CALLED = _called(bindparam("key"), bindparam("twin"))


def id_of(name: str, device: str) -> ColumnElement[str]:
    called = _called(key_of(name, device), twin_key(name))
    return called.with_only_columns(players.c.id).correlate(None).scalar_subquery()


def find(connection: Connection, name: str, device: str) -> Row[Any] | None:
    keys = {"key": key_of(name, device), "twin": twin_key(name)}
    return connection.execute(_CALLED, keys).first()


def get(connection: Connection, name: str, device: str) -> Row[Any]:
    """The player, or a refusal that suggests who was meant."""
    if player := find(connection, name, device):
        return player
    everybody = connection.execute(select(players).order_by(players.c.name_key))
    known = {name_key(row.name): row.name for row in everybody if is_listed(row, device)}
    key = name_key(name)
    near = get_close_matches(key, known, n=1) or sorted(k for k in known if k.startswith(key))
    advice = (
        f"Did you mean {known[near[0]]}?" if near else "A name's first game starts its records."
    )
    raise NotFound(f"Nobody called {quoted(name)} has played here. {advice}")


def is_listed(player: Row[*tuple[Any, ...]], device: str) -> bool:
    """Another device's nameless players are its own affair."""
    return not is_default(player.name) or device_of(player.name_key) == device


def enrol(connection: Connection, name: str, device: str, now: int) -> str:
    """The id of the player of this name, who is added if new."""
    while (player := find(connection, name, device)) is None:
        add(connection, name, key_of(name, device), now)
    return str(player.id)


def add(
    connection: Connection,
    name: str,
    key: str,
    now: int,
    pin_hash: str | None = None,
    barred: bool = False,
) -> None:
    row = {"id": secrets.token_hex(12), "name": name, "name_key": key, "created_at": now}
    upsert(connection, players, row | {"pin_hash": pin_hash, "barred": barred})


def name_of_host(database: Database) -> str:
    """Who plays in a terminal that is given no name."""
    with database.read() as connection:
        return _hosts_name(connection)


def _hosts_name(connection: Connection) -> str:
    named = select(settings.c.value).filter_by(key=HOSTS_PLAYER).scalar_subquery()
    return connection.scalar(select(players.c.name).where(players.c.id == named)) or DEFAULT_NAME


def of_host(connection: Connection, now: int) -> str:
    """The id of the host's own player."""
    return enrol(connection, _hosts_name(connection), HOST, now)


def check_names(connection: Connection, device: Device, names: Iterable[str]) -> None:
    """To play under a protected name takes its PIN."""
    for name in sorted(names, key=name_key):
        player = find(connection, name, device.owner_id)
        if player and player.is_protected and player.id not in device.unlocked:
            raise Locked([player.name])


def is_seat_of(device: Device, name: str) -> ColumnElement[bool]:
    return seats.c.player_id == id_of(name, device.owner_id)


def alert(connection: Connection, whose: ColumnElement[bool]) -> None:
    """Raise the version of these players' tables, so that every open screen is checked again."""
    theirs = tables.c.id.in_(select(seats.c.table_id).join(players).where(whose))
    connection.execute(tables.update().where(theirs).values(version=tables.c.version + 1))
