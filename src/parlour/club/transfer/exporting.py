"""Writing the parlour, as it stands at one moment, to a file."""

import shutil
import tempfile
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import tee
from pathlib import Path
from typing import IO

from sqlalchemy import Connection, func, select

from parlour import registry
from parlour.club.db.copying import check_free, new_file, writing
from parlour.club.db.database import Database
from parlour.club.db.schema import tables
from parlour.club.errors import NewerData
from parlour.club.people import security
from parlour.club.progress import Progress
from parlour.club.transfer import rows, stream
from parlour.club.transfer.errors import Newer, Unfit
from parlour.club.transfer.game_part import transfer_of
from parlour.club.transfer.records import GameLine, Player, Record, SavedItem, Table
from parlour.club.transfer.report import GAME, HONOUR, PLAYER, SAVED_ITEM, Report, describe
from parlour.club.transfer.validation import Validator

_COUNTED_AS = {Player: PLAYER, SavedItem: SAVED_ITEM, Table: GAME}


def export_to(
    database: Database, file: IO[bytes], code: str, progress: Progress | None = None
) -> Report:
    security.check_master_code(database, code)
    report, progress = Report(), progress or Progress()
    with database.read() as connection:
        progress.begin("Exporting", connection.scalar(select(func.count(tables.c.id))) or 0)
        with closing(_sound_records(connection, database.now(), report, progress)) as records:
            stream.write(file, records)
    return report


def export_file(
    database: Database, path: Path, code: str, progress: Progress | None = None
) -> Report:
    """It is made in a file with no name, so that not even a kill leaves a part of it behind."""
    check_free(database, path)
    with writing(path), tempfile.TemporaryFile(dir=path.parent) as unnamed:
        report = export_to(database, unnamed, code, progress)
        unnamed.seek(0)
        with new_file(database, path) as draft, draft.open("wb") as file:
            shutil.copyfileobj(unnamed, file)
    return report


def _sound_records(
    connection: Connection, now: int, report: Report, progress: Progress
) -> Generator[Record, None, None]:
    """Whatever an import would refuse is left out, since it would take the whole file with it."""
    validator = Validator()
    for record in _records(connection, now, report):
        progress.reach(report.added[GAME])
        tried, played = tee(rows.played(connection, record) if isinstance(record, Table) else ())
        try:
            validator.check(stream.as_read(record), map(stream.as_read, tried))
        except Newer:
            raise NewerData(f"In this parlour, {describe(record)}") from None
        except Unfit:
            report.note(f"{describe(record)} is damaged, so it was left out.")
            continue
        report.added[
            record.noun if isinstance(record, GameLine) else _COUNTED_AS[type(record)]
        ] += 1
        yield record
        yield from played
        if isinstance(record, Table):
            report.added[HONOUR] += sum(not honour.struck for honour in record.honours)


def _records(connection: Connection, now: int, report: Report) -> Iterator[Record]:
    yield from rows.players(connection)
    for game in registry.shelf():
        yield from transfer_of(game).lines(connection, report)
    yield from rows.saved_items(connection)
    yield from rows.tables(connection, now)
