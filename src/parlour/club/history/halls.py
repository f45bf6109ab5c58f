"""Halls of fame. They are read from the finished games, so none can enter twice or be lost."""

from functools import cache
from typing import Any

from msgspec import Struct
from sqlalchemy import Select

from parlour import registry
from parlour.club.db.database import Database
from parlour.club.db.schema import tables
from parlour.club.history import marks, results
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
    marks.keep_up(database, game)
    with database.read() as connection:
        ids = marks.shortlist(connection, game, PLACES, PLACES_APART)
        among = tables.c.game == game if ids is None else tables.c.id.in_(ids)
        finishes = results.read(connection, candidates(game).where(among))
    divisions = []
    for title in about.ranking.divisions:
        best = results.best_first(about, (each for each in finishes if each.mark.division == title))
        ranked = [each for each in best if each.ranked][:PLACES]
        apart = [each for each in best if not each.ranked][:PLACES_APART]
        divisions.append(Division(title, tuple(ranked), tuple(apart)))
    return Hall(about, tuple(divisions))


def every_hall(database: Database) -> list[Hall]:
    return [hall_of(database, game) for game in registry.shelf()]


@cache
def candidates(game: str) -> Select[*tuple[Any, ...]]:
    """The results that a hall is chosen from, the earliest first."""
    return results.entered(registry.about(game)).where(is_unstruck(game))
