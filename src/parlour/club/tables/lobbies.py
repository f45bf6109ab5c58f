"""Clearing away the tables that were opened and never dealt."""

from sqlalchemy import select

from parlour.club.db.database import Database
from parlour.club.db.schema import tables, visits
from parlour.club.tables.table import LEASE

ABANDONED_AFTER = 7 * 24 * 3_600_000
"""Long enough that a code handed out at one meeting of a club still works at the next."""


def clear_abandoned(database: Database) -> None:
    """Put away each lobby that no player has been at for a week, and after another delete it.

    The first step frees its code, and tells any screen that still shows it.
    """
    with database.write() as connection:
        now = database.now()
        visited = select(visits.c.id).filter_by(table_id=tables.c.id)
        attended = visited.where(visits.c.seen_at >= now - LEASE).exists()
        old = tables.c.step < 0, tables.c.updated_at < now - ABANDONED_AFTER, ~attended
        connection.execute(tables.delete().where(tables.c.status == "closed", *old))
        connection.execute(
            tables.update()
            .where(tables.c.status == "lobby", *old)
            .values(status="closed", code=None, updated_at=now, version=tables.c.version + 1)
        )
