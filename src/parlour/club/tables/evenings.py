"""An evening: the games that one company plays in a row, under one code."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, Row, select

from parlour import registry
from parlour.club.db.database import Database, unindexed
from parlour.club.db.schema import seats, tables, visits
from parlour.club.errors import NotAllowed
from parlour.club.people.devices import Device
from parlour.club.tables import store
from parlour.club.tables.presence import reset_clock
from parlour.club.tables.seating import check_host
from parlour.club.tables.table import UNFINISHED, Seat, Table
from parlour.engine.protocols import Crowd

POINTS = {1: 3, 2: 2, 3: 1}
"""For a game's first three places. Scores are not added up, since no two games' are alike."""


class Round(Struct, frozen=True):
    """One of its finished games."""

    table_id: str
    game: str
    winners: tuple[str, ...]


class Evening(Struct, frozen=True):
    last: Table
    """Its latest game, finished or not."""
    rounds: tuple[Round, ...]
    people: dict[str, Seat]
    """By player, as each last sat. Those who were in the latest game come first."""
    points: dict[str, int]


def read(database: Database, table_id: str, device: Device) -> Evening:
    """The evening that this table is part of, or would begin."""
    rounds, people, points = [], dict[str, Seat](), dict[str, int]()
    with database.read() as connection:
        last = _latest(connection, table_id)
        last.check_open(device)
        played = select(tables.c.id, tables.c.game).where(_of(last)).order_by(*_IN_ORDER)
        for game_id, game in connection.execute(played).all():
            seated = select(seats).filter_by(table_id=game_id).where(seats.c.name != "")
            rows = connection.execute(seated.order_by(seats.c.number)).all()
            here = {
                r.player_id: Seat(r.name, r.device, None, r.player_id) for r in rows if r.player_id
            }
            people = here | {player: seat for player, seat in people.items() if player not in here}
            if any(row.won is not None for row in rows):
                rounds.append(Round(game_id, game, tuple(row.name for row in rows if row.won)))
                places = _own_places(connection, game_id, game) or _places(rows)
                for row in (row for row in rows if row.player_id):
                    earned = POINTS.get(places.get(row.number, 0), 0)
                    points[row.player_id] = points.get(row.player_id, 0) + earned
    return Evening(last, tuple(rounds), people, points)


def waiting_for(database: Database, device: Device) -> str | None:
    """A finished table of this host's, at which guests are still waiting for the next game."""
    query = (
        select(tables.c.id)
        .join_from(visits, tables)
        .where(unindexed(tables.c.owner) == device.owner_id, unindexed(tables.c.status) == "ended")
        .where(tables.c.code.is_not(None), tables.c.afterwards.is_(None))
        .where(visits.c.device != device.id, ~visits.c.is_host)
        .order_by(tables.c.updated_at.desc())
    )
    with database.read() as connection:
        found: str | None = connection.scalar(query.limit(1))
    return found


def finish(database: Database, table_id: str, device: Device) -> None:
    """Send every screen to the podium."""
    with database.write() as connection:
        send_on(connection, wind_up(connection, table_id, device, database.now()), None)


def wind_up(connection: Connection, table_id: str, device: Device, now: int) -> Table:
    """The evening's latest game, as it was. One in which nobody has moved is put away."""
    store.update(connection, _latest(connection, table_id).id, version=tables.c.version + 1)
    last = _latest(connection, table_id)
    check_host(last, device)
    if last.parent or last.daily:
        raise NotAllowed("This game was for one player, so nobody can follow it.")
    if last.status in UNFINISHED:
        if last.move:
            raise NotAllowed("A game is still on. Finish it first, or put it away.")
        store.update(connection, last.id, status="closed", code=None, updated_at=now)
        reset_clock(connection, last.id, now)
    return last


def send_on(connection: Connection, last: Table, next_id: str | None) -> None:
    """From every earlier game, since a phone may have slept through some."""
    earlier = tables.update().where(_of(last), tables.c.id != (next_id or ""))
    way = {"afterwards": "next", "rematch": next_id} if next_id else {"afterwards": "finale"}
    evening = last.evening or last.id
    connection.execute(earlier.values(evening=evening, version=tables.c.version + 1, **way))


_IN_ORDER = tables.c.created_at, tables.c.rematch.is_(None), tables.c.updated_at


def _of(table: Table) -> ColumnElement[bool]:
    return tables.c.evening == table.evening if table.evening else tables.c.id == table.id


def _latest(connection: Connection, table_id: str) -> Table:
    table = store.read_table(connection, table_id)
    latest = select(tables.c.id).where(_of(table)).order_by(*(key.desc() for key in _IN_ORDER))
    last_id = connection.scalars(latest.limit(1)).one()
    return table if last_id == table.id else store.read_table(connection, last_id)


def _own_places(connection: Connection, table_id: str, game: str) -> Mapping[int, int] | None:
    if game not in registry.playable() or not isinstance(rules := registry.load(game), Crowd):
        return None
    table = store.read_table(connection, table_id)
    return rules.places(table.setup, table.position.state) if table.position else None


def _places(seated: Sequence[Row[Any]]) -> dict[int, int]:
    """The winners share the first, and the others' scores decide the rest."""
    scores = sorted({row.score for row in seated if not row.won and (row.score or 0) > 0})[::-1]
    placed = (row for row in seated if row.won or row.score in scores)
    return {row.number: 1 if row.won else 2 + scores.index(row.score) for row in placed}
