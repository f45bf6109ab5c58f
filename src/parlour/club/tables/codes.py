"""The short codes that people type to find a table, and the limit on guessing them."""

import secrets
from ipaddress import IPv6Address, IPv6Network

from sqlalchemy import Connection, select

from parlour.club.db.database import Database, unindexed, upsert
from parlour.club.db.schema import tables, wrong_tries
from parlour.club.errors import NotFound, OverLimit
from parlour.engine.text import quoted

# No vowels, so no words; nothing that reads as a digit.
ALPHABET = "BCDFGHJKLMNPQRTVWXYZ"
LENGTH = 5

WRONG_GUESSES = 30
WRONG_GUESSES_AN_ADDRESS = 150
"""A whole class may share an address, but a guesser may pose as any number of devices."""
LINK_KEY = 8
"""So many characters of a table's id, in a link, show that its code was not guessed."""
GUESS_WINDOW = 60_000

# A code outlasts its game for long enough that a rematch can take it over.
KEPT_AFTER_THE_END = 24 * 3_600_000


def new_code(connection: Connection, now: int) -> str:
    is_over = unindexed(tables.c.status).in_(("ended", "closed"))
    is_old = tables.c.updated_at < now - KEPT_AFTER_THE_END
    # Unlike "is not null", this is a range of the index of codes.
    connection.execute(tables.update().where(tables.c.code > "", is_over, is_old).values(code=None))
    while True:
        code = "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))
        if connection.scalar(select(tables.c.id).filter_by(code=code)) is None:
            return code


def link(code: str, table_id: str) -> str:
    return f"/join/{code}?key={table_id[:LINK_KEY]}"


def find(database: Database, typed: str, address: str, device: str, key: str = "") -> str:
    """The id of the table with this code. Past a limit even a right guess has to wait."""
    code, now = "".join(c for c in typed[:40].upper() if c.isalnum()), database.now()
    limits = {
        f"code {_household(address)}": WRONG_GUESSES_AN_ADDRESS,
        f"code device {device}": WRONG_GUESSES,
    }
    recent = wrong_tries.c.since > now - GUESS_WINDOW
    with database.read() as connection:
        counts = select(wrong_tries).where(wrong_tries.c.subject.in_(limits), recent)
        is_over = any(row.tries >= limits[row.subject] for row in connection.execute(counts).all())
        table_id: str | None = connection.scalar(select(tables.c.id).filter_by(code=code))
    if table_id and (table_id[:LINK_KEY] == key or not is_over):
        return table_id
    if is_over:
        raise OverLimit("That is too many wrong codes. Wait a minute, or scan the table's square.")
    with database.write() as connection:
        connection.execute(
            wrong_tries.delete().where(wrong_tries.c.subject.startswith("code "), ~recent)
        )
        for subject in limits:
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
