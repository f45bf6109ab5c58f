"""Comparing what the players were told with what the database holds."""

from collections import Counter
from contextlib import closing
from itertools import pairwise

import msgspec
from sqlalchemy import select

from benchmarks.crashing.party import Party
from benchmarks.crashing.player import Request
from parlour.club.db import steps
from parlour.club.db.opening import open_database
from parlour.club.db.schema import tables
from parlour.club.tables import store
from parlour.club.tables.table import Table
from parlour.engine.protocols import Clocks, OwnActions

FAULTS = ("missing", "doubled", "saved though refused", "tracebacks")


def audit(party: Party) -> Counter[str]:
    """Counts of what happened, with the `FAULTS` among them."""
    plays = {each.message["id"]: each for each in party.requests if "line" in each.message}
    found = Counter(tracebacks=sum("Traceback" in line for line in party.server.log))
    saved: Counter[str] = Counter()
    with closing(open_database(party.server.database)) as database, database.read() as connection:
        last_moves = {}
        for table_id in connection.scalars(select(tables.c.id)).all():
            table = store.read_table(connection, table_id)
            rows = list(steps.read(connection, table_id))
            last_moves[table_id] = table.move
            found["games"] += 1
            found["missing"] += len(set(range(table.step + 1)) - {row.number for row in rows})
            for before, row in pairwise(rows):
                request_id = (row.head.request or "").rpartition(" ")[2]
                saved[request_id] += 1
                found[_kind_of(table, before, row, plays.get(request_id))] += 1
    for player in party.players:
        found["missing"] += sum(move > last_moves[each] for each, move in player.shown.items())
    for request_id, request in plays.items():
        reply, times = request.reply or {}, saved[request_id]
        found["sent again"] += request.times_sent > 1
        found["doubled"] += times > 1
        if reply.get("type") == "done":
            found["acknowledged"] += 1
            found["missing"] += times == 0
        elif reply.get("type") == "refused":
            found["refused by the store"] += reply["code"] == "store"
            # A connection that breaks during a commit is the one refusal that promises nothing.
            is_in_doubt = "cannot be reached" in reply["message"]
            found["saved in doubt" if is_in_doubt else "saved though refused"] += times
    return found


def _kind_of(table: Table, before: steps.Step, row: steps.Step, request: Request | None) -> str:
    """A step that was not due, from the position before it, is a repeat of one that was."""
    game, seat = table.game, row.head.seat
    state = msgspec.json.decode(before.state, type=game.state_type)
    if request:
        is_move = (
            OwnActions.of(game).kind(OwnActions.of(game).parse(request.message["line"])) == "move"
        )
        return (
            "doubled"
            if is_move and request.message["move"] != before.head.move
            else "people's steps"
        )
    if row.head.line == "(expire)":
        deadline = Clocks.of(game).deadline(state)
        return "expiries" if deadline is not None and deadline <= row.head.played else "doubled"
    is_bots_turn = (
        seat is not None and seat == game.to_act(state) and table.seats[seat].bot is not None
    )
    return "bots' moves" if is_bots_turn else "doubled"
