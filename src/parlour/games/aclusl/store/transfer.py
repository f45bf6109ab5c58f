"""ACluSl's part in export and import: its packs, drafts and save slots, and the puzzles seen."""

import re
from collections.abc import Iterator
from itertools import count
from string import ascii_uppercase, digits

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, select

from parlour.club.db.database import wall_clock
from parlour.club.db.schema import ITEM_FORMAT, game_data
from parlour.club.errors import NewerData, StoreError
from parlour.club.people import players
from parlour.club.tables import saved_items
from parlour.club.transfer import stream
from parlour.club.transfer.errors import Newer
from parlour.club.transfer.game_part import Transfer, need
from parlour.club.transfer.records import Count, GameLine, SavedItem, Words
from parlour.club.transfer.report import SAVED_ITEM, Report, describe
from parlour.engine.text import quoted
from parlour.games.aclusl.rules import bundled
from parlour.games.aclusl.rules.drawing import REMEMBERED
from parlour.games.aclusl.rules.letters import MOST_KEYS
from parlour.games.aclusl.rules.pack import SHELF_KEY, Cover, Pack, cover_key
from parlour.games.aclusl.rules.rows import CLUES
from parlour.games.aclusl.rules.slots import Slot
from parlour.games.aclusl.rules.state import State
from parlour.games.aclusl.store import versions
from parlour.games.aclusl.store.drafts import items, keeping
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.cells import text_fault
from parlour.games.aclusl.store.spreadsheets.lettering import language_of, why_unspellable
from parlour.games.aclusl.store.spreadsheets.names import LONGEST, own_name

_SEEN = re.compile(rb"(?:[0-9a-f]{10} )*")


class PackVersion(GameLine, frozen=True, tag="pack"):
    """Its version travels as it is, since games and slots ask for it by that."""

    game = versions.GAME
    noun = "pack"

    format: Count
    version: Words
    shelved: bool
    pack: Pack

    @property
    def label(self) -> str:
        return self.pack.name


