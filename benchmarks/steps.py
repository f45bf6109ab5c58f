"""What a step of Inspector X costs the server, early and late: saved, drawn and sent."""

import time
from collections.abc import Iterator
from contextlib import closing
from statistics import mean, median
from tempfile import TemporaryDirectory

import msgspec
from msgspec.structs import replace

from parlour.club.db.database import Database
from parlour.club.db.opening import open_database
from parlour.club.db.schema import steps
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle, store
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.games.inspector.about import Options
from parlour.games.inspector.rules.chart import NO_MARKS, marked
from parlour.games.inspector.rules.city import CORNERS
from parlour.games.inspector.rules.tuning import SIZE
from parlour.web.render.changes import changes
from parlour.web.render.pieces import Pieces
from parlour.web.render.scene import Viewer, scene_of
from parlour.web.render.screens import Address, render_scene

MOVES = (50, 5_000)


def report(quick: bool) -> Iterator[str]:
    with (
        TemporaryDirectory() as folder,
        closing(open_database(f"sqlite:///{folder}/parlour.db")) as database,
    ):
        tables = [_table_after(database, moves) for moves in MOVES]
        rounds = [
            [_step(database, *table) for table in tables] for _ in range(20 if quick else 200)
        ]
    times = []
    for moves, samples in zip(MOVES, zip(*rounds, strict=True), strict=True):
        seconds, sent, stored = zip(*samples, strict=True)
        times.append(median(seconds))
        yield (
            f"At move {moves:,}: {times[-1] * 1000:.2f} ms of CPU, {mean(sent):,.0f} bytes sent "
            f"and a state of {mean(stored):,.0f} bytes stored"
        )
    yield f"Ratio of CPU: {times[1] / times[0]:.2f}"


def _table_after(database: Database, moves: int) -> tuple[str, str]:
    """A table with so many stored steps, and a state with all the map that they could cover."""
    seats = [Seat("Bot", TERMINAL.id)]
    table = lifecycle.open_table(database, TERMINAL, "inspector", Options(), seats, "cost", False)
    session = Session(database, table.id)
    for _ in range(moves):
        session.play(TERMINAL, 0, "trail 1")
    walked = CORNERS[:moves]
    trail = tuple("1" * sum(corner.y == y for corner in walked) for y in range(1, SIZE + 1))
    state = replace(
        session.match().state, moves=moves, sighted=marked(NO_MARKS, *walked), trail=trail
    )
    return table.id, store.encode(state)


def _step(database: Database, table_id: str, state: str) -> tuple[float, int, int]:
    """One step north from `state`, which is put back first so that every sample is alike."""
    with store.changing(database, table_id) as (connection, table):
        last = steps.update().filter_by(table_id=table_id, step=table.step)
        connection.execute(last.values(state=state, dice="{}"))
    session, screen = Session(database, table_id), Pieces()

    def page() -> list[str]:
        scene = scene_of(session.table, Viewer(TERMINAL))
        return screen.draw(lambda: render_scene(scene, Address("", False, False)))

    before, began = page(), time.process_time()
    session.play(TERMINAL, 0, "north")
    sent = msgspec.json.encode(changes(before, page()))
    return time.process_time() - began, len(sent), len(store.encode(session.match().state))
