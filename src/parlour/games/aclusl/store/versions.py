"""Versions of packs as saved items: stored whole, never changed, and deleted when unwanted."""

from collections.abc import Iterator
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, and_, or_, select

from parlour import registry
from parlour.club.db.schema import ITEM_FORMAT, game_data, setups, steps, tables
from parlour.club.errors import NewerData, StoreError
from parlour.club.tables import saved_items
from parlour.club.tables.table import UNFINISHED
from parlour.games.aclusl.rules.pack import (
    BUNDLE,
    SHELF_KEY,
    Cover,
    Pack,
    Puzzle,
    bundle_key,
    cover_key,
    with_puzzles,
)

GAME = "aclusl"

GRACE = 24 * 3_600_000
"""For how many milliseconds a pack that was stored to be played waits for its game."""

_LOANS_KEY = "loans"
_COVERS = cover_key("")
_BUNDLES = "puzzles/"
_OURS = and_(game_data.c.game == GAME, game_data.c.owner == "")

T = TypeVar("T")


class Loan(Struct, frozen=True):
    since: int
    size: int


def get(connection: Connection, key: str, kind: type[T]) -> T | None:
    row = connection.execute(select(game_data).where(_OURS, game_data.c.key == key)).first()
    if row is None:
        return None
    if row.format > ITEM_FORMAT:
        raise NewerData("The shelf of packs")
    try:
        return msgspec.json.decode(row.data, type=kind)
    except (msgspec.DecodeError, UnicodeError):
        raise _damaged() from None


def put(connection: Connection, key: str, value: object) -> None:
    saved_items.put(connection, GAME, "", key, msgspec.json.encode(value))


def store(connection: Connection, pack: Pack) -> Cover:
    cover = pack.cover()
    _delete(connection, cover.version)
    bundles = [
        _row(bundle_key(cover.version, start), pack.puzzles[start : start + BUNDLE])
        for start in range(0, cover.size, BUNDLE)
    ]
    connection.execute(game_data.insert(), [_row(cover_key(cover.version), cover), *bundles])
    return cover


def load(connection: Connection, cover: Cover) -> Pack:
    puzzles: list[Puzzle] = []
    for start in range(0, cover.size, BUNDLE):
        puzzles += get(connection, bundle_key(cover.version, start), tuple[Puzzle, ...]) or ()
    if len(puzzles) != cover.size:
        raise _damaged()
    return with_puzzles(cover, tuple(puzzles))


def loans(connection: Connection, now: int) -> dict[str, Loan]:
    """The versions that are within their day of grace."""
    stored = get(connection, _LOANS_KEY, dict[str, Loan]) or {}
    return {version: loan for version, loan in stored.items() if now - loan.since < GRACE}


def lend(connection: Connection, cover: Cover, now: int) -> None:
    put(connection, _LOANS_KEY, loans(connection, now) | {cover.version: Loan(now, cover.size)})


def installed(connection: Connection) -> tuple[Cover, ...]:
    return get(connection, SHELF_KEY, tuple[Cover, ...]) or ()


def stored(connection: Connection) -> set[str]:
    keys = select(game_data.c.key).where(_OURS, game_data.c.key.startswith(_COVERS))
    return {key.removeprefix(_COVERS) for key in connection.scalars(keys)}


def sweep(connection: Connection, shelved: set[str], now: int) -> None:
    """Delete each version that is not shelved, on loan, in an unfinished game or in a save slot."""
    unwanted = stored(connection) - shelved - loans(connection, now).keys()
    if unwanted:
        for text in _mentions(connection):
            unwanted = {version for version in unwanted if version not in text}
    for version in unwanted:
        _delete(connection, version)


def _mentions(connection: Connection) -> Iterator[str]:
    """Everything that may name a version: unfinished games, and save slots."""
    latest = and_(steps.c.table_id == tables.c.id, steps.c.step == tables.c.step)
    games = (
        select(tables.c.options, setups.c.setup, steps.c.state)
        .select_from(tables.outerjoin(setups).outerjoin(steps, latest))
        .where(tables.c.game.in_(registry.family(GAME)), tables.c.status.in_(UNFINISHED))
    )
    for row in connection.execute(games):
        yield from filter(None, row)
    slots = select(game_data.c.data).filter_by(game=GAME).where(game_data.c.key.startswith("slot/"))
    for data in connection.scalars(slots):
        yield bytes(data).decode(errors="replace")


def _delete(connection: Connection, version: str) -> None:
    key = game_data.c.key
    parts = or_(key == cover_key(version), key.startswith(f"{_BUNDLES}{version}/"))
    connection.execute(game_data.delete().where(_OURS, parts))


def _row(key: str, value: object) -> dict[str, Any]:
    data = msgspec.json.encode(value)
    return {"game": GAME, "owner": "", "key": key, "format": ITEM_FORMAT, "data": data}


def _damaged() -> StoreError:
    return StoreError("A stored pack is damaged. Add it again from its file, or restore a backup.")
