"""A finished year of Kalendar Kruze, with the result that a test needs."""

from msgspec.structs import replace

from parlour import games
from parlour.club import dealing, store
from parlour.club.devices import TERMINAL
from parlour.club.effects import write_effects
from parlour.club.schema import steps
from parlour.club.sitting import Sitting
from parlour.club.table import Seat
from parlour.games.kruze.year import LAST_DAY


def completed_year(database, name, score, status="chicken", ranked=True, device=TERMINAL, **help):
    """Its table's id. With a score of 0 the player went broke."""
    options, seats = games.about("kruze").options(status), [Seat(name, device.household)]
    table = dealing.open_table(database, device, "kruze", options, seats, None if ranked else "x")
    match = Sitting(database, table.id).match()
    end = {"ending": "exact", "score": score, "day": LAST_DAY} if score else {"ending": "broke"}
    player = replace(match.state.players[0], phase="done", **end, **help)
    match.state = replace(match.state, players=(player,), seat=None)
    with store.changing(database, table.id) as (connection, _):
        ours = steps.update().filter_by(table_id=table.id)
        connection.execute(ours.values(state=store.encode(match.state)))
        write_effects(connection, table.id, match, (), database.now())
    return table.id
