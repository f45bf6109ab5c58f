"""The parlour's own few values: its id, the host's key, the port that it last used."""

import secrets

from sqlalchemy import Connection, select

from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import settings


def get(database: Database, key: str) -> str | None:
    with database.read() as connection:
        value: str | None = connection.scalar(select(settings.c.value).filter_by(key=key))
    return value


def put(database: Database, key: str, value: str) -> None:
    with database.write() as connection:
        write(connection, key, value)


def write(connection: Connection, key: str, value: str | None) -> None:
    if value is None:
        connection.execute(settings.delete().filter_by(key=key))
    else:
        upsert(connection, settings, {"key": key, "value": value}, value=value)


def token(database: Database, key: str, size: int) -> str:
    """A random value of `size` bytes, made once, by whichever process asks first."""
    while (value := get(database, key)) is None:
        with database.write() as connection:
            upsert(connection, settings, {"key": key, "value": secrets.token_hex(size)})
    return value
