"""Players, known by name, and what games keep for them between tables."""

import secrets
from collections.abc import Iterable, Sequence

from sqlalchemy import Connection, and_, select

from parlour.club.database import Database, upsert
from parlour.club.devices import Device
from parlour.club.errors import Locked, NewerData
from parlour.club.schema import FORMAT, keepsakes, players, settings
from parlour.engine.effects import Keep
from parlour.engine.text import name_key

DEFAULT_NAME = "Player"

MASTER_CODE = "master_code"
"""The setting that holds the Master Code's hash. Security is on for as long as it is there."""

IS_PROTECTED = and_(
    players.c.pin_hash.is_not(None), select(settings.c.key).filter_by(key=MASTER_CODE).exists()
)


def is_default(name: str) -> bool:
    """Whether this is a name that the parlour gives to anybody who gives none."""
    return name_key(name).rstrip("0123456789 ") == name_key(DEFAULT_NAME)


def check_names(connection: Connection, device: Device, names: Iterable[str]) -> None:
    """To play under a protected name takes its PIN, since records and bans go with a name."""
    keys = {name_key(name) for name in names} - device.unlocked
    query = select(players.c.name).where(players.c.name_key.in_(keys), IS_PROTECTED)
    if name := connection.scalar(query.order_by(players.c.name_key).limit(1)):
        raise Locked([name])


def enrol(connection: Connection, name: str, now: int) -> str:
    """The id of the player of this name, who is added if new."""
    key = name_key(name)
    row = {"id": secrets.token_hex(12), "name": name, "name_key": key, "created_at": now}
    upsert(connection, players, row)
    return str(connection.scalar(select(players.c.id).where(players.c.name_key == key)))


def keep(connection: Connection, game: str, names: Sequence[str], effect: Keep, now: int) -> None:
    owner = "" if effect.seat is None else enrol(connection, names[effect.seat], now)
    place = {"game": game, "owner": owner, "key": effect.key}
    if effect.data is None:
        connection.execute(keepsakes.delete().filter_by(**place))
    else:
        content = {"format": FORMAT, "data": effect.data}
        upsert(connection, keepsakes, place | content, **content)


class Keepsakes:
    """The library of one table: what its game has kept, for the players who sit there."""

    def __init__(self, database: Database, game: str, names: Sequence[str]) -> None:
        self._database = database
        self._game = game
        self._names = names

    def kept(self, key: str, seat: int | None = None) -> bytes | None:
        owner = keepsakes.c.owner == ""
        if seat is not None:
            named = players.c.name_key == name_key(self._names[seat])
            owner = and_(keepsakes.c.owner == players.c.id, named)
        query = select(keepsakes.c.format, keepsakes.c.data).where(
            keepsakes.c.game == self._game, keepsakes.c.key == key, owner
        )
        with self._database.read() as connection:
            row = connection.execute(query).first()
        if row and row.format > FORMAT:
            raise NewerData("Something that this game kept")
        return bytes(row.data) if row else None
