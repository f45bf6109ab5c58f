"""Writing the parlour, as it stands at one moment, to a file."""

import os
import tempfile
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import IO

from sqlalchemy import Connection

from parlour import registry
from parlour.club.db.database import Database
from parlour.club.errors import NewerData
from parlour.club.people import security
from parlour.club.transfer import rows, stream
from parlour.club.transfer.errors import Newer, Unfit
from parlour.club.transfer.game_part import transfer_of
from parlour.club.transfer.records import GameLine, Player, Record, SavedItem, Table
from parlour.club.transfer.report import GAME, HONOUR, PLAYER, SAVED_ITEM, Report, describe
from parlour.club.transfer.validation import Validator
from parlour.engine.errors import ParlourError
from parlour.engine.text import quoted

_COUNTED_AS = {Player: PLAYER, SavedItem: SAVED_ITEM, Table: GAME}
_SQLITE_FILES = ("", "-wal", "-shm", "-journal")


def export_to(database: Database, file: IO[bytes], code: str) -> Report:
    security.check_master_code(database, code)
    report = Report()
    with (
        database.read() as connection,
        closing(_sound_records(connection, database.now(), report)) as records,
    ):
        stream.write(file, records)
    return report


def export_file(database: Database, path: Path, code: str) -> Report:
    """Make a new file, which only its owner can read. It has its name once it is whole."""
    shown = quoted(str(path), 200)
    taken = ParlourError(f"{shown} exists already. Delete it, or choose another name.")
    if _is_the_database(database, path):
        raise ParlourError(f"{shown} belongs to this parlour's database. Choose another name.")
    if os.path.lexists(path):
        raise taken
    try:
        handle, draft = tempfile.mkstemp(".part", ".parlour-", path.parent)
        try:
            with os.fdopen(handle, "wb") as file:
                report = export_to(database, file, code)
                file.flush()
                os.fsync(handle)
            if os.path.lexists(path):
                raise taken
            Path(draft).replace(path)
        finally:
            Path(draft).unlink(missing_ok=True)
    except OSError as error:
        raise ParlourError(f"{shown} cannot be written: {error.strerror}.") from None
    return report


def _is_the_database(database: Database, path: Path) -> bool:
    own = database.file and os.path.realpath(database.file)
    return bool(own) and os.path.realpath(path) in (f"{own}{end}" for end in _SQLITE_FILES)


def _sound_records(
    connection: Connection, now: int, report: Report
) -> Generator[Record, None, None]:
    """Whatever an import would refuse is left out, since it would take the whole file with it."""
    validator = Validator()
    for record in _records(connection, now, report):
        table_id = record.id if isinstance(record, Table) else ""
        try:
            with closing(rows.steps(connection, table_id)) as steps:
                validator.check(stream.as_read(record), map(stream.as_read, steps))
        except Newer:
            raise NewerData(f"In this parlour, {describe(record)}") from None
        except Unfit:
            report.note(f"{describe(record)} is damaged, so it was left out.")
            continue
        report.added[
            record.noun if isinstance(record, GameLine) else _COUNTED_AS[type(record)]
        ] += 1
        yield record
        if isinstance(record, Table):
            report.added[HONOUR] += sum(not honour.struck for honour in record.honours)
            yield from islice(rows.steps(connection, table_id), record.step + 1)


def _records(connection: Connection, now: int, report: Report) -> Iterator[Record]:
    yield from rows.players(connection)
    for game in registry.shelf():
        yield from transfer_of(game).lines(connection, report)
    yield from rows.saved_items(connection)
    yield from rows.tables(connection, now)
