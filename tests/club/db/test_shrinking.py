"""A parlour of schema 0002, in which every step was a row. Neither file may be made again."""

import lzma
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import func, select

from parlour.club import progress
from parlour.club.db import opening, schema, shrinking, steps
from parlour.club.db.database import Database
from parlour.club.db.opening import open_database
from parlour.club.errors import StoreError
from parlour.club.history.replay import Replay
from parlour.club.people.devices import TERMINAL
from parlour.club.transfer.importing import import_file
from tests.club.db.test_upgrade import copied
from tests.club.transfer.parlours import begin, play, wander

OLD = Path(__file__).with_name("schema-0002.db.xz")

KILLED = """
import os, sys
from parlour.club.db.opening import open_database
from parlour.club.progress import Progress

class Fatal(Progress):
    left = int(sys.argv[3])

    def reach(self, done):
        self.left -= self.stage == sys.argv[2]
        if self.left < 0:
            os._exit(9)

open_database(sys.argv[1], progress=Fatal())
"""


@pytest.fixture
def file(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old/old.db").write_bytes(lzma.decompress(OLD.read_bytes()))
    return tmp_path / "old/old.db"


def rows_in(file):
    query = "SELECT table_id, step, move, seat, line, played, events, state, dice, request"
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute(f"{query} FROM steps ORDER BY 1, 2").fetchall()


def steps_in(database):
    with database.read() as connection:
        return [
            (
                *(table_id, step.number, head.move, head.seat, head.line, head.played),
                *(step.events.decode(), step.state.decode(), step.dice.decode(), head.request),
            )
            for table_id in sorted(connection.scalars(select(schema.tables.c.id)))
            for step in steps.read(connection, table_id)
            for head in [step.head]
        ]


def loose(database):
    """How many rows there are besides each game's last."""
    with database.read() as connection:
        rows = schema.steps.c.table_id
        return connection.scalar(select(func.count(rows) - func.count(rows.distinct())))


@pytest.mark.parametrize("kind", ["sqlite", "postgres"])
def test_every_step_is_as_it_was_and_can_be_replayed_or_played_on(file, kind, request):
    url, before = f"sqlite:///{file}", rows_in(file)
    if kind == "postgres":
        if request.config.getoption("--quick"):
            pytest.skip("It needs a database server.")
        url = copied(url, request.getfixturevalue("cluster").new_database(), "0002")
    with closing(open_database(url)) as database:
        assert (steps_in(database), loose(database)) == (before, 0)
        with database.read() as connection:
            tables = connection.execute(select(schema.tables)).all()
        for table in tables:
            if table.status == "ended":
                replay = Replay(database, table.id, TERMINAL)
                assert [replay.frame(n).step for n in range(table.step + 1)][-1] == table.step
            elif table.status == "playing":
                wander(database, table.id, 3)
        assert set(steps_in(database)) > set(before)


def test_it_is_backed_up_first_and_the_space_is_given_back(file, monkeypatch):
    before, size, told = rows_in(file), file.stat().st_size, []
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    open_database(f"sqlite:///{file}", progress=progress.Progress(told.append)).close()
    assert rows_in(file.with_name("old.backup-0002.db")) == before
    assert file.stat().st_size < size / 3
    assert {"Backing up: 0%", "Compressing the games: 100%"} <= set(told)
    assert f"Delete the backup {file.with_name('old.backup-0002.db')}" in told[-1]


def test_nothing_is_changed_under_an_older_parlour_that_is_still_running(file, monkeypatch):
    monkeypatch.setattr(opening, "BUSY_SECONDS", 0.1)
    before = rows_in(file)
    with closing(sqlite3.connect(file)) as older:
        older.executescript("PRAGMA journal_mode = WAL; SELECT * FROM tables")
        with pytest.raises(StoreError, match="another Parlour is using it"):
            open_database(f"sqlite:///{file}")
    assert rows_in(file) == before


def test_a_disk_that_fills_is_told_of_and_only_puts_the_rest_off(file, monkeypatch, caplog):
    def full(*_):
        raise StoreError("Nothing was saved: the disk is full.")

    def fill_the_disk(words):
        if words.startswith("Compressing"):
            patch.setattr(Database, "write", full)

    url, before = f"sqlite:///{file}", rows_in(file)
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with monkeypatch.context() as patch:
        open_database(url, progress=progress.Progress(fill_the_disk)).close()
    assert "must wait for the next start: the disk is full." in caplog.text
    with closing(open_database(url)) as database:
        assert (steps_in(database), loose(database)) == (before, 0)


@pytest.mark.parametrize(
    ("stage", "reports"),
    [("Backing up", 0), ("Compressing the games", 5), ("Giving the space back", 0)],
)
def test_an_upgrade_that_is_killed_goes_on_at_the_next_start(file, stage, reports):
    url, before, size = f"sqlite:///{file}", rows_in(file), file.stat().st_size
    assert subprocess.run([sys.executable, "-c", KILLED, url, stage, str(reports)]).returncode == 9
    with closing(open_database(url)) as database:
        assert (steps_in(database), loose(database)) == (before, 0)
    assert sorted(each.name for each in file.parent.iterdir()) == ["old.backup-0002.db", "old.db"]
    assert rows_in(file.with_name("old.backup-0002.db")) == before
    assert file.stat().st_size < size / 3


def test_a_damaged_game_loses_nothing_more_and_stops_no_other(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        query = "SELECT id FROM tables ORDER BY step DESC LIMIT 2"
        (gapped,), (garbled,) = connection.execute(query)
        connection.execute("DELETE FROM steps WHERE table_id = ? AND step = 9", [gapped])
        connection.execute(
            "UPDATE steps SET state = '{' WHERE table_id = ? AND step = 9", [garbled]
        )
    before = rows_in(file)
    with closing(open_database(f"sqlite:///{file}")) as database:
        assert steps_in(database) == before
        assert loose(database) == sum(row[0] == gapped for row in before) - 1


def test_an_export_of_then_brings_the_same_steps(file, database):
    import_file(database, OLD.with_name("schema-0002.parlour"), "")
    assert steps_in(database) == rows_in(file)


def test_a_game_that_is_left_is_bundled_once_it_is_idle_and_can_go_on(database):
    table_id = begin(database, "inspector", seed="idle")
    play(database, table_id, *["trail 1"] * 10)
    before = steps_in(database)
    shrinking.bundle_idle_games(database)
    assert loose(database) == 10
    later = database.now() + shrinking.IDLE_AFTER + 1
    database.now = lambda: later
    shrinking.bundle_idle_games(database)
    assert (steps_in(database), loose(database)) == (before, 0)
    play(database, table_id, *["trail 1"] * (steps.SIZE - 10))
    assert (steps_in(database)[:11], loose(database)) == (before, 0)
    assert [each[1] for each in steps_in(database)] == list(range(steps.SIZE + 1))
