"""Bundling the steps that play has left as rows: an idle game's, or all of an older release's."""

import logging
from contextlib import suppress

from sqlalchemy import select

from parlour.club.db import schema, steps
from parlour.club.db.database import Database
from parlour.club.db.schema import settings, tables
from parlour.club.errors import StoreError
from parlour.club.progress import Progress

IDLE_AFTER = 3_600_000

_IS_DUE = settings.c.key == "shrink"
"""A migration sets this. It goes only when the work is done, so a kill just interrupts that."""

log = logging.getLogger(__name__)


def bundle_idle_games(database: Database) -> None:
    _bundle_games(database, database.now() - IDLE_AFTER, Progress())


def finish_upgrade(database: Database, progress: Progress) -> None:
    """The parlour works at any point of this, so a full disk only puts the rest off."""
    with database.read() as connection:
        if connection.scalar(select(settings.c.key).where(_IS_DUE)) is None:
            return
    _bundle_games(database, 2**62, progress)
    try:
        if database.file:
            progress.begin("Giving the space back", 1)
            with database.explaining(), database.engine.connect() as connection:
                try:
                    connection.exec_driver_sql("VACUUM")
                finally:
                    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        with database.write() as connection:
            connection.execute(settings.delete().where(_IS_DUE))
    except StoreError as error:
        log.warning(
            "Your games are safe, but compressing them must wait for the next start: %s",
            error.message.removeprefix("Nothing was saved: "),
        )


def _bundle_games(database: Database, idle_since: int, progress: Progress) -> None:
    """Each game in a transaction of its own. One that is damaged is passed over."""
    rows = schema.steps
    loose = select(rows.c.step).where(rows.c.table_id == tables.c.id, rows.c.step < tables.c.step)
    query = select(tables.c.id).where(loose.exists(), tables.c.updated_at < idle_since)
    with database.read() as connection:
        due = connection.scalars(query).all()
    progress.begin("Compressing the games", len(due))
    for done, table_id in enumerate(due, 1):
        with suppress(StoreError), database.write_in_turns(one_table=True) as connection:
            connection.execute(select(tables.c.id).filter_by(id=table_id).with_for_update())
            steps.bundle(connection, table_id)
        progress.reach(done)
