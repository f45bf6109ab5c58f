"""Writing a table from the file so that it can be played here."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import Connection, Row, select

from parlour import registry
from parlour.club.db import steps
from parlour.club.db.schema import seats, setups, tables
from parlour.club.people import players
from parlour.club.people.devices import HOST
from parlour.club.tables import codes, store
from parlour.club.tables.table import UNFINISHED
from parlour.club.transfer.played import Part, unpacked
from parlour.club.transfer.records import Seat, Table, text_of
from parlour.engine.protocols import Crowd
from parlour.engine.text import name_key

ELSEWHERE = "elsewhere"
"""The device of a nameless guest in a finished game, which must not pass for the host's own."""

_SETTLED_AT_OPENING = ("game", "seed", "seed_chosen", "ranked", "clocks", "created_at")
_CHANGED_BY_PLAY = (
    "format",
    "rules_version",
    "status",
    "step",
    "clock_banked",
    "paused",
    "deadline",
    "updated_at",
)


def add(connection: Connection, table: Table, played: Iterable[Part], now: int) -> None:
    row = {name: getattr(table, name) for name in _SETTLED_AT_OPENING + _CHANGED_BY_PLAY} | {
        "id": table.id,
        "owner": HOST,
        "version": 0,
        "code": _code(connection, table, None, now),
        "options": text_of(table.options),
        "daily": table.daily and table.daily.isoformat(),
        "rematch": table.rematch,
        "evening": table.evening,
        "afterwards": table.afterwards,
        "parent": table.parent,
    }
    connection.execute(tables.insert(), row)
    _add_steps(connection, table, played, -1)
    _seat(connection, table, {}, now)


def extend(
    connection: Connection, here: Row[Any], table: Table, played: Iterable[Part], now: int
) -> None:
    """People who already sit at it keep their devices, and its code stays."""
    row = {name: getattr(table, name) for name in _CHANGED_BY_PLAY}
    row["updated_at"] = max(here.updated_at, table.updated_at)
    code = _code(connection, table, here.code, now)
    store.update(connection, here.id, code=code, clock_since=None, **row)
    _add_steps(connection, table, played, here.step)
    seated = connection.execute(select(seats).filter_by(table_id=here.id))
    devices = {name_key(seat.name): seat.device for seat in seated}
    connection.execute(seats.delete().filter_by(table_id=here.id))
    _seat(connection, table, devices, now)


def _code(connection: Connection, table: Table, code: str | None, now: int) -> str | None:
    if code is None and table.status in UNFINISHED and _is_shared(table):
        return codes.new_code(connection, now)
    return None if table.status == "closed" else code


def _is_shared(table: Table) -> bool:
    is_crowd = table.game in registry.playable() and isinstance(registry.load(table.game), Crowd)
    return len(table.seats) > 1 or (is_crowd and not table.parent)


def _add_steps(connection: Connection, table: Table, parts: Iterable[Part], after: int) -> None:
    if after < 0 <= table.step:
        connection.execute(setups.insert(), {"table_id": table.id, "setup": text_of(table.setup)})
    for part in parts if after < 0 else (step for step in unpacked(parts) if step.number > after):
        if isinstance(part, steps.Bundle):
            steps.add_bundles(connection, table.id, [part])
        else:
            steps.add(connection, table.id, part)
            is_the_end = part.number == table.step and table.status == "ended"
            if is_the_end or part.number % steps.SIZE == 0:
                steps.bundle(connection, table.id)


def _seat(connection: Connection, table: Table, devices: dict[str, str | None], now: int) -> None:
    for number, seat in enumerate(table.seats):
        row = asdict(seat) | {"table_id": table.id, "number": number}
        del row["player"], row["guest"]
        if row.pop("person"):
            row["player_id"] = players.enrol(
                connection, seat.player or seat.name, seat.guest or HOST, now
            )
            row["device"] = devices.get(name_key(seat.name)) or _new_device(table, seat)
        connection.execute(seats.insert(), row)


def _new_device(table: Table, seat: Seat) -> str:
    is_stranger = seat.person == "guest" and players.is_default(seat.name)
    return ELSEWHERE if is_stranger and table.status not in UNFINISHED else HOST
