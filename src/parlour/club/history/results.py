"""People's finished games, each with the mark that its own game gives it."""

from collections.abc import Iterable
from datetime import date
from functools import cache
from typing import Any

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, Select, case, null, select

from parlour import registry
from parlour.club.db.schema import FORMAT, seats, steps, tables
from parlour.club.tables.remarks import worded
from parlour.engine.about import About, Mark, Result


class Finish(Struct, frozen=True):
    """One person's part in a finished game."""

    table_id: str
    seat: int
    game: str
    name: str
    won: bool
    ranked: bool
    daily: str | None
    ended_at: int
    remark: str
    is_kept: bool
    """False once the game has been put away, after which there is no replay."""
    mark: Mark

    @property
    def day(self) -> date:
        return date.fromtimestamp(self.ended_at / 1000)

    @property
    def notes(self) -> tuple[str, ...]:
        return tuple(note for note in (self.mark.note, self.remark) if note)


def rows(boxes: Iterable[About], name: Any = seats.c.name) -> Select[*tuple[Any, ...]]:
    """What `read` needs of each seat that a person played to the end, in the games given."""
    boxes = list(boxes)
    last = select(steps.c.state).filter_by(table_id=tables.c.id, step=tables.c.step)
    needs_state = tables.c.game.in_([box.name for box in boxes if box.ranking.ending])
    return (
        select(
            *(tables.c[key] for key in ("id", "game", "options", "ranked", "daily", "updated_at")),
            *(seats.c[key] for key in ("number", "won", "score", "turns", "remark")),
            name,
            tables.c.status,
            case((needs_state, last.scalar_subquery()), else_=null()),
        )
        .select_from(seats.join(tables))
        .where(tables.c.game.in_([box.name for box in boxes]), tables.c.format <= FORMAT)
        .where(seats.c.bot.is_(None), seats.c.turns.is_not(None))
    )


def ended(boxes: Iterable[About]) -> Select[*tuple[Any, ...]]:
    """The same for the games that have not been put away, the earliest first."""
    query = rows(boxes).where(tables.c.status == "ended")
    return query.order_by(tables.c.updated_at, tables.c.id, seats.c.number)


def read(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Finish]:
    """A damaged game is left out, so that it cannot shut everybody out of a hall."""
    about, options_of, found = cache(registry.about), cache(_decode), []
    for row in connection.execute(query).all():
        table_id, game, options, ranked, daily, at, seat, won, score, turns, remark = row[:11]
        name, status, state = row[11:]
        box = about(game)
        try:
            ending = box.ranking.ending and _decode(state or "", box.ranking.ending)
            result = Result(options_of(options, box.options), seat, won, score, turns, ending)
        except msgspec.DecodeError:
            continue
        mark, is_kept = box.ranking.mark(result), status == "ended"
        found.append(
            Finish(
                table_id, seat, game, name, won, ranked, daily, at, worded(remark), is_kept, mark
            )
        )
    return found


def best_first(about: About, finishes: Iterable[Finish]) -> list[Finish]:
    """Equal marks keep their order."""
    return sorted(
        finishes, key=lambda each: each.mark.value, reverse=not about.ranking.fewest_first
    )


def _decode(text: str, kind: Any) -> Any:
    return msgspec.json.decode(text, type=kind)
