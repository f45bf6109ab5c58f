"""A backup: the whole database, with the keys, devices and codes that an export leaves out."""

from collections.abc import Callable
from pathlib import Path

from sqlalchemy import select

from parlour.club.db.copying import copy_database
from parlour.club.db.database import Database
from parlour.club.db.schema import tables
from parlour.club.people import security
from parlour.club.progress import Progress
from parlour.engine.errors import ParlourError


def back_up(
    database: Database, path: Path, ask_for_code: Callable[[Database], str], progress: Progress
) -> bool:
    """False if there was no game to copy, as in a data folder whose name was mistyped."""
    if not database.file:
        raise ParlourError(
            "parlour backup copies a SQLite database, and this parlour is in PostgreSQL. "
            "Back it up with pg_dump, or use parlour export."
        )
    security.check_master_code(database, ask_for_code(database))
    copy_database(database, path, progress)
    with database.read() as connection:
        return connection.scalar(select(tables.c.id).limit(1)) is not None
