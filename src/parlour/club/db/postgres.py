"""What is particular to PostgreSQL: its connections, their limits, and its failures."""

import re
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

from parlour.club.errors import StoreError
from parlour.engine.errors import InvalidOption, ParlourError

POOL = 6
CONNECTIONS_A_PROCESS = POOL + 1
"""The pool, and the one that listens for notices."""

WRITERS_LOCK = "SELECT pg_advisory_xact_lock(hashtext('parlour'))"

# A machine that vanishes closes no connection, so each end has to find that out for itself.
_UNLESS_GIVEN = {
    "application_name": "parlour",
    "connect_timeout": "5",
    "keepalives_idle": "10",
    "keepalives_interval": "2",
    "keepalives_count": "3",
    "tcp_user_timeout": "15000",
}
_SESSION = """
    SET lock_timeout = '{wait}s';
    SET statement_timeout = '30s';
    SET idle_in_transaction_session_timeout = '30s';
    SET tcp_keepalives_idle = 30;
    SET tcp_keepalives_interval = 10;
    SET tcp_keepalives_count = 3;
    SELECT set_config('synchronous_commit', 'on', false)
    WHERE current_setting('synchronous_commit') = 'off'
"""

# An error in connecting has no code, only words.
_WRONG_URL = re.compile("authentication|password|does not exist|pg_hba|invalid")

BUSY = "Nothing was saved: the database is busy. Try again in a moment."


def engine_for(url: URL, wait: int) -> Engine:
    """Nothing waits more than `wait` seconds for a lock, or for a connection from the pool."""
    defaults = {key: value for key, value in _UNLESS_GIVEN.items() if key not in url.query}
    engine = create_engine(
        url.update_query_dict(defaults | {"client_encoding": "utf8"}),
        hide_parameters=True,
        isolation_level="READ COMMITTED",
        pool_size=POOL,
        max_overflow=0,
        pool_timeout=wait,
        pool_pre_ping=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(_SESSION.format(wait=wait))
        connection.commit()

    return engine


def place_of(url: URL) -> str:
    """Players may be shown this, so it has no user, and no query, which can hold a password."""
    return str(URL.create("postgresql", host=url.host, port=url.port, database=url.database))


def check_encoding(connection: Connection, where: str) -> None:
    encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
    if encoding not in ("UTF8", "SQL_ASCII"):
        raise StoreError(
            f"The database at {where} is in {encoding}, which cannot hold every name. "
            "Make one with: createdb --encoding UTF8 --template template0 NAME"
        )


def check_room(connection: Connection, processes: int) -> None:
    """Running out of connections would otherwise show only once the crowd had come."""
    most, reserved = (
        int(connection.exec_driver_sql(f"SHOW {name}").scalar_one())
        for name in ("max_connections", "superuser_reserved_connections")
    )
    if processes * CONNECTIONS_A_PROCESS > most - reserved:
        raise InvalidOption(
            f"Each worker needs {CONNECTIONS_A_PROCESS} connections, and PostgreSQL allows "
            f"{most - reserved} in all. Use fewer workers, or raise its max_connections."
        )


def explain(cause: BaseException, where: str) -> ParlourError:
    state: str = getattr(cause, "sqlstate", None) or ""
    reason = next(iter(str(cause).splitlines()), "no reason given")
    if not state and "NUL" in reason:
        return InvalidOption("That has a control character in it. Use plain text.")
    if state in ("40001", "40P01", "55P03", "57014"):  # A conflict, or too long a wait
        return StoreError(BUSY)
    if state in ("53100", "58030"):
        return StoreError(
            f"Nothing was saved: the disk that holds {where} is full or failing. "
            "Free some space, then try again."
        )
    if state == "25006":
        return StoreError(f"Nothing can be saved: {where} is read-only. Use the primary server.")
    # The connection may have broken after the commit, so this cannot say that nothing was saved.
    if not state or state.startswith(("08", "57P", "25P03")):
        reason = reason.rpartition("failed: ")[2].removeprefix("FATAL:").strip().rstrip(".")
        if _WRONG_URL.search(reason):
            return StoreError(
                f"The database at {where} cannot be opened ({reason}). Check its URL."
            )
        return StoreError(
            f"The database at {where} cannot be reached ({reason}). Try again when it is back."
        )
    return StoreError(f"The database at {where} cannot be used: {reason}")
