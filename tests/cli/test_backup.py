import resource
import shutil
import sqlite3
from contextlib import closing

import pytest

from parlour.cli.main import run
from parlour.club.db import settings
from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from tests.support.serving import Client


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups"


@pytest.fixture
def refusal(capsys):
    def back_up(file):
        assert run(["backup", str(file)]) == 1
        return capsys.readouterr().err

    return back_up


def test_a_running_parlour_is_backed_up_and_restored_as_the_docs_advise(
    database, serve, home, folder
):
    database.close()
    first, backup = serve("--port", 0), folder / "monday.db"
    client = Client(first.url)
    table = client.open_table("diamond")
    screen = client.sit(table)
    screen.play("ask troll 13")
    assert run(["backup", str(backup)]) == 0
    assert screen.play("ask troll 14")["type"] == "done"
    assert (list(folder.iterdir()), backup.stat().st_mode & 0o777) == ([backup], 0o600)
    first.kill()

    for name in ("parlour.db", "parlour.db-wal", "parlour.db-shm"):
        (home / name).rename(folder / name)
    shutil.copy(backup, home / "parlour.db")
    assert serve().host_link == first.host_link
    screen = client.sit(table)
    assert screen.number("move") == 1
    # Without the write-ahead log, this reader would hold the move up until it failed.
    with closing(sqlite3.connect(home / "parlour.db")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM steps").fetchone()
        assert screen.play("ask witch 15")["type"] == "done"
    client.close()


def test_a_write_that_is_under_way_is_not_waited_for_and_not_copied(database, folder):
    settings.put(database, "note", "committed")
    backup = folder / "a.db"
    with database.write() as connection:
        connection.exec_driver_sql("DELETE FROM settings")
        assert run(["backup", str(backup)]) == 0
    with closing(sqlite3.connect(backup)) as copy:
        assert ("committed",) in copy.execute("SELECT value FROM settings").fetchall()


def test_no_file_is_replaced_nor_any_of_the_databases_names_taken(database, folder, refusal):
    (folder / "old.db").write_text("precious")
    (folder / "dangling").symlink_to(folder / "nowhere")
    (folder / "home").symlink_to(database.file.parent)
    for name in ("old.db", "dangling", "home"):
        assert "exists already" in refusal(folder / name)
    for name in ("parlour.db", "parlour.db-wal", "parlour.db-journal"):
        assert "this parlour's database" in refusal(folder / "home" / name)
    assert "No such file or directory" in refusal(folder / "nowhere" / "a.db")
    assert (folder / "old.db").read_text() == "precious"


def test_a_backup_that_runs_out_of_room_leaves_nothing(database, folder, refusal):
    settings.put(database, "bulk", "x" * 300_000)
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, before[1]))
    try:
        complaint = refusal(folder / "a.db")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert "a.db" in complaint
    assert "cannot be written" in complaint
    assert list(folder.iterdir()) == []


def test_it_takes_the_master_code_while_security_is_on(database, folder, refusal, monkeypatch):
    security.switch_on(database, TERMINAL, "open sesame")
    assert "PARLOUR_MASTER_CODE" in refusal(folder / "a.db")
    monkeypatch.setenv("PARLOUR_MASTER_CODE", "open barley")
    assert "not the Master Code" in refusal(folder / "a.db")
    assert list(folder.iterdir()) == []
    monkeypatch.setenv("PARLOUR_MASTER_CODE", "open sesame")
    assert run(["backup", str(folder / "a.db")]) == 0


@pytest.mark.on("postgres")
def test_postgresql_is_sent_to_its_own_tool(database, folder, refusal):
    assert "pg_dump" in refusal(folder / "a.db")
    assert list(folder.iterdir()) == []
