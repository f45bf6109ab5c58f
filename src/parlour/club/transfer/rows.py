"""The database's rows as records."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Raw
from sqlalchemy import Connection, Row, Select, bindparam, or_, select

from parlour.club.db import schema, steps
from parlour.club.people.devices import HOST
from parlour.club.people.players import device_of
from parlour.club.tables import store
from parlour.club.transfer.game_part import transfer_of
from parlour.club.transfer.played import as_record
from parlour.club.transfer.records import Bundle, Honour, Player, SavedItem, Seat, Step, Table

_ROWS_AT_ONCE = 100
_SEATS = (
    select(schema.seats, schema.players.c.name.label("player"), schema.players.c.name_key)
    .outerjoin(schema.players)
    .where(schema.seats.c.table_id == bindparam("id"))
    .order_by(schema.seats.c.number)
)
_HONOURS = (
    select(schema.honours)
    .where(schema.honours.c.table_id == bindparam("id"))
    .order_by(schema.honours.c.seat)
)


def players(connection: Connection) -> Iterator[Player]:
    query = select(schema.players).order_by(schema.players.c.name_key)
    for row in _streamed(connection, query):
        yield Player(row.name, row.pin_hash, row.created_at, _guest(row), row.barred)


def saved_items(connection: Connection) -> Iterator[SavedItem]:
    """All but those that travel in a game's own lines."""
    stored, roll = schema.game_data, schema.players
    query = (
        select(stored, roll.c.name, roll.c.name_key)
        .outerjoin(roll, roll.c.id == stored.c.owner)
        .where(or_(stored.c.owner == "", roll.c.id.is_not(None)))
        .order_by(stored.c.game, stored.c.key, roll.c.name_key.nulls_first())
    )
    for row in _streamed(connection, query):
        if not transfer_of(row.game).is_in_a_line(row.key):
            yield SavedItem(row.game, row.name, row.key, row.format, bytes(row.data), _guest(row))


def tables(connection: Connection, now: int) -> Iterator[Table]:
    """In order of id, so that the copies of one game stand together."""
    query = select(schema.tables, schema.setups.c.setup).outerjoin(schema.setups)
    for row in _streamed(connection, query.order_by(schema.tables.c.id)):
        seats, honours = (connection.execute(q, {"id": row.id}).all() for q in (_SEATS, _HONOURS))
        worked_out: dict[str, Any] = {
            "options": Raw(row.options),
            "setup": Raw(row.setup or "null"),
            "clock_banked": store.read_clock(connection, row.id).played(now),
            "seats": tuple(map(_seat, seats)),
            "honours": tuple(Honour(**_fields(Honour, h)) for h in honours),
        }
        yield Table(**_fields(Table, row) | worked_out)


def played(connection: Connection, table: Table) -> Iterator[Bundle | Step]:
    yield from map(as_record, steps.read_bundles(connection, table.id))
    yield from map(as_record, steps.read_rows(connection, table.id, last=table.step))


def _seat(row: Row[Any]) -> Seat:
    whose: Literal["host", "guest"] = "host" if row.device == HOST else "guest"
    person = whose if row.player_id else None
    result = row.won, row.score, row.turns, row.remark
    player = "" if row.player in (None, row.name) else row.player
    return Seat(row.name, person, row.bot, *result, player, _guest(row))


def _guest(row: Row[Any]) -> str:
    device = device_of(row.name_key or "")
    return "" if device == HOST else device


def _fields(kind: type[Table | Honour], row: Row[Any]) -> dict[str, Any]:
    return {name: value for name, value in row._asdict().items() if name in kind.__struct_fields__}


def _streamed(connection: Connection, query: Select[*tuple[Any, ...]]) -> Iterator[Row[Any]]:
    with connection.execute(query.execution_options(yield_per=_ROWS_AT_ONCE)) as found:
        yield from found
