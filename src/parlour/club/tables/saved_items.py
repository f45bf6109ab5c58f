"""What games keep between tables, for one player or for the whole parlour."""

from collections.abc import Sequence

from sqlalchemy import Connection, and_, select

from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import ITEM_FORMAT, game_data, players
from parlour.club.errors import NewerData
from parlour.club.people.players import enrol
from parlour.engine.effects import Keep
from parlour.engine.text import name_key


def keep(connection: Connection, game: str, names: Sequence[str], effect: Keep, now: int) -> None:
    owner = "" if effect.seat is None else enrol(connection, names[effect.seat], now)
    if effect.data is None:
        connection.execute(game_data.delete().filter_by(game=game, owner=owner, key=effect.key))
    else:
        put(connection, game, owner, effect.key, effect.data)


def put(connection: Connection, game: str, owner: str, key: str, data: bytes) -> None:
    content = {"format": ITEM_FORMAT, "data": data}
    upsert(connection, game_data, {"game": game, "owner": owner, "key": key} | content, **content)


class SavedItems:
    """The library of one table: what its game has kept, for the players who sit there."""

    def __init__(self, database: Database, game: str, names: Sequence[str]) -> None:
        self._database = database
        self._game = game
        self._names = names

    def kept(self, key: str, seat: int | None = None) -> bytes | None:
        owner = game_data.c.owner == ""
        if seat is not None:
            named = players.c.name_key == name_key(self._names[seat])
            owner = and_(game_data.c.owner == players.c.id, named)
        query = select(game_data.c.format, game_data.c.data).where(
            game_data.c.game == self._game, game_data.c.key == key, owner
        )
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if row and row.format > ITEM_FORMAT:
            raise NewerData("Something that this game kept")
        return bytes(row.data) if row else None
