"""What a player can do with their drafts, and how many a guest may keep."""

from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256

import msgspec
from msgspec.structs import asdict, replace

from parlour.club.db.database import Database
from parlour.club.errors import OverLimit
from parlour.engine.errors import InvalidOption
from parlour.games.aclusl.rules.pack import Cover
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.store.drafts.editing import Editing, Edits
from parlour.games.aclusl.store.drafts.items import Head, Items, KeptDraft, is_id
from parlour.games.aclusl.store.spreadsheets import checking, limits
from parlour.games.aclusl.store.spreadsheets.draft import DETAILS, Draft

SPARES = 5
"""So many of a player's spare drafts are kept, since each may be open in a tab."""


class Drafts:
    """Those of the player whose id is `owner`."""

    def __init__(self, database: Database, owner: str, is_guest: bool = False) -> None:
        self._database = database
        self._owner = owner
        self._is_guest = is_guest

    def unfinished(self) -> dict[str, Head]:
        """Those with work in them, the latest first."""
        with self._database.read() as connection:
            return _latest_first(Items(connection, self._owner), spare=False)

    def open(self, draft_id: str) -> tuple[Head, KeptDraft]:
        with self._database.read() as connection:
            items = Items(connection, self._owner)
            head = items.head(draft_id)
            rows = tuple(replace(row, stamp=None) for row in items.rows(head.bundles.values()))
        return head, replace(KeptDraft(**asdict(head.sheet)), rows=rows)

    def add(
        self, draft_id: str, draft: KeptDraft, is_spare: bool = False, based_on: str = ""
    ) -> None:
        """To add one twice does nothing."""
        if not is_id(draft_id) or len({row.number for row in draft.rows}) < len(draft.rows):
            raise InvalidOption("That draft did not arrive whole. Reload the page.")
        fields = asdict(replace(draft, rows=()))
        # A problem is shown at its cell, so a detail that was in none goes by its name.
        fields |= {name: replace(fields[name], cell=fields[name].cell or name) for name in DETAILS}
        with self._changing() as items:
            bundles = items.put_rows(replace(row, stamp=None) for row in draft.rows)
            head = Head(Draft(**fields), bundles, self._database.now(), is_spare, based_on)
            if place := place_for(items, draft_id, head):
                if self._is_guest and len(_latest_first(items, False)) >= limits.GUESTS_DRAFTS:
                    raise OverLimit(
                        f"A guest may keep {limits.GUESTS_DRAFTS} drafts. Export one and discard "
                        "it, then try again."
                    )
                for stale in list(_latest_first(items, spare=True))[SPARES - 1 :]:
                    items.delete_head(stale)
                items.put_head(place, head)

    def edit(self, draft_id: str, edits: Edits) -> bool:
        """True if the draft has changes by others, which the writer has not seen."""
        with self._changing() as items:
            old = items.head(draft_id)
            head = Editing(items, old, edits).apply(self._database.now())
            if head is not old:
                items.put_head(draft_id, head)
        return edits.seen < (head.writer_since if head.writer == edits.writer else head.revision)

    def discard(self, draft_id: str) -> None:
        with self._changing() as items:
            items.head(draft_id)
            items.delete_head(draft_id)

    def check(self, draft_id: str) -> tuple[Head, checking.Report]:
        head, draft = self.open(draft_id)
        rows = tuple(row for row in draft.rows if not row.is_deleted)
        return head, checking.check(replace(draft, rows=rows))

    def shelve(self, draft_id: str, agreed: str = "") -> Cover:
        """It may replace the version that it came from, or the one `agreed` to."""
        sent, report = self.check(draft_id)
        cover, _ = installed.install(self._database, report.sound_pack(), (sent.based_on, agreed))
        with self._changing() as items:
            head = items.head(draft_id)
            is_spare, now = head.revision == sent.revision, self._database.now()
            shelved = replace(head, is_spare=is_spare, based_on=cover.version, changed_at=now)
            items.put_head(draft_id, shelved)
        return cover

    @contextmanager
    def _changing(self) -> Iterator[Items]:
        """A write that is undone if it takes a guest beyond the limits."""
        with self._database.write() as connection:
            items = Items(connection, self._owner)
            before = items.room_taken()[0] if self._is_guest else 0
            yield items
            items.sweep()
            if self._is_guest:
                _check_room(before, *items.room_taken())


def place_for(items: Items, draft_id: str, head: Head) -> str | None:
    """An id for a draft from elsewhere, which never covers another. None if it is here already."""
    heads, content = items.heads(), _content(head)
    if draft_id not in heads:
        return draft_id
    other = sha256(draft_id.encode() + content).hexdigest()[:24]
    return None if other in heads or content == _content(heads[draft_id]) else other


def _content(head: Head) -> bytes:
    return msgspec.json.encode((head.sheet, sorted(each.key for each in head.bundles.values())))


def _latest_first(items: Items, spare: bool) -> dict[str, Head]:
    found = [(key, head) for key, head in items.heads().items() if head.is_spare == spare]
    return dict(sorted(found, key=lambda each: -each[1].changed_at))


def _check_room(before: int, own: int, everybody: int) -> None:
    if own > max(before, limits.GUESTS_DRAFT_BYTES):
        raise OverLimit(
            f"A guest's drafts may take {limits.GUESTS_DRAFT_BYTES // limits.MEGABYTE} MB in all. "
            "Export one and discard it, to make room."
        )
    if own > before and everybody > limits.ALL_DRAFT_BYTES:
        raise OverLimit(
            "This parlour has no more room for guests' drafts. Export yours, and tell the host."
        )
