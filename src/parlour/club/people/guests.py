"""The host's say over guests: who comes in, who is barred, and whose name a hall leaves out."""

from collections import defaultdict

from msgspec import Struct
from sqlalchemy import ColumnElement, Connection, func, select

from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import ITEM_FORMAT, devices, game_data, honours, seats, settings, tables
from parlour.club.db.schema import players as roll
from parlour.club.errors import NotAllowed, NotFound, OverLimit
from parlour.club.people import naming, players, recency
from parlour.club.people.devices import DOOR, HOST, Device, remember
from parlour.engine.text import clean_name, name_key

MOST_WAITING = 200
STRUCK = "parlour/struck"
"""The saved item that keeps its owner out of a game's hall. As one, it travels in an export."""


class Guest(Struct, frozen=True):
    id: str
    name: str
    is_barred: bool
    last_played: int | None
    games: int
    struck_from: tuple[str, ...]
    signatures: tuple[str, ...]
    """The other names that it has written in a hall."""


def check_host(device: Device) -> None:
    if not device.is_host:
        raise NotAllowed(
            "Only the host of this parlour can do that. If it is yours, open the link that the "
            "parlour command printed, the one with a key in it."
        )


def latest(database: Database, device: Device, most: int, sought: str = "") -> list[Guest]:
    """So many of those with `sought` in a name or a signature, whoever played last coming first.

    A nameless player who holds no game is left out.
    """
    check_host(device)
    with database.read() as connection:
        signatures, key = _signatures(connection), name_key(sought)
        has_played = select(seats.c.number).filter_by(player_id=roll.c.id).exists()
        everybody = select(roll, has_played.label("has_played")).order_by(roll.c.id)
        found = {
            row.id: row
            for row in connection.execute(everybody)
            if not key or key in name_key(" ".join([row.name, *signatures[row.id]]))
        }
        last = recency.last_played(connection, found, most)
        rows = [
            row
            for row in found.values()
            if row.id in last or not (row.has_played or players.is_default(row.name))
        ]
        rows = sorted(rows, key=lambda row: -last.get(row.id, row.created_at))[:most]
        theirs = seats.c.player_id.in_([row.id for row in rows])
        counts = select(seats.c.player_id, func.count()).where(theirs).group_by(seats.c.player_id)
        games, struck = dict(connection.execute(counts).all()), defaultdict(list)
        for item in connection.execute(select(game_data).filter_by(key=STRUCK)):
            struck[item.owner].append(item.game)
    return [
        Guest(
            row.id,
            row.name,
            row.barred,
            last.get(row.id),
            games.get(row.id, 0),
            tuple(struck[row.id]),
            tuple(signatures[row.id]),
        )
        for row in rows
    ]


def bar(database: Database, device: Device, player_id: str, barred: bool) -> None:
    """Shut out this name, and the browsers that play under it. Their games are kept."""
    check_host(device)
    with database.write() as connection:
        _check_player(connection, player_id)
        connection.execute(roll.update().filter_by(id=player_id).values(barred=barred))
        players.alert(connection, roll.c.id == player_id)


def strike(database: Database, device: Device, player_id: str, game: str, struck: bool) -> None:
    """Leave a player out of a game's hall and its daily lists. Their records stay whole."""
    check_host(device)
    item = {"game": game, "owner": player_id, "key": STRUCK}
    with database.write() as connection:
        _check_player(connection, player_id)
        if struck:
            upsert(connection, game_data, item | {"format": ITEM_FORMAT, "data": b""})
        else:
            connection.execute(game_data.delete().filter_by(**item))


def is_unstruck(game: str) -> ColumnElement[bool]:
    """Of a row of `seats`."""
    return ~select(game_data).filter_by(game=game, owner=seats.c.player_id, key=STRUCK).exists()


def shut_door(database: Database, device: Device, shut: bool) -> None:
    """Behind a shut door, a browser that has not played here waits for the host to admit it."""
    check_host(device)
    with database.write() as connection:
        if not shut:
            connection.execute(settings.delete().filter_by(key=DOOR))
            connection.execute(devices.update().values(knock=None))
            return
        upsert(connection, settings, {"key": DOOR, "value": "shut"})
        seated = select(seats.c.device).join(tables).where(tables.c.status != "closed")
        named = select(devices.c.id).where(devices.c.player_id.is_not(None))
        for device_id in filter(None, connection.scalars(seated.union(named)).all()):
            remember(connection, device_id, admitted=True)


def knock(database: Database, device: Device, name: str) -> None:
    name = clean_name(name)
    with database.write() as connection:
        others = select(func.count(devices.c.knock)).where(devices.c.id != device.id)
        if (connection.scalar(others) or 0) >= MOST_WAITING:
            raise OverLimit("Too many are waiting at the door. Tell the host, then try again.")
        remember(connection, device.id, knock=name)


def waiting(database: Database) -> dict[str, str]:
    """The name that each device at the door has given."""
    query = select(devices.c.id, devices.c.knock).where(devices.c.knock.is_not(None))
    with database.read() as connection:
        return dict(connection.execute(query.order_by(devices.c.knock)).all())


def answer(database: Database, device: Device, guest: str, admits: bool) -> None:
    """A guest who gave a new name is known by it, and need not type it again."""
    check_host(device)
    if (name := waiting(database).get(guest)) is None:
        return
    with database.write() as connection:
        remember(connection, guest, admitted=admits, knock=None)
        is_new = players.find(connection, name, HOST) is None
    if admits and is_new:
        naming.take_name(database, Device(guest), name)


def _signatures(connection: Connection) -> defaultdict[str, list[str]]:
    is_theirs = (honours.c.table_id == seats.c.table_id) & (honours.c.seat == seats.c.number)
    signed = select(seats.c.player_id, honours.c.name).join(honours, is_theirs)
    signed = signed.where(honours.c.name != seats.c.name, ~honours.c.struck)
    found = defaultdict(list)
    for player_id, name in connection.execute(signed.distinct()):
        found[player_id].append(name)
    return found


def _check_player(connection: Connection, player_id: str) -> None:
    if connection.scalar(select(roll.c.id).filter_by(id=player_id)) is None:
        raise NotFound("There is no such player here. Reload the page.")
