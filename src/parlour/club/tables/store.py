"""Tables to and from their rows. Reading a game never runs its rules."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from typing import Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, Row, bindparam, select

from parlour import registry
from parlour.club.db import steps
from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import FORMAT, players, seats, setups, tables, visits
from parlour.club.errors import DamagedGame, NameTaken, NewerData, NotFound
from parlour.club.people.devices import Device
from parlour.club.people.players import IS_PROTECTED, enrol
from parlour.club.tables.table import Clock, Entry, Position, Seat, Table, played_as
from parlour.engine.game import AnyGame, Event
from parlour.engine.protocols import Hints

_TABLE = select(tables).where(tables.c.id == bindparam("id"))
_UNDER_WAY = _TABLE.with_only_columns(tables.c.id).where(tables.c.status == "playing")
_SETUP = select(setups.c.setup).where(setups.c.table_id == bindparam("id"))
_SEATS = (
    select(seats, IS_PROTECTED.label("is_protected"), players.c.barred)
    .outerjoin(players)
    .where(seats.c.table_id == bindparam("id"))
    .order_by(seats.c.number)
)
_VISITS = select(visits).where(visits.c.table_id == bindparam("id")).order_by(visits.c.id)
_BOTS = "bot "


def encode(value: Any) -> str:
    return msgspec.json.encode(value).decode()


def load(database: Database, table_id: str) -> Table:
    with database.read() as connection:
        return read_table(connection, table_id)


def load_for(database: Database, table_id: str, device: Device) -> Table:
    """A table that is to be shown to `device`, unless it is locked."""
    table = load(database, table_id)
    table.check_open(device)
    return table


def read_table(connection: Connection, table_id: str, setup: Any = None) -> Table:
    """The table as it stands. A caller that has its `setup` passes it, since it never changes."""
    key = {"id": table_id}
    row = connection.execute(_TABLE, key).first() if table_id.isalnum() else None
    if row is None:
        raise NotFound("There is no such table in this parlour. Check the link.")
    game = _game_of(row)
    position = None
    if row.step >= 0:
        if setup is None:
            setup = _decode(connection.scalar(_SETUP, key), game.setup_type)
        found = steps.read_rows(connection, table_id, row.step, row.step)
        if not found:
            raise DamagedGame
        position = position_at(game, found[0])
    present, seated = connection.execute(_VISITS, key).all(), connection.execute(_SEATS, key).all()
    return Table(
        id=row.id,
        version=row.version,
        name=row.game,
        code=row.code,
        status=row.status,
        owner=row.owner,
        opener=row.opener,
        deputy=row.deputy,
        options=_decode(row.options, game.about.options),
        seed=row.seed,
        seed_chosen=row.seed_chosen,
        ranked=row.ranked,
        daily=row.daily,
        clocks=row.clocks,
        paused=row.paused,
        clock=_clock(row, present),
        rematch=row.rematch and connection.scalar(_UNDER_WAY, {"id": row.rematch}),
        is_shut=row.is_shut,
        remote=row.remote,
        evening=row.evening,
        afterwards=row.afterwards,
        sequel=row.rematch if row.afterwards == "next" else None,
        parent=row.parent,
        seats=tuple(Seat(s.name, s.device, s.bot, s.player_id) for s in seated),
        protected=tuple(s.number for s in seated if s.is_protected),
        barred=tuple(s.number for s in seated if s.barred),
        visitors=tuple(Device(visit.device, visit.is_host) for visit in present),
        setup=setup,
        position=position,
    )


def read_clock(connection: Connection, table_id: str) -> Clock:
    key = {"id": table_id}
    return _clock(connection.execute(_TABLE, key).one(), connection.execute(_VISITS, key).all())


def position_at(game: AnyGame, step: steps.Step) -> Position:
    state, dice = _decode(step.state, game.state_type), _decode(step.dice, dict[str, int])
    return Position(step.number, step.head.move, state, dice, step.head.played)


def read_entries(connection: Connection, table: Table, after: int = -1) -> list[Entry]:
    """The events of each step later than `after`, up to the table's own."""
    found, game = steps.read(connection, table.id, max(0, after + 1), table.step), table.game
    return [Entry(step.number, read_events(game, step.events)) for step in found]


