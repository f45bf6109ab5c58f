"""What games keep between tables, for one player or for the whole parlour."""

from collections.abc import Sequence

from msgspec import Struct
from sqlalchemy import Connection, bindparam, select

from parlour import registry
from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import ITEM_FORMAT, game_data
from parlour.club.errors import NewerData
from parlour.club.people import players
from parlour.club.people.devices import Device
from parlour.club.tables.table import Seat, Table, played_as
from parlour.engine.effects import ACTOR, Keep

_KEPT = select(game_data.c.format, game_data.c.data).filter_by(
    game=bindparam("game"), owner=bindparam("owner"), key=bindparam("key")
)


class Actor(Struct, frozen=True):
    """The player whom `ACTOR` stands for, when this device acts at this table."""

    table: Table
    device: Device

    def player(self, connection: Connection, now: int | None = None) -> str | None:
        """Their id. With `now`, one who has no record yet is given one."""
        device = self.device
        if held := self.table.held_by(device):
            return self.table.seats[held[0]].player
        name = device.name or players.DEFAULT_NAME
        players.check_names(connection, device, [name])
        if now is not None:
            return players.enrol(connection, name, device.owner_id, now)
        return connection.scalar(select(players.id_of(name, device.owner_id)))


def keep(connection: Connection, game: str, owner: str, effect: Keep) -> None:
    if effect.data is None:
        connection.execute(game_data.delete().filter_by(game=game, owner=owner, key=effect.key))
    else:
        put(connection, game, owner, effect.key, effect.data)


def put(connection: Connection, game: str, owner: str, key: str, data: bytes) -> None:
    content = {"format": ITEM_FORMAT, "data": data}
    upsert(connection, game_data, {"game": game, "owner": owner, "key": key} | content, **content)


class SavedItems:
    """The library of one table: what its game has kept, for the players who sit there."""

    def __init__(
        self, database: Database, game: str, seats: Sequence[Seat], actor: Actor | None = None
    ) -> None:
        self._database = database
        self._game = registry.game_of(game)
        self._seats = seats
        self._actor = actor

    def kept(self, key: str, seat: int | None = None) -> bytes | None:
        with self._database.read() as connection:
            wanted = {"game": self._game, "owner": self._owner(connection, seat), "key": key}
            row = connection.execute(_KEPT, wanted).first()
        if row and row.format > ITEM_FORMAT:
            raise NewerData("Something that this game kept")
        return bytes(row.data) if row else None

    def _owner(self, connection: Connection, seat: int | None) -> str | None:
        if seat is None:
            return ""
        if seat == ACTOR:
            return self._actor.player(connection) if self._actor else None
        return self._seats[seat].player or connection.scalar(
            select(players.id_of(*played_as(self._seats, seat)))
        )
