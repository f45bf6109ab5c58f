"""Files that are made from the database. Each is whole, or is not there at all."""

import os
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from parlour.club.db.database import BUSY_SECONDS, Database
from parlour.engine.errors import ParlourError
from parlour.engine.text import quoted

_SQLITE_FILES = ("", "-wal", "-shm", "-journal")


@contextmanager
def new_file(database: Database, path: Path, replaces: bool = False) -> Iterator[Path]:
    """Gives an empty draft that only its owner can read. When the block ends, it becomes `path`."""
    shown = quoted(str(path), 200)
    if _is_the_database(database, path):
        raise ParlourError(f"{shown} belongs to this parlour's database. Choose another name.")

    def check_name() -> None:
        if not replaces and os.path.lexists(path):
            raise ParlourError(f"{shown} exists already. Delete it, or choose another name.")

    check_name()
    try:
        handle, name = tempfile.mkstemp(".part", ".parlour-", path.parent)
        try:
            with os.fdopen(handle, "wb"):
                yield Path(name)
                os.fsync(handle)
            check_name()
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise ParlourError(f"{shown} cannot be written: {error.strerror}.") from None


def copy_database(database: Database, path: Path, replaces: bool = False) -> None:
    """Copy a SQLite database as it stands at one moment. No move has to wait for that.

    Copying the file would lose what is still in the write-ahead log; VACUUM INTO does not.
    """
    assert database.file
    with new_file(database, path, replaces) as draft:
        try:
            with closing(sqlite3.connect(database.file, BUSY_SECONDS)) as reader:
                # A folder's name need not be UTF-8.
                reader.execute("VACUUM INTO CAST(? AS TEXT)", (os.fsencode(draft),))
        except sqlite3.Error as error:
            if error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_CORRUPT:
                raise database.damaged() from error
            raise OSError(None, str(error)) from error


def _is_the_database(database: Database, path: Path) -> bool:
    own = database.file and os.path.realpath(database.file)
    return bool(own) and os.path.realpath(path) in (f"{own}{end}" for end in _SQLITE_FILES)
