"""Merging a pack. Its version is stored as it is, since games and slots ask for it by that."""

from itertools import count

from msgspec.structs import replace
from sqlalchemy import Connection

from parlour.club.packs import versions
from parlour.club.packs.names import LONGEST
from parlour.club.transfer.records import PackVersion
from parlour.club.transfer.report import PACK, Report
from parlour.games.aclusl.pack import SHELF_KEY, Cover, Pack, cover_key


def shelf(connection: Connection) -> tuple[Cover, ...]:
    return versions.get(connection, SHELF_KEY, tuple[Cover, ...]) or ()


def merge(connection: Connection, record: PackVersion, report: Report) -> None:
    pack, shelved = record.pack, shelf(connection)
    is_new = versions.get(connection, cover_key(record.version), Cover) is None
    if is_new:
        versions.store(connection, pack)
    if not record.shelved:
        report.added[PACK] += is_new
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
    report.added[PACK] += 1


def _is_named_copy(cover: Cover, pack: Pack) -> bool:
    """Whether `cover` is of this very pack, under whatever name."""
    return cover.title == pack.title and replace(pack, name=cover.name).cover() == cover
