"""What games keep between tables, for one player or for the whole parlour."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import ITEM_FORMAT, game_data
from parlour.club.errors import NewerData
from parlour.club.people.players import id_of
from parlour.club.tables.table import Seat, played_as
from parlour.engine.effects import Keep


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

    def __init__(self, database: Database, game: str, seats: Sequence[Seat]) -> None:
        self._database = database
        self._game = game
        self._seats = seats

    def kept(self, key: str, seat: int | None = None) -> bytes | None:
        owner: object = ""
        if seat is not None:
            owner = self._seats[seat].player or id_of(*played_as(self._seats, seat))
        query = select(game_data.c.format, game_data.c.data).where(
            game_data.c.game == self._game, game_data.c.key == key, game_data.c.owner == owner
        )
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if row and row.format > ITEM_FORMAT:
            raise NewerData("Something that this game kept")
        return bytes(row.data) if row else None
