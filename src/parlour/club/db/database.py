"""Transactions on the database, with its failures put into words."""

import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    ColumnElement,
    Connection,
    Table,
    create_engine,
    event,
)
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.exc import TimeoutError as PoolTimeout

from parlour.club.db import postgres
from parlour.club.db.folder import Folder
from parlour.club.errors import StoreError
from parlour.engine.errors import ParlourError

BUSY_SECONDS = 10
LOG_BYTES = 16 * 2**20
"""What SQLite's write-ahead log shrinks back to, once a long reader has let it grow."""

# Only a server keeps a log. A command tells its user of the failure itself.
log = logging.getLogger(__name__)
log.addHandler(logging.NullHandler())


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


class Database:
    """One parlour's database. `opening.open_database` makes one that is ready for use."""

    def __init__(self, url: URL, now: Callable[[], int] = wall_clock) -> None:
        self.now = now
        self.file = Path(url.database or "") if url.get_backend_name() == "sqlite" else None
        self.where = str(self.file) if self.file else postgres.place_of(url)
        self.folder: Folder | None = None
        """The data folder that it is in, unless it was named by a URL."""
        self._writer: AbstractContextManager[object] = nullcontext()
        # Parameters hold seeds and cards, so they are kept out of every error's text.
        if self.file:
            connect_args = {"isolation_level": None, "timeout": BUSY_SECONDS}
            self.engine = create_engine(
                url, hide_parameters=True, connect_args=connect_args, pool_use_lifo=True
            )
            event.listen(self.engine, "connect", _configure_sqlite)
            # SQLite's own waiting is by sleep and retry; this process's threads can simply queue.
            self._writer = threading.Lock()
        else:
            self.engine = postgres.engine_for(url, BUSY_SECONDS)
        self._queue = threading.Lock()

    @property
    def url(self) -> str:
        """What opens it in another process. This has the password, so it is never shown."""
        return self.engine.url.render_as_string(hide_password=False)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A transaction that sees one moment."""
        with self.explaining(), self.engine.connect() as connection:
            connection.exec_driver_sql(
                "BEGIN" if self.file else "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
            )
            yield connection

    @contextmanager
    def write(self, one_table: bool = False) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or has not happened at all.

        Writes take turns, across all processes, so what one reads still holds when it commits.
        On PostgreSQL, one that keeps to the rows of `one_table` needs no turn. It must begin by
        updating that table's own row: the only lock that it then waits for is its first, so no
        two writes can deadlock.
        """
        takes_turn = not (self.file or one_table)
        queue = self._queueing() if takes_turn else self._writer
        with queue, self.explaining(), self.engine.begin() as connection:
            if self.file:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            elif takes_turn:
                connection.exec_driver_sql(postgres.WRITERS_LOCK)
            yield connection

    @contextmanager
    def write_in_turns(self, one_table: bool = False) -> Iterator[Connection]:
        """One of a long job's many short writes. It then rests for half the time that it took.

        No lock is handed on in order, so without that the job would keep every move waiting.
        """
        with self.write(one_table) as connection:
            began = time.monotonic()
            yield connection
        time.sleep((time.monotonic() - began) / 2)

    @contextmanager
    def _queueing(self) -> Iterator[None]:
        """Writes wait here rather than in PostgreSQL, and so leave the pool to the moves."""
        if not self._queue.acquire(timeout=BUSY_SECONDS):
            raise StoreError(_BUSY)
        try:
            yield
        finally:
            self._queue.release()

    def empty_log(self) -> None:
        """SQLite's log may hold what has since been deleted. This waits for its readers."""
        if self.file:
            with self._writer, self.explaining(), self.engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._writer:  # A write that has begun may finish.
            self.engine.dispose()

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Turn a failure of the database into a `StoreError`. A broken key is the caller's."""
        try:
            yield
        except IntegrityError:
            raise
        except DBAPIError as error:
            raise self.failure(error.orig or error) from error
        except PoolTimeout as error:
            raise StoreError(_BUSY) from error

    def failure(self, cause: BaseException) -> ParlourError:
        """The driver's error in words. It is logged, since only the host can put it right."""
        error = self._explain(cause) if self.file else postgres.explain(cause, self.where)
        if isinstance(error, StoreError):
            log.error("%s", error.message)
        return error

    def damaged(self) -> StoreError:
        return StoreError(
            f"The database at {self.where} is damaged, and has been left untouched. "
            "Move it aside, with any -wal and -shm files. Then put a backup in its place, or start "
            "afresh."
        )

    def read_only(self) -> StoreError:
        return StoreError(
            f"Nothing can be saved: {self.where} or its folder is read-only. "
            "Make it writable, or set PARLOUR_HOME to another folder."
        )

    def _explain(self, cause: BaseException) -> StoreError:
        match getattr(cause, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                return self.damaged()
            case sqlite3.SQLITE_FULL | sqlite3.SQLITE_IOERR:
                return StoreError(
                    f"Nothing was saved: the disk that holds {self.where} is full or failing. "
                    "Free some space, then try again."
                )
            case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
                return self.read_only()
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return StoreError(_BUSY)
        reason = next(iter(str(cause).splitlines()), "no reason given")
        return StoreError(f"The database at {self.where} cannot be used: {reason}")


_BUSY = postgres.BUSY


def upsert(connection: Connection, table: Table, row: dict[str, Any], **updates: Any) -> None:
    """Insert `row`. If it is there already, make `updates` to it, or with none leave it be."""
    statement: Any
    if connection.dialect.name == "sqlite":
        from sqlalchemy.dialects import sqlite

        statement = sqlite.insert(table).values(row)
    else:
        from sqlalchemy.dialects import postgresql

        statement = postgresql.insert(table).values(row)
    connection.execute(
        statement.on_conflict_do_update(index_elements=list(table.primary_key), set_=updates)
        if updates
        else statement.on_conflict_do_nothing()
    )


def unindexed(column: ColumnElement[str]) -> ColumnElement[str]:
    """The same text, for a condition that most rows meet, so that a narrower one finds the rows.

    SQLite keeps no statistics here, and would as soon go through every ended game as one player's.
    """
    return column + ""


def _configure_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the disk's cache.
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")  # A deleted lesson leaves no name in the file.
    connection.execute(f"PRAGMA journal_size_limit = {LOG_BYTES}")
