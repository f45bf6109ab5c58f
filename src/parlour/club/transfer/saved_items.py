"""Merging what games keep between tables: bans, settings, save slots and puzzles seen."""

from string import ascii_uppercase, digits

from sqlalchemy import Connection, select

from parlour.club.database import upsert
from parlour.club.errors import NewerData
from parlour.club.packs import versions
from parlour.club.players import enrol
from parlour.club.schema import FORMAT, keepsakes
from parlour.club.transfer.records import Keepsake
from parlour.club.transfer.report import KEEPSAKE, Report, describe
from parlour.games.aclusl.drawing import REMEMBERED
from parlour.games.aclusl.pack import SHELF_KEY


def is_part_of_a_pack(game: str, key: str) -> bool:
    return game == versions.GAME and key.split("/")[0] in (SHELF_KEY, "loans", "cover", "puzzles")


def is_slot(keepsake: Keepsake) -> bool:
    return keepsake.game == versions.GAME and keepsake.key.startswith("slot/")


def is_seen(keepsake: Keepsake) -> bool:
    return keepsake.game == versions.GAME and keepsake.key.startswith("seen/")


def merge(connection: Connection, keepsake: Keepsake, report: Report, now: int) -> None:
    owner = "" if keepsake.owner is None else enrol(connection, keepsake.owner, now)
    place = {"game": keepsake.game, "owner": owner, "key": keepsake.key}
    here = connection.execute(select(keepsakes).filter_by(**place)).first()
    if here and here.format > FORMAT:
        raise NewerData("Something that a game kept here")
    if here and bytes(here.data) == keepsake.data:
        return
    if is_slot(keepsake):
        _merge_slot(connection, place, keepsake, report)
    elif here is None:
        _put(connection, place, keepsake.format, keepsake.data)
        report.added[KEEPSAKE] += 1
    elif not is_seen(keepsake):
        report.note(f"{describe(keepsake)} differs in the file. The one here stands.")
    elif (seen := _all_seen(bytes(here.data), keepsake.data)) != bytes(here.data):
        _put(connection, place, FORMAT, seen)
        report.updated[KEEPSAKE] += 1


def _all_seen(ours: bytes, theirs: bytes) -> bytes:
    """The file's count as the older, so they are the first to be forgotten."""
    known = set(ours.split())
    marks = [mark for mark in theirs.split() if mark not in known] + ours.split()
    return b"".join(mark + b" " for mark in marks[-REMEMBERED:])


def _merge_slot(
    connection: Connection, place: dict[str, str], slot: Keepsake, report: Report
) -> None:
    """A slot whose name is taken goes into a free one of the same pack."""
    prefix, name = slot.key[:-1], slot.key[-1]
    of_pack = keepsakes.c.key.startswith(prefix, autoescape=True)
    query = select(keepsakes).filter_by(game=slot.game, owner="").where(of_pack)
    taken = {row.key[-1]: bytes(row.data) for row in connection.execute(query)}
    if name in taken and slot.data in taken.values():
        return
    free = next((each for each in name + digits + ascii_uppercase if each not in taken), None)
    if free != name:
        fate = f"it is now slot {free}" if free else "with no slot free it was left out"
        report.note(f"Slot {name} of {prefix.split('/')[1]} differs from the one here, so {fate}.")
    if free:
        _put(connection, place | {"key": prefix + free}, slot.format, slot.data)
        report.added[KEEPSAKE] += 1


def _put(connection: Connection, place: dict[str, str], stored_format: int, data: bytes) -> None:
    content = {"format": stored_format, "data": data}
    upsert(connection, keepsakes, place | content, **content)
