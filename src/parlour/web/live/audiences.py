"""Whose screens a change to a table concerns."""

from itertools import zip_longest

from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat, Table


def concerned(session: Session, before: Table) -> set[str | None] | None:
    """In a crowd, the devices whose own seats it has touched. None for everybody."""
    after = session.table
    if not after.is_crowd or _common(before) != _common(after):
        return None
    entries = session.recent(before.step, after.step)
    if len(entries) < after.step - before.step:
        return None
    devices = set()
    for event in (event for entry in entries for event in entry.events):
        if event.audience is None:
            return None
        devices.add(after.seats[event.audience].device)
    if before.seats is not after.seats:
        for old, new in zip_longest(before.seats, after.seats, fillvalue=Seat()):
            if old != new and old.name and after.position:
                return None  # A name that has changed or gone may be on any screen.
            devices |= {old.device, new.device} if old != new else set()
    return devices


def _common(table: Table) -> tuple[object, ...]:
    """What every screen depends on, beside the events."""
    standing = table.status, table.paused, table.clock.since is None, table.remote
    return *standing, table.protected, table.barred, table.rematch, table.afterwards, table.sequel
