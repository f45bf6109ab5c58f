"""How a process learns that a table has changed: it asks SQLite, and PostgreSQL tells it.

On PostgreSQL a trigger sends the table's id and version, and nothing else, whenever that changes.
"""

import logging
import threading
import time
from collections.abc import Callable, Collection
from contextlib import closing
from typing import Any

from sqlalchemy import Text, bindparam, cast, func, select

from parlour.club.db.database import Database
from parlour.club.db.schema import tables
from parlour.club.errors import StoreError

POLL_SECONDS = 0.25
RETRY_SECONDS = 0.5
PROBE_SECONDS = 5
CHANNEL = "parlour_tables"
DELETED = 2**31
"""The version that is told of a table that is no longer there."""

_IDS_A_QUERY = 500
# As one row: the driver would hand the interpreter to and fro for each of a thousand.
_VERSIONS = select(
    func.aggregate_strings(tables.c.id + " " + cast(tables.c.version, Text), " ")
).where(tables.c.id.in_(bindparam("ids")))

log = logging.getLogger(__name__)


class Watcher(threading.Thread):
    """Calls `tell`, in its own thread, with the id and version of any table that may have changed.

    It misses no change to a table that is `watched`, and may tell of others, or of one twice.
    """

    def __init__(
        self,
        database: Database,
        watched: Callable[[], Collection[str]],
        tell: Callable[[str, int], None],
    ) -> None:
        super().__init__(name="notices", daemon=True)
        self._database = database
        self._watched = watched
        self._tell = tell
        self._stopped = threading.Event()
        self._is_cut_off = False

    def stop(self) -> None:
        self._stopped.set()

    def run(self) -> None:
        follow = self._poll if self._database.file else self._listen
        while not self._stopped.is_set():
            try:
                follow()
            except StoreError:
                self._is_cut_off = True
            except Exception:
                log.exception("Changes to tables could not be followed.")
            self._stopped.wait(RETRY_SECONDS)

    def _poll(self) -> None:
        while not self._stopped.wait(POLL_SECONDS):
            self._ask()

    def _listen(self) -> None:
        from psycopg import Error

        dialect, url = self._database.engine.dialect, self._database.engine.url
        arguments, keywords = dialect.create_connect_args(url)
        try:
            # Not from the pool, which would then be one short for good.
            connection: Any = dialect.connect(*arguments, **keywords, autocommit=True)
            with closing(connection):
                connection.execute(f"LISTEN {CHANNEL}")
                self._ask()  # Whatever changed before that line was never sent to us.
                self._hear(connection)
        except Error as error:
            raise self._database.failure(error) from error

    def _hear(self, connection: Any) -> None:
        probed_at = time.monotonic()
        while not self._stopped.is_set():
            for notice in connection.notifies(timeout=RETRY_SECONDS):
                table_id, _, version = notice.payload.partition(" ")
                if version.isdecimal():
                    self._tell(table_id, int(version))
            # A broken connection is as silent as a quiet parlour.
            if time.monotonic() - probed_at > PROBE_SECONDS:
                connection.execute("SELECT 1")
                probed_at = time.monotonic()

    def _ask(self) -> None:
        ids = list(self._watched())
        for first in range(0, len(ids), _IDS_A_QUERY):
            with self._database.read() as connection:
                found = connection.scalar(_VERSIONS, {"ids": ids[first : first + _IDS_A_QUERY]})
            words = (found or "").split()
            versions = dict(zip(words[::2], map(int, words[1::2]), strict=True))
            for table_id in ids[first : first + _IDS_A_QUERY]:
                self._tell(table_id, versions.get(table_id, DELETED))
        if self._is_cut_off and (ids or not self._database.file):
            self._is_cut_off = False
            log.info("The database answers again.")