def read_requests(connection: Connection, table_id: str, after: int = -1) -> set[str]:
    """Those that were accepted in the steps later than `after`."""
    return {head.request for head in steps.heads(connection, table_id, after + 1) if head.request}


def read_events(game: AnyGame, text: bytes) -> tuple[Event, ...]:
    """Stored events as they are shown."""
    events = _decode(text, tuple[game.event_type, ...])  # type: ignore[name-defined]
    return tuple(map(Hints.of(game).worded, events))


def read_state_at(connection: Connection, table: Table, move: int) -> Any:
    """The state after so many moves; None if the game has not got there."""
    moves = [head.move for head in steps.heads(connection, table.id)]
    if move > table.move or move not in moves:
        return None
    [step] = steps.read(connection, table.id, moves.index(move), moves.index(move))
    return position_at(table.game, step).state


def count_moves(connection: Connection, table_id: str) -> Counter[int | None]:
    """By seat. A move is the first of the steps that have its number."""
    heads = steps.heads(connection, table_id)
    return Counter(now.seat for before, now in pairwise(heads) if now.move != before.move)


def bots_request(step: int) -> str:
    """What marks a bot's move. A person's request begins with their device's id."""
    return f"{_BOTS}{step}"


def count_bots_moves(connection: Connection, table_id: str) -> Counter[int | None]:
    """By seat, whoever sits there now."""
    heads = steps.heads(connection, table_id)
    return Counter(head.seat for head in heads if (head.request or "").startswith(_BOTS))


def forget_bots_moves(connection: Connection, table_id: str) -> None:
    steps.forget_requests(connection, table_id, _BOTS)


def add_step(
    connection: Connection,
    table_id: str,
    position: Position,
    events: Sequence[Event],
    seat: int | None = None,
    line: str = "",
    request: str | None = None,
) -> None:
    head = steps.Head(position.move, seat, line, position.played, request)
    parts = map(msgspec.json.encode, (events, position.state, position.dice))
    steps.add(connection, table_id, steps.Step(position.step, head, *parts))


def write_seats(connection: Connection, table_id: str, seating: Sequence[Seat], now: int) -> None:
    connection.execute(seats.delete().filter_by(table_id=table_id))
    seated: list[str | None] = []
    for number, seat in enumerate(seating):
        player = seat.player
        if seat.is_person and player is None:
            player = enrol(connection, *played_as(seating, number), now)
        if player and player in seated:
            raise NameTaken(f"Two seats are {seat.name}'s. Give each a name of its own.")
        seated.append(player)
        write_seat(connection, table_id, number, replace(seat, player=player))


def write_seat(connection: Connection, table_id: str, number: int, seat: Seat) -> None:
    who = {"name": seat.name, "player_id": seat.player, "device": seat.device, "bot": seat.bot}
    upsert(connection, seats, {"table_id": table_id, "number": number} | who, **who)


def update(connection: Connection, table_id: str, **values: Any) -> None:
    connection.execute(tables.update().filter_by(id=table_id).values(**values))


@contextmanager
def changing(database: Database, table_id: str) -> Iterator[tuple[Connection, Table]]:
    """A write that has one table to itself, and that every process will come to notice."""
    with database.write() as connection:
        update(connection, table_id, version=tables.c.version + 1)
        yield connection, read_table(connection, table_id)


def warn_of_missing_games(database: Database) -> None:
    """Lists leave out the games of a package that is away, which must not look like a loss."""
    query = select(tables.c.game).where(tables.c.game.not_in(list(registry.playable()))).distinct()
    with database.read() as connection:
        for name in connection.scalars(query):
            registry.log.warning(registry.not_installed(name).message)


def _clock(row: Row[Any], present: Sequence[Row[Any]]) -> Clock:
    last_seen = max((visit.seen_at for visit in present), default=0)
    return Clock(row.clock_banked, row.clock_since, last_seen)


def _game_of(row: Row[Any]) -> AnyGame:
    if row.format > FORMAT:
        raise NewerData("This game")
    game = registry.load(row.game)
    if row.rules_version > game.rules_version:
        raise NewerData("This game")
    return game


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)


def _decode(text: str | bytes | None, kind: Any) -> Any:
    try:
        return _decoder(kind).decode(text or "")
    except (msgspec.DecodeError, UnicodeError, TypeError) as error:
        raise DamagedGame from error
