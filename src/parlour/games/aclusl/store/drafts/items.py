"""A draft as saved items: a small head, which names the bundles that hold its rows.

A bundle's key comes from its content. So an edit writes one bundle and the head, and an import
that meets another state of a draft can keep both by their heads alone.
"""

import re
from collections.abc import Iterable
from hashlib import sha256
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct, field
from sqlalchemy import ColumnElement, Connection, func, select

from parlour.club.db.schema import ITEM_FORMAT, game_data
from parlour.club.errors import NewerData, NotFound, StoreError
from parlour.club.tables import saved_items
from parlour.games.aclusl.store.spreadsheets.draft import Draft, Row
from parlour.games.aclusl.store.versions import GAME

# An export goes by key, so a head's bundles come before it.
BUNDLES, HEADS = "cells/", "draft/"

BUNDLE = 200
"""Row numbers to a bundle."""

Count = Annotated[int, Meta(ge=0, lt=2**53)]
T = TypeVar("T")


class Stamp(Struct, frozen=True):
    """Who last changed a part, and the draft's revision after it."""

    by: str
    revision: Count


class KeptRow(Row, frozen=True, omit_defaults=True):
    is_deleted: bool = field(default=False, name="isDeleted")
    stamp: Stamp | None = None


class KeptDraft(Draft, frozen=True):
    """With the rows that are deleted, which can still be put back."""

    rows: tuple[KeptRow, ...]


class Bundle(Struct, frozen=True):
    key: str
    puzzles: Count


class Head(Struct, frozen=True):
    sheet: Draft
    """All but the rows."""
    bundles: dict[int, Bundle]
    changed_at: Count
    is_spare: bool = False
    """It holds nothing that is not in the template or on the shelf."""
    based_on: str = ""
    """The version on the shelf that it was opened from, or last became."""
    revision: Count = 0
    writer: str = ""
    writer_since: Count = 0
    """The revision after which nobody but `writer` has changed it."""
    heard: dict[str, Count] = {}
    """The last `Edits.serial` of each of the latest writers."""
    stamps: dict[str, Stamp] = {}
    """Of the details."""
    moved: dict[str, int] = {}
    """Where a writer's row went when its own number had been taken, by `Stamp.by`."""

    @property
    def size(self) -> int:
        return sum(bundle.puzzles for bundle in self.bundles.values())


def is_id(text: str) -> bool:
    return bool(re.fullmatch("[0-9a-f-]{1,40}", text))


def bundled(rows: Iterable[KeptRow]) -> tuple[Bundle, bytes]:
    ordered = sorted({row.number: row for row in rows}.values(), key=lambda row: row.number)
    data = msgspec.json.encode(ordered)
    puzzles = sum(not row.is_deleted and any(map(str.strip, row.cells)) for row in ordered)
    return Bundle(BUNDLES + sha256(data).hexdigest()[:32], puzzles), data


class Items:
    """One player's drafts, within one transaction."""

    def __init__(self, connection: Connection, owner: str) -> None:
        self._connection = connection
        self._owner = owner
        self._own = (game_data.c.game == GAME) & (game_data.c.owner == owner)

    def heads(self) -> dict[str, Head]:
        found = self._read(game_data.c.key.startswith(HEADS), Head)
        return {key.removeprefix(HEADS): head for key, head in found.items()}

    def head(self, draft_id: str) -> Head:
        if is_id(draft_id):
            for head in self._read(game_data.c.key == HEADS + draft_id, Head).values():
                return head
        raise NotFound("You have no such draft. It was discarded, or it is another player's.")

    def rows(self, bundles: Iterable[Bundle]) -> list[KeptRow]:
        keys = {bundle.key for bundle in bundles}
        found = self._read(game_data.c.key.in_(keys), tuple[KeptRow, ...])
        if len(found) != len(keys):
            raise _damaged()
        return sorted((row for rows in found.values() for row in rows), key=lambda row: row.number)

    def put_head(self, draft_id: str, head: Head) -> None:
        data = msgspec.json.encode(head)
        saved_items.put(self._connection, GAME, self._owner, HEADS + draft_id, data)

    def put_rows(self, rows: Iterable[KeptRow]) -> dict[int, Bundle]:
        """Store the whole bundles that these rows make, and return them by their places."""
        places: dict[int, list[KeptRow]] = {}
        for row in rows:
            places.setdefault(row.number // BUNDLE, []).append(row)
        bundles = {}
        for place, theirs in places.items():
            bundles[place], data = bundled(theirs)
            saved_items.put(self._connection, GAME, self._owner, bundles[place].key, data)
        return bundles

    def delete_head(self, draft_id: str) -> None:
        self._delete(game_data.c.key == HEADS + draft_id)

    def sweep(self) -> None:
        """Delete the bundles that no head names."""
        keys = select(game_data.c.key).where(self._own, game_data.c.key.startswith(BUNDLES))
        named = {bundle.key for head in self.heads().values() for bundle in head.bundles.values()}
        for key in set(self._connection.scalars(keys)) - named:
            self._delete(game_data.c.key == key)

    def room_taken(self) -> tuple[int, int]:
        """The bytes of this player's drafts, and of everybody's."""
        key, size = game_data.c.key, func.length(game_data.c.data)
        query = select(func.sum(size).filter(self._own), func.sum(size)).where(
            game_data.c.game == GAME, key.startswith(BUNDLES) | key.startswith(HEADS)
        )
        own, everybody = self._connection.execute(query).one()
        return own or 0, everybody or 0

    def _read(self, which: ColumnElement[bool], kind: type[T]) -> dict[str, T]:
        found = self._connection.execute(select(game_data).where(self._own, which)).all()
        if any(row.format > ITEM_FORMAT for row in found):
            raise NewerData("A draft")
        try:
            return {row.key: msgspec.json.decode(row.data, type=kind) for row in found}
        except (msgspec.DecodeError, UnicodeError):
            raise _damaged() from None

    def _delete(self, which: ColumnElement[bool]) -> None:
        self._connection.execute(game_data.delete().where(self._own, which))


def _damaged() -> StoreError:
    return StoreError("A stored draft is damaged. Ask the host to restore a backup.")
