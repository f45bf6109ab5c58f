"""An index of the halls, so that a hall judges a shortlist and not every game.

A table records the version at which it was marked, and a fingerprint of the code that did it. If
either has changed, its marks are ignored and it is on the shortlist itself. So a hall is right
however far behind the index is, and nothing that changes a table has to know of it.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

from sqlalchemy import CompoundSelect, Connection, select, text, union_all

from parlour import registry
from parlour.club.db.database import Database
from parlour.club.db.schema import FORMAT, TO_MARK, honours, marks, seats, tables
from parlour.club.errors import StoreError
from parlour.club.history import results
from parlour.club.people.guests import is_unstruck
from parlour.club.tables import remarks
from parlour.engine import about as boxes
from parlour.engine.about import About

BATCH = 50
"""The tables that one write marks. Moves wait for it."""
WORTH_A_WRITE = 25
"""Fewer unmarked tables than this cost a page less to judge than to mark."""
LONGEST_LIST = 1_000
"""Each id on a shortlist is a parameter of a query, and those are limited."""
PAUSE_SECONDS = 0.02
"""Between two batches, so that whoever waits to write has a turn."""


def shortlist(connection: Connection, game: str, places: int, apart: int) -> list[str] | None:
    """The ids of the tables that could hold so many first places in each of the game's divisions.

    None if there is too much unmarked for a list to be of use.
    """
    if not registry.about(game).ranking.divisions:
        return []
    unmarked = connection.scalars(_first_unmarked(game, LONGEST_LIST)).all()
    if len(unmarked) == LONGEST_LIST:
        return None
    return [*unmarked, *connection.scalars(_leaders(game, places, apart))]


def keep_up(database: Database, game: str) -> None:
    """A page's share of the work: one batch at most, and none if the disk will not take it."""
    if _is_behind(database, game, WORTH_A_WRITE):
        with suppress(StoreError):
            _mark_batch(database, game)


def mark_some(database: Database) -> bool:
    """Mark one batch. False if there was nothing to mark."""
    for game in registry.shelf():
        if _is_behind(database, game, 1):
            _mark_batch(database, game)
            return True
    return False


@cache
def fingerprint(game: str) -> str:
    """Of all the source that has a say in this game's marks."""
    digest = sha256(f"{game} {FORMAT}".encode())
    ours = (__file__, results.__file__, remarks.__file__, boxes.__file__)
    for path in (*map(Path, ours), *registry.sources(game)):
        with suppress(OSError):
            digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


@cache
def _leaders(game: str, places: int, apart: int) -> CompoundSelect[Any]:
    # As values and not as joins, which PostgreSQL would take longer to plan than to run.
    is_current = select(tables.c.marked_version == tables.c.version)
    is_current = is_current.where(tables.c.id == marks.c.table_id)
    is_listed = select(is_unstruck(game)).select_from(seats)
    is_listed = is_listed.filter_by(table_id=marks.c.table_id, number=marks.c.seat)
    best_first = (
        select(marks.c.table_id)
        .filter_by(marked_by=fingerprint(game))
        .where(is_current.scalar_subquery(), is_listed.scalar_subquery())
        .order_by(marks.c.standing, marks.c.since, marks.c.table_id, marks.c.seat)
    )
    lists = (
        best_first.filter_by(division=title, ranked=is_ranked).limit(most).subquery()
        for title in registry.about(game).ranking.divisions
        for is_ranked, most in ((True, places), (False, apart))
    )
    return union_all(*map(select, lists))


@cache
def _first_unmarked(game: str, most: int) -> CompoundSelect[Any]:
    """Three ranges of indexes, which are empty when all is marked. `!=` would be no range."""
    theirs = select(tables.c.id).filter_by(game=game)
    return union_all(
        theirs.where(text(TO_MARK)),
        theirs.where(tables.c.marked_by < fingerprint(game)),
        theirs.where(tables.c.marked_by > fingerprint(game)),
    ).limit(most)


def _is_behind(database: Database, game: str, by: int) -> bool:
    with database.read() as connection:
        return len(connection.scalars(_first_unmarked(game, by)).all()) == by


def _mark_batch(database: Database, game: str) -> None:
    with database.write() as connection:
        ids = connection.scalars(_first_unmarked(game, BATCH)).all()
        # First, since on PostgreSQL that keeps the tables still while they are judged.
        stamp = {"marked_by": fingerprint(game), "marked_version": tables.c.version}
        connection.execute(tables.update().where(tables.c.id.in_(ids)).values(stamp))
        connection.execute(marks.delete().where(marks.c.table_id.in_(ids)))
        if rows := _marks_of(connection, registry.about(game), ids):
            connection.execute(marks.insert(), rows)


def _marks_of(connection: Connection, about: About, ids: Sequence[str]) -> list[dict[str, Any]]:
    claimed = select(honours).where(honours.c.table_id.in_(ids))
    entered_at = {(row.table_id, row.seat): row.entered_at for row in connection.execute(claimed)}
    return [
        {
            "table_id": each.table_id,
            "seat": each.seat,
            "marked_by": fingerprint(about.name),
            "division": each.mark.division,
            "ranked": each.ranked,
            "standing": each.mark.value if about.ranking.fewest_first else -each.mark.value,
            "since": entered_at[each.table_id, each.seat]
            if about.ranking.office
            else each.ended_at,
        }
        for each in results.read(connection, results.entered(about).where(tables.c.id.in_(ids)))
        if each.mark.division is not None
    ]
