"""What a page reads must not grow with other people's games. SQLite counts its own steps."""

from datetime import date

import pytest
from sqlalchemy import event

from parlour.club.history import daily, halls, marks, records
from parlour.club.people import naming
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables import codes, unfinished
from parlour.games.kruze.store import office
from parlour.games.kruze.store.files import GameFile
from tests.club.transfer.parlours import honour
from tests.support.finished import finished

ANN, DAY = Device("phone"), date(2026, 3, 1)


def new_code(database):
    with database.write() as connection:
        codes.new_code(connection, database.now() * 2)


READS = {
    "home": lambda database: unfinished.of_device(database, ANN),
    "the host's home": lambda database: unfinished.of_device(database, TERMINAL),
    "halls": halls.every_hall,
    "first tries": lambda database: daily.first_tries(database, ANN, "Ann", [("diamond", DAY)]),
    "a day's board": lambda database: daily.board(database, "diamond", DAY),
    "records": lambda database: records.records_of(database, ANN, "Ann"),
    "regulars": lambda database: records.regulars(database, ANN, 1),
    "a game file": lambda database: GameFile(database, ANN, "Ann").file(),
    "claims": lambda database: office.claims(database, ANN, None, "Ann"),
    "champions": lambda database: office.champions(database, "chicken", 1),
    "a new code": new_code,
}


def steps_after(database, games):
    for _ in range(games):
        finished(database, "diamond", "Ben", daily="2026-02-01")
        honour(database, finished(database, "kruze", "Ben", score=900), "Ben")
    while marks.mark_some(database):
        pass
    steps, counts = [], {}

    def count(raw, *_):
        raw.set_progress_handler(lambda: steps.append(1), 1)

    event.listen(database.engine, "checkout", count)
    for name, read in READS.items():
        read(database)
        steps.clear()
        read(database)
        counts[name] = len(steps)
    event.remove(database.engine, "checkout", count)
    return counts


@pytest.mark.on("sqlite")
def test_no_read_takes_more_steps_for_other_peoples_games(database):
    naming.take_name(database, ANN, "Ann")
    finished(database, "diamond", "Ann", daily=DAY.isoformat())
    few, many = steps_after(database, 15), steps_after(database, 60)
    assert {name: (few[name], many[name]) for name in READS if many[name] > 1.2 * few[name]} == {}