class AcluslTransfer(Transfer):
    line_type = PackVersion
    changes_seats = True

    def __init__(self) -> None:
        self._packs: set[Cover] = set()
        self._bundles: dict[tuple[str | None, str, items.Bundle], int] = {}

    def lines(self, connection: Connection, report: Report) -> Iterator[PackVersion]:
        shelved = {cover.version for cover in versions.installed(connection)}
        for version in sorted(versions.stored(connection)):
            try:
                cover = versions.get(connection, cover_key(version), Cover)
                assert cover is not None
                pack = versions.load(connection, cover)
            except NewerData:
                raise
            except StoreError:
                report.note(
                    f"The pack of version {quoted(version)} is damaged, so it was left out."
                )
            else:
                yield PackVersion(ITEM_FORMAT, version, version in shelved, pack)

    def is_in_a_line(self, key: str) -> bool:
        return key.split("/")[0] in (SHELF_KEY, "loans", "cover", "puzzles")

    def check_line(self, line: PackVersion) -> None:
        self._packs.add(_sound_cover(line))

    def check_item(self, item: SavedItem) -> None:
        if item.key.startswith("slot/"):
            stream.check_printable(item.data)
            slot = msgspec.json.decode(item.data, type=Slot)
            need(item.key[:-1] == f"slot/{slot.pack.name}/")
            need(all(0 <= index < slot.pack.size for index in slot.dealt))
            self._check_has(slot.pack)
        elif item.key.startswith(items.BUNDLES):
            rows = msgspec.json.decode(item.data, type=tuple[items.KeptRow, ...])
            bundle, data = items.bundled(rows)
            [place] = {row.number // items.BUNDLE for row in rows}
            need((bundle.key, data) == (item.key, item.data))
            self._bundles[item.owner, item.guest, bundle] = place
        elif item.key.startswith(items.HEADS):
            head = msgspec.json.decode(item.data, type=items.Head)
            need(item.owner is not None and items.is_id(item.key.removeprefix(items.HEADS)))
            for place, bundle in head.bundles.items():
                need(self._bundles[item.owner, item.guest, bundle] == place)
        elif item.key.startswith("seen/"):
            need(_SEEN.fullmatch(item.data))

    def check_unfinished(self, state: State) -> None:
        if state.pack:
            self._check_has(state.pack)

    def merge_line(self, connection: Connection, line: PackVersion, report: Report) -> None:
        _merge_pack(connection, line, report)

    def merge_item(
        self,
        connection: Connection,
        item: SavedItem,
        owner: str,
        here: bytes | None,
        report: Report,
    ) -> bool:
        if item.key.startswith("slot/"):
            # In an old file a slot is nobody's.
            _merge_slot(
                connection, item, owner or players.of_host(connection, wall_clock()), report
            )
        elif here is not None and item.key.startswith(items.HEADS):
            _merge_draft(connection, item, owner, report)
        elif here is None or not item.key.startswith("seen/"):
            return False
        elif (seen := _all_seen(here, item.data)) != here:
            saved_items.put(connection, item.game, owner, item.key, seen)
            report.updated[SAVED_ITEM] += 1
        return True

    def _check_has(self, pack: Cover) -> None:
        need(pack.name in bundled.NAMES or pack in self._packs)


def _sound_cover(record: PackVersion) -> Cover:
    if record.format > ITEM_FORMAT:
        raise Newer(describe(record))
    pack, cover = record.pack, record.pack.cover()
    need(cover.version == record.version and 0 < cover.size <= limits.PUZZLES)
    need(re.fullmatch("[a-z0-9-]{1,60}", pack.name) and own_name(pack.name) == pack.name)
    need(pack.title and not text_fault(pack.title) and not text_fault(pack.description))
    need(language_of(pack.language) == pack.language)
    for keys in pack.alphabets:
        need(keys.isalpha() and len({*keys}) == len(keys) <= MOST_KEYS)
    for puzzle in pack.puzzles:
        need(1 <= len(puzzle.clues) <= CLUES and len(puzzle.choices) <= limits.CHOICES)
        for text in (puzzle.solution, *puzzle.clues, *puzzle.choices):
            need(text and not text_fault(text))
        need(not why_unspellable(puzzle.solution, pack.alphabets, pack.language))
    return cover


def _merge_pack(connection: Connection, record: PackVersion, report: Report) -> None:
    pack, shelved = record.pack, versions.installed(connection)
    is_new = versions.get(connection, cover_key(record.version), Cover) is None
    if is_new:
        versions.store(connection, pack)
    if not record.shelved:
        report.added[record.noun] += is_new
        return
    if any(_is_named_copy(cover, pack) for cover in shelved):
        return
    taken = {cover.name for cover in shelved}
    if pack.name in taken:
        spare = (f"{pack.name[:LONGEST]}-{number}" for number in count(2))
        pack = replace(pack, name=next(name for name in spare if name not in taken))
        report.note(
            f"The pack {record.pack.name} differs from the one here, "
            f"so it is on the shelf as {pack.name}."
        )
    covers = [*shelved, versions.store(connection, pack)]
    versions.put(connection, SHELF_KEY, sorted(covers, key=lambda cover: cover.name))
    report.added[record.noun] += 1


def _is_named_copy(cover: Cover, pack: Pack) -> bool:
    """Whether `cover` is of this very pack, under whatever name."""
    return cover.title == pack.title and replace(pack, name=cover.name).cover() == cover


def _all_seen(ours: bytes, theirs: bytes) -> bytes:
    """The file's count as the older, so they are the first to be forgotten."""
    known = set(ours.split())
    marks = [mark for mark in theirs.split() if mark not in known] + ours.split()
    return b"".join(mark + b" " for mark in marks[-REMEMBERED:])


def _merge_slot(connection: Connection, slot: SavedItem, owner: str, report: Report) -> None:
    """A slot whose name is taken goes into a free one of the same pack."""
    prefix, name = slot.key[:-1], slot.key[-1]
    of_pack = game_data.c.key.startswith(prefix, autoescape=True)
    query = select(game_data).filter_by(game=slot.game, owner=owner).where(of_pack)
    taken = {row.key[-1]: bytes(row.data) for row in connection.execute(query)}
    if name in taken and slot.data in taken.values():
        return
    free = next((each for each in name + digits + ascii_uppercase if each not in taken), None)
    if free != name:
        fate = f"it is now slot {free}" if free else "with no slot free it was left out"
        report.note(f"Slot {name} of {prefix.split('/')[1]} differs from the one here, so {fate}.")
    if free:
        saved_items.put(connection, slot.game, owner, prefix + free, slot.data)
        report.added[SAVED_ITEM] += 1


def _merge_draft(connection: Connection, item: SavedItem, owner: str, report: Report) -> None:
    head = msgspec.json.decode(item.data, type=items.Head)
    kept, draft_id = items.Items(connection, owner), item.key.removeprefix(items.HEADS)
    if place := keeping.place_for(kept, draft_id, head):
        kept.put_head(place, head)
        report.added[SAVED_ITEM] += 1
        title = quoted(head.sheet.title.text, 60)
        report.note(f"The draft {title} differs from the one here, so both are kept.")


TRANSFER = AcluslTransfer
