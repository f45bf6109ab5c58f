"""Finished games for the halls and the records, stored as the club stores them."""

from parlour import registry
from parlour.club.db.schema import seats, steps, tables
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle, store
from parlour.club.tables.table import Seat


def finished(database, game, name, won=True, turns=5, score=None, remark="", bot=None, **table):
    """The id of a game with this result, which ended after all the others."""
    options = registry.about(game).options(**table.pop("options", {}))
    state, seating = table.pop("state", {}), [Seat(name, TERMINAL.id, bot)]
    with database.write() as connection:
        now = database.now() + len(connection.execute(tables.select()).all())
        row = {"owner": TERMINAL.id, "clocks": False, "seed_chosen": False, "ranked": True}
        table_id = lifecycle._add_table(connection, game, options, seating, "seed", now, row)
        store.update(connection, table_id, **{"status": "ended", "step": 0} | table)
        result = {"won": won, "turns": turns, "score": score, "remark": remark}
        connection.execute(seats.update().filter_by(table_id=table_id).values(result))
        step = {"step": 0, "move": 0, "line": "", "events": "[]", "dice": "{}", "played": 0}
        connection.execute(
            steps.insert().values(table_id=table_id, state=store.encode(state), **step)
        )
    return table_id
