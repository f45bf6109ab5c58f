"""The short codes that people type to find a table, and the limit on guessing them."""

import secrets
from ipaddress import IPv6Address, IPv6Network

from sqlalchemy import Connection, select

from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import tables, wrong_tries
from parlour.club.errors import NotFound, OverLimit
from parlour.engine.text import quoted

# No vowels, so no words; nothing that reads as a digit.
ALPHABET = "BCDFGHJKLMNPQRTVWXYZ"
LENGTH = 5

WRONG_GUESSES = 30
GUESS_WINDOW = 60_000

# A code outlasts its game for long enough that a rematch can take it over.
KEPT_AFTER_THE_END = 24 * 3_600_000


def new_code(connection: Connection, now: int) -> str:
    over = tables.c.status.in_(("ended", "closed")), tables.c.updated_at < now - KEPT_AFTER_THE_END
    connection.execute(tables.update().where(tables.c.code.is_not(None), *over).values(code=None))
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if connection.scalar(select(tables.c.id).filter_by(code=code)) is None:
            return code


def find(database: Database, typed: str, guesser: str) -> str:
    """The id of the table with this code. Past the limit even a right guess has to wait."""
    code = "".join(c for c in typed[:40].upper() if c.isalnum())
    now, subject = database.now(), f"code {_household(guesser)}"
    recent = wrong_tries.c.since > now - GUESS_WINDOW
    with database.read() as connection:
        tries = connection.scalar(
            select(wrong_tries.c.tries).filter_by(subject=subject).where(recent)
        )
        table_id = connection.scalar(select(tables.c.id).filter_by(code=code))
    if (tries or 0) >= WRONG_GUESSES:
        raise OverLimit("That is too many wrong codes. Wait a minute, then try again.")
    if table_id is not None:
        return str(table_id)
    with database.write() as connection:
        connection.execute(
            wrong_tries.delete().where(wrong_tries.c.subject.startswith("code "), ~recent)
        )
        row = {"subject": subject, "tries": 1, "since": now}
        upsert(connection, wrong_tries, row, tries=wrong_tries.c.tries + 1)
    raise NotFound(
        f"No table has the code {quoted(typed)}. "
        f"Check the {LENGTH} letters on the host's screen, and try again."
    )


def _household(address: str) -> str:
    """One IPv6 subscriber has a whole /64 of addresses to guess from."""
    try:
        six = IPv6Address(address)
    except ValueError:
        return address
    return str(six.ipv4_mapped or IPv6Network((int(six), 64), strict=False))
