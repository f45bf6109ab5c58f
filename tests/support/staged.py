"""A match that a test has set up, as a stored table."""

from parlour.club.db.schema import setups, steps
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle, store
from parlour.club.tables.table import Seat


def table_for(database, match, name="Ada"):
    """The id of a new table of the host's that stands where `match` does."""
    about = match.game.about
    seats = [Seat(name, TERMINAL.id)]
    table = lifecycle.open_table(database, TERMINAL, about.name, about.options(), seats, "staged")
    with store.changing(database, table.id) as (connection, _):
        for rows, values in (
            (setups, {"setup": store.encode(match.setup)}),
            (steps, {"state": store.encode(match.state), "events": "[]"}),
        ):
            connection.execute(rows.update().filter_by(table_id=table.id).values(values))
        if match.outcome():
            store.update(connection, table.id, status="ended")
    return table.id
