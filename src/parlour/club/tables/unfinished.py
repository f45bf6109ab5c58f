"""Finding games to go on with."""

from collections import defaultdict

from msgspec import Struct
from sqlalchemy import Select, or_, select, union_all

from parlour import registry
from parlour.club.db.database import Database, unindexed
from parlour.club.db.schema import known_players, seats, steps, tables
from parlour.club.errors import NotFound
from parlour.club.people.devices import HOST, TERMINAL, Device
from parlour.club.people.players import is_default, is_seat_of
from parlour.club.tables.table import UNFINISHED, Table
from parlour.engine.words import listed

SHOWN = 50
IN_HAND = 12 * 3_600_000
"""For how many milliseconds after its last move a game's guests are expected back."""


class Bookmark(Struct, frozen=True):
    table_id: str
    game: str
    names: tuple[str, ...]
    moves: int | None
    """None while the table waits in the lobby."""
    updated_at: int
    is_own: bool
    is_daily: bool


def of_device(database: Database, device: Device) -> list[Bookmark]:
    """The unfinished games that it opened, sits at or could take up, the latest first."""
    ids = {device.id, device.owner_id}
    unsettled = select(seats.c.table_id).where(seats.c.turns.is_(None))
    others = seats.alias()
    company = select(others).filter_by(table_id=seats.c.table_id)
    company = company.where(others.c.player_id != seats.c.player_id)
    is_dealt = select(tables.c.id).filter_by(id=seats.c.table_id).where(tables.c.step >= 0)
    theirs = union_all(
        select(tables.c.id).where(tables.c.owner.in_(ids), tables.c.status.in_(UNFINISHED)),
        unsettled.where(seats.c.device.in_(ids)),
        unsettled.filter_by(player_id=device.player or "").where(
            is_dealt.exists(), ~company.exists()
        ),
    )
    latest = (
        select(*tables.c["id", "game", "owner", "daily", "step", "updated_at"])
        .where(tables.c.id.in_(theirs), unindexed(tables.c.status).in_(UNFINISHED))
        .where(unindexed(tables.c.game).in_(list(registry.playable())))
        .order_by(tables.c.updated_at.desc())
        .limit(SHOWN)
        .subquery()
    )
    last_step = (steps.c.table_id == latest.c.id) & (steps.c.step == latest.c.step)
    query = select(latest, steps.c.move).outerjoin(steps, last_step)
    names = defaultdict(list)
    with database.read() as connection:
        rows = connection.execute(query.order_by(latest.c.updated_at.desc())).all()
        seated = select(seats.c.table_id, seats.c.name).where(seats.c.name != "")
        seated = seated.where(seats.c.table_id.in_([row.id for row in rows]))
        for table_id, name in connection.execute(seated.order_by(seats.c.number)):
            names[table_id].append(name)
    return [
        Bookmark(table_id, game, tuple(names[table_id]), moves, at, owner in ids, day is not None)
        for table_id, game, owner, day, _, at, moves in rows
    ]


def of_name(database: Database, game: str, name: str) -> tuple[str, Device]:
    """That name's latest game under way, and the device whose place the caller is to take."""
    under_way = _under_way(*registry.family(game) if game in registry.names() else [game])
    with database.read() as connection:
        # The label of a nameless seat, such as Player 1, need not be its player's name.
        known = select(known_players.c.player_id).filter_by(device=HOST)
        labelled = (seats.c.name == name) & (
            (seats.c.device == HOST) | seats.c.player_id.in_(known)
        )
        row = connection.execute(under_way.where(is_seat_of(TERMINAL, name) | labelled)).first()
        if row:
            return row.id, Device(row.device)
        latest = connection.execute(under_way.limit(SHOWN))
        others = [
            *{row.name: 0 for row in latest if row.device == HOST or not is_default(row.name)}
        ][:5]
    advice = (
        f"Add --name for {listed(others, 'or')}, or leave out --resume."
        if others
        else "Leave out --resume to start one."
    )
    raise NotFound(f"{name} has no unfinished game of {registry.about(game).title}. {advice}")


def to_load(database: Database, device: Device, table: Table, name: str) -> str:
    """The device's latest other game of this kind: that of `name`, or with no name anybody's."""
    query = _under_way(table.name).where(
        tables.c.id != table.id, seats.c.device.in_({device.id, device.owner_id})
    )
    if name:
        query = query.where(is_seat_of(device, name))
    with database.read() as connection:
        row = connection.execute(query.limit(1)).first()
    if row is None:
        whose = f"{name} has" if name else "There is"
        raise NotFound(f"{whose} no other unfinished game here. One that has ended stays ended.")
    return str(row.id)


def has_guests(database: Database) -> bool:
    """Whether a game in hand has a seat that is not the host's."""
    query = (
        select(tables.c.id)
        .join(seats)
        .where(tables.c.status.in_(UNFINISHED), tables.c.updated_at > database.now() - IN_HAND)
        .where(or_(seats.c.device != HOST, seats.c.device.is_(None) & seats.c.bot.is_(None)))
    )
    with database.read() as connection:
        return connection.execute(query.limit(1)).first() is not None


def _under_way(*games: str) -> Select[str, str, str]:
    return (
        select(tables.c.id, seats.c.device, seats.c.name)
        .select_from(tables.join(seats))
        .where(tables.c.game.in_(games), tables.c.status == "playing")
        .where(seats.c.device.is_not(None), seats.c.bot.is_(None))
        .order_by(tables.c.updated_at.desc())
    )
