"""Merging a file into the parlour: all of it, or none."""

import tempfile
from pathlib import Path
from typing import IO

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from parlour.club.db.database import Database
from parlour.club.db.schema import players as roll
from parlour.club.errors import StoreError
from parlour.club.people import players, security
from parlour.club.people.devices import HOST
from parlour.club.transfer import saved_items, stream
from parlour.club.transfer.errors import Oversized
from parlour.club.transfer.game_part import transfer_of
from parlour.club.transfer.merging import Tables
from parlour.club.transfer.records import GameLine, Player, SavedItem, Table
from parlour.club.transfer.report import PLAYER, Report
from parlour.club.transfer.validation import Validator, steps_of
from parlour.engine.errors import ParlourError
from parlour.engine.text import name_key, quoted


def import_from(database: Database, file: IO[bytes], code: str) -> Report:
    """`file` is read three times, so nobody else may write to it. Only the last holds up play."""
    security.check_master_code(database, code)
    for _ in stream.read(file):
        pass
    validator, records = Validator(), stream.read(file)
    for record in records:
        validator.check(record, records)
    try:
        with database.write() as connection:
            return _merge(connection, file, database.now())
    except IntegrityError:
        raise StoreError(
            "Nothing was imported: the parlour changed meanwhile. Try again."
        ) from None


def import_file(database: Database, path: Path, code: str) -> Report:
    """From a copy, so that what is merged is what was checked, and so that a pipe will do."""
    try:
        with path.open("rb") as source, tempfile.TemporaryFile() as copy:
            while chunk := source.read(2**20):
                copy.write(chunk)
                if copy.tell() > stream.FILE_BYTES:
                    raise Oversized
            return import_from(database, copy, code)
    except OSError as error:
        shown = quoted(str(path), 200)
        raise ParlourError(f"Nothing was imported from {shown}: {error.strerror}.") from None


def _merge(connection: Connection, file: IO[bytes], now: int) -> Report:
    report, records = Report(), stream.read(file)
    games, met = Tables(connection, report, now), set[str]()
    for record in records:
        match record:
            case Player():
                _merge_player(connection, record, report, met)
            case GameLine():
                transfer_of(record.game).merge_line(connection, record, report)
            case SavedItem():
                saved_items.merge(connection, record, report, now)
            case Table():
                games.merge(record, steps_of(record, records))
    games.finish()
    return report


def _merge_player(connection: Connection, player: Player, report: Report, met: set[str]) -> None:
    """Two players of the file stay two, though their names now fold together."""
    name, device = player.name, player.guest or HOST
    here = players.find(connection, name, device)
    is_twin = bool(
        here
        and not players.is_default(name)
        and here.id in met
        and name_key(here.name, exact=True) != name_key(name, exact=True)
    )
    if here is None or is_twin:
        key = players.twin_key(name) if is_twin else players.key_of(name, device)
        players.add(connection, name, key, player.created_at, player.pin_hash, player.barred)
        here = players.get(connection, name, device)
        report.added[PLAYER] += 1
    met.add(here.id)
    if player.pin_hash and here.pin_hash is None:
        connection.execute(roll.update().filter_by(id=here.id).values(pin_hash=player.pin_hash))
        players.alert(connection, roll.c.id == here.id)
        report.updated[PLAYER] += 1
        report.note(f"The player {here.name} had no PIN here, and now has the one in the file.")
    elif player.pin_hash not in (None, here.pin_hash):
        report.note(f"The player {here.name} keeps the PIN that was set here, not the file's.")
