"""Merging a file into the parlour. All of it is checked first, and then added in short turns."""

import json
import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError

from parlour.club.db import settings
from parlour.club.db.database import Database
from parlour.club.db.schema import players as roll
from parlour.club.errors import StoreError
from parlour.club.people import players, security
from parlour.club.people.devices import HOST
from parlour.club.progress import Progress, Stopped
from parlour.club.transfer import played, saved_items, stream
from parlour.club.transfer.errors import Oversized
from parlour.club.transfer.game_part import transfer_of
from parlour.club.transfer.merging import Tables
from parlour.club.transfer.records import GameLine, Player, Record, SavedItem, Table
from parlour.club.transfer.report import PLAYER, Report
from parlour.club.transfer.validation import Validator
from parlour.engine.errors import ParlourError
from parlour.engine.text import name_key, quoted

TURN_SECONDS = 0.03
"""How long a move may have to wait for an import. A game is never split between two turns."""

CUT_SHORT = "Any games that were added are whole, and stay. Import the file again for the rest."

_UNSEEN_NOTES = "import notes"
"""Kept with each turn, so that the next import tells what one that was cut short had settled."""


def import_from(
    database: Database, file: IO[bytes], code: str, progress: Progress | None = None
) -> Report:
    """`file` is read three times, so nobody else may write to it."""
    security.check_master_code(database, code)
    progress, validator = progress or Progress(), Validator()
    try:
        for _ in _read(file, progress, "Reading the file"):
            pass
        for record in (records := _read(file, progress, "Checking the games")):
            validator.check(record, records)
    except Stopped:
        raise Stopped("Stopped. Nothing was imported.") from None
    return _Merger(database).merge(_read(file, progress, "Adding the games"))


def import_file(
    database: Database, path: Path, code: str, progress: Progress | None = None
) -> Report:
    """From a copy, so that what is merged is what was checked, and so that a pipe will do."""
    try:
        with path.open("rb") as source, tempfile.TemporaryFile() as copy:
            if path.stat().st_size > stream.FILE_BYTES:
                raise Oversized
            while chunk := source.read(2**20):
                copy.write(chunk)
                if copy.tell() > stream.FILE_BYTES:
                    raise Oversized
            return import_from(database, copy, code, progress)
    except OSError as error:
        shown = quoted(str(path), 200)
        raise ParlourError(f"Nothing was imported from {shown}: {error.strerror}.") from None


def _read(file: IO[bytes], progress: Progress, stage: str) -> Iterator[Record]:
    progress.begin(stage, file.seek(0, os.SEEK_END))
    for record in stream.read(file):
        progress.reach(file.tell())
        yield record


class _Merger:
    def __init__(self, database: Database) -> None:
        self._database, self._now = database, database.now()
        self._report = Report(json.loads(settings.get(database, _UNSEEN_NOTES) or "[]"))
        self._tables, self._players_met = Tables(self._report, self._now), set[str]()

    def merge(self, records: Iterator[Record]) -> Report:
        turns = 0
        try:
            while self._take_a_turn(records):
                turns += 1
        except Stopped:
            raise Stopped(f"Stopped. {CUT_SHORT if turns else 'Nothing was imported.'}") from None
        except (StoreError, IntegrityError, OSError) as error:
            if turns:
                raise StoreError(f"The import could not go on: {_why(error)} {CUT_SHORT}") from None
            if isinstance(error, IntegrityError):
                raise StoreError(f"Nothing was imported: {_why(error)} Try again.") from None
            raise
        return self._report

    def _take_a_turn(self, records: Iterator[Record]) -> bool:
        """False once the file is done."""
        with self._database.write_in_turns() as connection:
            until = time.monotonic() + TURN_SECONDS
            for record in records:
                match record:
                    case Player():
                        _merge_player(connection, record, self._report, self._players_met)
                    case GameLine():
                        transfer_of(record.game).merge_line(connection, record, self._report)
                    case SavedItem():
                        saved_items.merge(connection, record, self._report, self._now)
                    case Table():
                        self._tables.merge(connection, record, played.take(record, records))
                if time.monotonic() >= until:
                    settings.write(connection, _UNSEEN_NOTES, json.dumps(self._report.notes))
                    return True
            self._tables.finish(connection)
            settings.write(connection, _UNSEEN_NOTES, None)
        return False


def _why(error: Exception) -> str:
    if isinstance(error, StoreError):
        return error.message.removeprefix("Nothing was saved: ")
    return f"{error.strerror}." if isinstance(error, OSError) else "the parlour changed meanwhile."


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
