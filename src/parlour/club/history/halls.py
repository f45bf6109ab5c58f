"""Halls of fame. They are read from the finished games, so none can enter twice or be lost."""

from typing import Any

from msgspec import Struct
from sqlalchemy import Select, and_

from parlour import registry
from parlour.club.db.database import Database
from parlour.club.db.schema import honours, seats, tables
from parlour.club.history import results
from parlour.club.history.results import Finish
from parlour.club.people.guests import is_unstruck
from parlour.engine.about import About

PLACES = 10
PLACES_APART = 5


class Division(Struct, frozen=True):
    """Results that are not ranked are kept `apart`, and each says why."""

    title: str
    ranked: tuple[Finish, ...]
    apart: tuple[Finish, ...]


class Hall(Struct, frozen=True):
    about: About
    divisions: tuple[Division, ...]


def hall_of(database: Database, game: str) -> Hall:
    """The best marks of each division first, and of equal ones the earliest."""
    about = registry.about(game)
    with database.read() as connection:
        finishes = results.read(connection, candidates(about))
    divisions = []
    for title in about.ranking.divisions:
        best = results.best_first(about, (each for each in finishes if each.mark.division == title))
        ranked = [each for each in best if each.ranked][:PLACES]
        apart = [each for each in best if not each.ranked][:PLACES_APART]
        divisions.append(Division(title, tuple(ranked), tuple(apart)))
    return Hall(about, tuple(divisions))


def every_hall(database: Database) -> list[Hall]:
    return [hall_of(database, game) for game in registry.shelf()]


def candidates(about: About) -> Select[*tuple[Any, ...]]:
    """The results that a hall is chosen from, the earliest first."""
    query = _claimed(about) if about.ranking.office else results.ended([about])
    return query.where(is_unstruck(about.name))


def _claimed(about: About) -> Select[*tuple[Any, ...]]:
    """The places that stand on the game's rolls, under the names that they were signed with."""
    is_theirs = and_(honours.c.table_id == tables.c.id, honours.c.seat == seats.c.number)
    return (
        results.rows([about], honours.c.name)
        .join(honours, is_theirs)
        .where(~honours.c.struck)
        .order_by(honours.c.entered_at, honours.c.table_id, honours.c.seat)
    )
