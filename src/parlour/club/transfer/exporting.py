"""Writing the parlour, as it stands at one moment, to a file."""

from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import IO

from sqlalchemy import Connection

from parlour import registry
from parlour.club.db.copying import new_file
from parlour.club.db.database import Database
from parlour.club.errors import NewerData
from parlour.club.people import security
from parlour.club.transfer import rows, stream
from parlour.club.transfer.errors import Newer, Unfit
from parlour.club.transfer.game_part import transfer_of
from parlour.club.transfer.records import GameLine, Player, Record, SavedItem, Table
from parlour.club.transfer.report import GAME, HONOUR, PLAYER, SAVED_ITEM, Report, describe
from parlour.club.transfer.validation import Validator

_COUNTED_AS = {Player: PLAYER, SavedItem: SAVED_ITEM, Table: GAME}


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
    with new_file(database, path) as draft, draft.open("wb") as file:
        return export_to(database, file, code)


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
