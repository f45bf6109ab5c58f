"""A hall of fame in words."""

from collections.abc import Callable

from parlour.club.db.database import Database
from parlour.club.history.halls import Hall, hall_of
from parlour.club.history.results import Finish
from parlour.club.tables.table import Table


def hall_lines(database: Database, table: Table) -> tuple[str, ...]:
    """The hall of this table's game, with this table's own places marked."""
    if not (ranking := table.game.about.ranking).divisions:
        return (ranking.rule,)
    hall = hall_of(database, table.name)
    return tell_hall(hall, lambda each: " (this game)" if each.table_id == table.id else "")


def tell_hall(hall: Hall, postscript: Callable[[Finish], str]) -> tuple[str, ...]:
    """Each heading ends in a colon, and each entry with its `postscript`."""
    lines, office = [], hall.about.ranking.office
    for division in hall.divisions:
        where = f" ({division.title})" if len(hall.divisions) > 1 else ""
        if division.ranked:
            lines.append(f"{office[0] if office else 'Hall of fame'}{where}:")
        for place, each in enumerate(division.ranked, 1):
            lines.append(f"{place}. {each.name}, {with_notes(each)}{postscript(each)}")
        if division.apart:
            lines.append(f"Not ranked{where}:")
        lines += [f"{each.name}, {with_notes(each)}{postscript(each)}" for each in division.apart]
    return tuple(lines) or ("Nobody is in the hall of fame yet.", hall.about.ranking.rule)


def with_notes(finish: Finish) -> str:
    notes = "; ".join(filter(None, [*finish.notes, finish.unranked]))
    return finish.mark.says + (f" ({notes})" if notes else "")
