"""Files that are made from the database. Each is whole, or is not there at all."""

import glob
import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from parlour.club.db.database import BUSY_SECONDS, Database
from parlour.club.progress import Progress
from parlour.engine.errors import ParlourError
from parlour.engine.text import quoted

_SQLITE_FILES = ("", "-wal", "-shm", "-journal")


@contextmanager
def new_file(database: Database, path: Path, replaces: bool = False) -> Iterator[Path]:
    """Gives an empty draft that only its owner can read. When the block ends, it becomes `path`.

    One that `replaces` is the only writer of that name, and clears away a killed one's draft.
    """
    check_free(database, path, replaces)
    prefix = f".{path.name}-" if replaces else ".parlour-"
    with writing(path):
        if replaces:
            for left in path.parent.glob(f"{glob.escape(prefix)}*.part*"):
                left.unlink()
        handle, name = tempfile.mkstemp(".part", prefix, path.parent)
        try:
            with os.fdopen(handle, "wb"):
                yield Path(name)
                os.fsync(handle)
            check_free(database, path, replaces)
            Path(name).replace(path)
        finally:
            for end in _SQLITE_FILES:
                Path(name + end).unlink(missing_ok=True)


def check_free(database: Database, path: Path, replaces: bool = False) -> None:
    shown = quoted(str(path), 200)
    if _is_the_database(database, path):
        raise ParlourError(f"{shown} belongs to this parlour's database. Choose another name.")
    if not replaces and os.path.lexists(path):
        raise ParlourError(f"{shown} exists already. Delete it, or choose another name.")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        shown = quoted(str(path), 200)
        raise ParlourError(f"{shown} cannot be written: {error.strerror}.") from None


def copy_database(
    database: Database, path: Path, progress: Progress, replaces: bool = False
) -> None:
    """Copy a SQLite database as it stands at one moment. No move has to wait for that.

    Copying the file would lose what is still in the write-ahead log; VACUUM INTO does not.
    """
    assert database.file
    with new_file(database, path, replaces) as draft:
        progress.begin("Backing up", database.file.stat().st_size)
        try:
            with closing(sqlite3.connect(database.file, BUSY_SECONDS)) as reader:
                reader.set_progress_handler(lambda: progress.reach(draft.stat().st_size), 10_000)
                # A folder's name need not be UTF-8.
                reader.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft),))
        except sqlite3.Error as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
                raise KeyboardInterrupt from None  # It came in the handler, which swallowed it.
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_CORRUPT:
                raise database.damaged() from error
            if error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
                raise OSError(None, "the disk is full or failing. Free some space") from error
            raise OSError(None, str(error)) from error


def _is_the_database(database: Database, path: Path) -> bool:
    own = database.file and os.path.realpath(database.file)
    return bool(own) and os.path.realpath(path) in (f"{own}{end}" for end in _SQLITE_FILES)
