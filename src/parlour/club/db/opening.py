"""Finding the database, checking it, and bringing its tables up to date."""

import logging
import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, inspect, make_url
from sqlalchemy.exc import ArgumentError, OperationalError

from parlour.club.db import folder, postgres, schema, shrinking
from parlour.club.db.copying import copy_database
from parlour.club.db.database import BUSY_SECONDS, Database, wall_clock
from parlour.club.errors import NewerData, StoreError
from parlour.club.progress import Progress
from parlour.engine.errors import ParlourError

MIGRATIONS = Path(__file__).parent / "migrations"

# Reading every page finds damage before a write can add to it. Past this size that would
# delay each start, so damage is then reported when it is met.
CHECKED_UP_TO = 64 * 2**20

log = logging.getLogger(__name__)


def open_database(
    url: str | None = None, now: Callable[[], int] = wall_clock, progress: Progress | None = None
) -> Database:
    """The database at `url`, or else the one in the data folder, made or migrated as needed."""
    place = None if url else folder.find()
    try:
        database = Database(_url_in(place.path) if place else _read_url(url or ""), now)
    except ImportError:
        raise StoreError(
            "PostgreSQL needs Parlour's postgres extra. In Parlour's folder, run: "
            "pip install '.[postgres]'"
        ) from None
    database.folder = place
    if database.file and not os.access(database.file.parent, os.F_OK):
        raise StoreError(f"There is no folder {database.file.parent} to keep the database in.")
    # Opening it would leave read-only side files, which outlast making the file writable again.
    if (
        database.file
        and os.access(database.file, os.F_OK)
        and not os.access(database.file, os.W_OK)
    ):
        raise database.read_only()
    make_ready(database, progress or Progress())
    if place and place.trouble:
        log.warning(place.trouble)
    return database


def make_ready(database: Database, progress: Progress) -> None:
    """Check it, and bring its tables up to date. If that fails, it is closed."""
    try:
        with database.read() as connection:
            revision = _revision(database, connection)
            _check_pages(database, connection)
            if not database.file:
                postgres.check_encoding(connection, database.where)
        if database.file:
            _use_write_ahead_log(database)
        backup = None
        if revision != schema.REVISION:
            if revision and database.file:
                _wait_until_alone(database, database.file)
            backup = _migrate(database, progress)
        shrinking.finish_upgrade(database, progress)
        if backup:
            progress.conclude(f"Done. Delete the backup {backup} when you are content.")
    except BaseException:
        database.close()
        raise


def _url_in(path: Path) -> URL:
    try:
        path.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(
            f"The data folder {path} cannot be made ({error.strerror}). "
            "Set PARLOUR_HOME to a folder that you can write to."
        ) from None
    return URL.create("sqlite", database=str(path / folder.DATABASE))


def _read_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        pass
    else:
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return URL.create("sqlite", database=url.database)
        if url.get_backend_name() in ("postgresql", "postgres"):
            # The rest of the password would be taken for the host's name, and so be shown.
            if text.count("@") > 1:
                raise StoreError("In a database's URL, write an @ in the user or password as %40.")
            return url.set(drivername="postgresql+psycopg")
    raise StoreError("A database is given as sqlite:///FILE or postgresql://USER@HOST/NAME.")


def _revision(database: Database, connection: Connection) -> str | None:
    """The migration that the database has reached; None if it is new."""
    names = inspect(connection).get_table_names()
    foreign = StoreError(f"{database.where} is another program's database. Choose another.")
    if "alembic_version" not in names:
        if names and (database.file or set(names) & set(schema.metadata.tables)):
            raise foreign
        return None
    if not {"tables", "seats", "steps"} & set(names):
        raise foreign
    revision = str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    if revision.isdecimal() and revision > schema.REVISION:
        raise NewerData(f"The database at {database.where}")
    if not revision.isdecimal() or (
        revision == schema.REVISION and not set(schema.metadata.tables) <= set(names)
    ):
        raise database.damaged()
    return revision


def _check_pages(database: Database, connection: Connection) -> None:
    small = database.file and database.file.stat().st_size <= CHECKED_UP_TO
    if small and connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
        raise database.damaged()


def _migrate(database: Database, progress: Progress) -> Path | None:
    """Apply every missing migration in one transaction, which also keeps other migrators out.

    Returns the backup, if it made one.
    """
    from alembic import command
    from alembic.config import Config

    with database.write() as connection:
        if not database.file:
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        revision = _revision(database, connection)
        if revision == schema.REVISION:
            return None
        backup = None
        if revision and database.file:
            backup = database.file.with_stem(f"{database.file.stem}.backup-{revision}")
            _back_up(database, backup, progress)
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(config, "head")
    return backup


def _wait_until_alone(database: Database, file: Path) -> None:
    """An older Parlour that ran on would take the upgraded games for damaged, and export none."""
    give_up = time.monotonic() + BUSY_SECONDS
    while time.monotonic() < give_up:
        database.engine.dispose()
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(file, 0.2)) as only:
            only.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; ROLLBACK")
            return
        with database.read() as connection:
            if _revision(database, connection) == schema.REVISION:
                return
    raise StoreError(
        f"The database at {database.where} needs an upgrade, and another Parlour is using it. "
        "If that one is upgrading it, wait. If it is an older one, stop it. Then try again."
    )


def _use_write_ahead_log(database: Database) -> None:
    """A new file lacks it, and so does a restored backup. Without it, readers hold up moves.

    SQLite does not wait for other connections on this one change, so the waiting is here.
    """
    give_up = time.monotonic() + BUSY_SECONDS
    with database.explaining(), database.engine.connect() as connection:
        while True:
            try:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            except OperationalError as error:
                if "locked" not in str(error) or time.monotonic() > give_up:
                    raise
                time.sleep(0.05)
            else:
                return


def _back_up(database: Database, backup: Path, progress: Progress) -> None:
    try:
        copy_database(database, backup, progress, replaces=True)
    except ParlourError as error:
        raise StoreError(
            f"The database needs an upgrade, and so a backup. {error.message} "
            "Nothing has been changed."
        ) from None
