"""Who is at a table, and so whether its clock runs.

Each process says every few seconds that its visitors are still there. Visits that nobody vouches
for lapse, which is how the others learn of a process that was killed or a laptop that slept.
"""

import secrets
import threading
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, case, func, literal, null, select

from parlour.club.db.database import Database
from parlour.club.db.schema import tables, visits
from parlour.club.people.devices import Device
from parlour.club.tables import store
from parlour.club.tables.table import LEASE, Clock

BEAT = LEASE // 3

_IS_ATTENDED = select(visits.c.id).filter_by(table_id=tables.c.id, plays=True).exists()
_SHOULD_RUN = (tables.c.status == "playing") & ~tables.c.paused & _IS_ATTENDED


class Presence:
    """The visitors of one process. Call `beat` every `BEAT` milliseconds."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._process = secrets.token_hex(8)
        self._visits: dict[str, tuple[str, Device, bool]] = {}
        self._unwritten: dict[str, int] = {}
        """Visits whose leaving could not be written, and when. They are left to lapse."""
        self._vouched: tuple[int, set[str]] = 0, set()
        self._lock = threading.Lock()
        self._is_closed = False

    def arrive(self, table_id: str, device: Device, plays: bool = True) -> str:
        """Record a visit, and return its id for `leave`. Only one that `plays` runs the clock."""
        visit = secrets.token_hex(8)
        with self._lock:
            if not self._is_closed:
                self._record(visit, table_id, device, plays)
                self._visits[visit] = table_id, device, plays
        return visit

    def leave(self, visit: str) -> None:
        with self._lock:
            if self._is_closed:
                return
            del self._visits[visit]
            self._unwritten[visit] = self._database.now()
            with self._database.write(one_table=True) as connection:
                _end(connection, visits.c.id == visit, self._database.now())
            del self._unwritten[visit]

    def close(self) -> None:
        """End every visit in one write, however many there are, and record no more."""
        with self._lock:
            had_visits, self._is_closed, self._visits = bool(self._visits), True, {}
            if had_visits:
                with self._database.write() as connection:
                    _end(connection, visits.c.process == self._process, self._database.now())

    def beat(self) -> None:
        with self._lock:
            now = self._database.now()
            are_all_there = self._vouch(now) == len(self._visits)
            self._end_lapsed()
            if are_all_there:
                self._vouched = now, {table_id for table_id, *_ in self._visits.values()}
                return
            with self._database.read() as connection:
                ours = select(visits.c.id).filter_by(process=self._process)
                recorded = set(connection.scalars(ours))
            for visit in self._visits.keys() - recorded:
                self._record(visit, *self._visits[visit])

    def vouched_at(self, table_id: str) -> int:
        """A moment at which the database was told that somebody was at this table, or 0."""
        moment, attended = self._vouched
        return moment if table_id in attended else 0

    def _vouch(self, now: int) -> int:
        """On PostgreSQL this waits for no lock, so it cannot deadlock, and needs no turn."""
        self._unwritten = {visit: at for visit, at in self._unwritten.items() if at >= now - LEASE}
        ours = visits.c.process == self._process, visits.c.seen_at >= now - LEASE
        here = select(visits.c.id).where(*ours, visits.c.id.not_in(self._unwritten))
        free = visits.c.id.in_(here.correlate(None).with_for_update(skip_locked=True))
        with self._database.write(one_table=True) as connection:
            return connection.execute(visits.update().where(free).values(seen_at=now)).rowcount

    def _end_lapsed(self) -> None:
        lapsed = visits.c.seen_at < self._database.now() - LEASE
        with self._database.read() as connection:
            if connection.scalar(select(visits.c.id).where(lapsed).limit(1)) is None:
                return
        with self._database.write() as connection:
            _end(connection, lapsed, self._database.now())

    def _record(self, visit: str, table_id: str, device: Device, plays: bool) -> None:
        with self._database.write(one_table=True) as connection:
            now = self._database.now()
            _stop_clock(connection, table_id, now)
            connection.execute(
                visits.insert().values(
                    id=visit,
                    table_id=table_id,
                    process=self._process,
                    device=device.id,
                    is_host=device.is_host,
                    plays=plays,
                    seen_at=now,
                )
            )
            theirs = tables.update().filter_by(id=table_id, owner=device.owner_id)
            connection.execute(theirs.values(deputy=None))
            _run_clock(connection, table_id, now)


def reset_clock(connection: Connection, table_id: str, now: int) -> None:
    """Bank the time played, and let the clock run on only if the game is on and someone is here."""
    _stop_clock(connection, table_id, now)
    _run_clock(connection, table_id, now)


def _end(connection: Connection, which: ColumnElement[bool], now: int) -> None:
    """End these visits. It takes five statements, even for all those of a busy server.

    Their tables are listed once. On PostgreSQL a subquery could find another at each statement,
    whose visits would then be locked before its own row is, and that can deadlock.
    """
    theirs = connection.scalars(select(visits.c.table_id).where(which).distinct()).all()
    connection.execute(tables.update().where(tables.c.id.in_(theirs)).values(_touched(now)))
    clock = tables.c.clock_banked, tables.c.clock_since, func.max(visits.c.seen_at)
    clocks = select(tables.c.id, *clock).join(visits).where(tables.c.id.in_(theirs))
    banked = [
        {"table_id": table_id, "banked": Clock(*parts).played(now)}
        for table_id, *parts in connection.execute(clocks.group_by(tables.c.id))
    ]
    over = visits.c.table_id.in_(theirs), which | (visits.c.seen_at < now - LEASE)
    connection.execute(visits.delete().where(*over))
    if banked:
        each = tables.update().where(tables.c.id == bindparam("table_id"))
        since = case((_SHOULD_RUN, literal(now)), else_=null())
        connection.execute(each.values(clock_banked=bindparam("banked"), clock_since=since), banked)


def _touched(now: int) -> dict[str, Any]:
    """A lobby has no moves, so it is coming and going that show it has not been abandoned."""
    used = case((tables.c.status == "lobby", literal(now)), else_=tables.c.updated_at)
    return {"version": tables.c.version + 1, "updated_at": used}


def _run_clock(connection: Connection, table_id: str, now: int) -> None:
    running = tables.update().where(tables.c.id == table_id, _SHOULD_RUN)
    connection.execute(running.values(clock_since=now))


def _stop_clock(connection: Connection, table_id: str, now: int) -> None:
    store.update(connection, table_id, **_touched(now))
    banked = store.read_clock(connection, table_id).played(now)
    store.update(connection, table_id, clock_banked=banked, clock_since=None)
    connection.execute(
        visits.delete().where(visits.c.table_id == table_id, visits.c.seen_at < now - LEASE)
    )
