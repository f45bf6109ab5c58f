"""Checking a PIN or the Master Code against its hash, more and more slowly after wrong tries."""

import threading

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from sqlalchemy import select

from parlour.club.db.database import Database, upsert
from parlour.club.db.schema import wrong_tries
from parlour.club.errors import OverLimit
from parlour.engine.words import counted

FREE_TRIES = 3
FIRST_WAIT = 5_000
LONGEST_WAIT = 15 * 60_000

# Argon2id at 19 MB and two passes, so that a small server can let a whole class in at once.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
_HASHING = threading.Semaphore(2)


def hashed(secret: str) -> str:
    with _HASHING:
        return _HASHER.hash(secret)


def is_right(database: Database, subject: str, stored: str, secret: str) -> bool:
    """The try is counted before it is judged, so neither a crowd nor a kill gains one."""
    _count(database, subject)
    try:
        with _HASHING:
            _HASHER.verify(stored, secret)
    except (VerificationError, InvalidHashError):
        return False
    forget(database, subject)
    return True


def forget(database: Database, subject: str) -> None:
    with database.write() as connection:
        connection.execute(wrong_tries.delete().filter_by(subject=subject))


def wait_after(tries: int) -> int:
    """Milliseconds until the next try, after so many wrong ones in a row."""
    if tries < FREE_TRIES:
        return 0
    return min(LONGEST_WAIT, FIRST_WAIT << min(tries - FREE_TRIES, 20))


def _count(database: Database, subject: str) -> None:
    ours = wrong_tries.c.subject == subject
    with database.write() as connection:
        # Read before its turn came, the time could be earlier than that of the try in front.
        now = database.now()
        fresh = {"subject": subject, "tries": 0, "since": now}
        upsert(connection, wrong_tries, fresh, tries=wrong_tries.c.tries)
        row = connection.execute(select(wrong_tries).where(ours)).one()
        # A last try that lies in the future was made before the clock was put back.
        left = wait_after(row.tries) - (now - row.since)
        if left > 0 and row.since <= now:
            seconds = -(-left // 1000)
            wait = counted(seconds, "second") if seconds < 120 else f"{-(-seconds // 60)} minutes"
            raise OverLimit(f"That is too many wrong tries. Wait {wait}, then try again.")
        connection.execute(wrong_tries.update().where(ours).values(tries=row.tries + 1, since=now))
