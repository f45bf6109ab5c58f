import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event

from parlour.club.db import opening, schema, settings
from parlour.club.db.opening import open_database
from parlour.club.errors import NewerData, StoreError
from parlour.club.people.devices import TERMINAL
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from tests.support.serving import PARLOUR

pytestmark = pytest.mark.on("sqlite")

NEXT = f"{int(schema.REVISION) + 1:04}"


def sql(file, statement):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(statement).fetchall()


def on_every_connection(database, pragma):
    database.close()
    event.listen(database.engine, "connect", lambda connection, _: connection.execute(pragma))


def add_migration(monkeypatch, tmp_path, *statements):
    folder = shutil.copytree(opening.MIGRATIONS, tmp_path / "migrations")
    body = "".join(f"    op.execute({statement!r})\n" for statement in statements)
    (folder / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision = {NEXT!r}\ndown_revision = {schema.REVISION!r}\n"
        f"def upgrade():\n{body}"
    )
    monkeypatch.setattr(opening, "MIGRATIONS", folder)
    monkeypatch.setattr(schema, "REVISION", NEXT)


@pytest.mark.on("sqlite", "postgres")
def test_the_migrations_build_exactly_the_schema(database):
    with database.read() as connection:
        context = MigrationContext.configure(connection)
        assert context.get_current_revision() == schema.REVISION
        assert compare_metadata(context, schema.metadata) == []


def test_sqlite_is_set_up_to_lose_nothing(database):
    with database.read() as connection:
        pragmas = ("journal_mode", "synchronous", "fullfsync", "foreign_keys")
        values = [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in pragmas]
    assert values == ["wal", 2, 1, 1]


def test_several_first_starts_at_once_all_succeed(home):
    command = [*PARLOUR, "play", "detective", "--json"]
    quiet = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL}
    starts = [subprocess.Popen(command, **quiet) for _ in range(4)]
    assert [start.wait() for start in starts] == [0] * 4
    assert sql(home / "parlour.db", "SELECT count(*) FROM tables") == [(4,)]


def test_a_migration_comes_after_a_backup_that_has_what_was_in_the_log(
    database, monkeypatch, tmp_path
):
    settings.put(database, "only", "in the write-ahead log")
    as_if_killed = {file: file.read_bytes() for file in database.file.parent.glob("parlour.db*")}
    database.close()
    for file, data in as_if_killed.items():
        file.write_bytes(data)
    backup = database.file.with_name(f"parlour.backup-{schema.REVISION}.db")
    add_migration(monkeypatch, tmp_path, "DELETE FROM settings")
    open_database().close()
    assert sql(backup, "SELECT value FROM settings") == [("in the write-ahead log",)]
    assert sql(database.file, "SELECT * FROM alembic_version") == [(NEXT,)]


def test_a_failed_migration_leaves_nothing_of_itself(database, monkeypatch, tmp_path):
    before = sql(database.file, "SELECT * FROM sqlite_master")
    add_migration(monkeypatch, tmp_path, "CREATE TABLE half (x)", "DROP TABLE missing")
    database.close()
    with pytest.raises(StoreError, match="missing"):
        open_database()
    assert sql(database.file, "SELECT * FROM sqlite_master") == before


def scribble(file):
    data = file.read_bytes()
    file.write_bytes(data[:8192] + b"\xff" * 4096 + data[12288:])


@pytest.mark.parametrize(
    ("harm", "message"),
    [
        (lambda file: file.write_bytes(b"not a database" * 500), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "damaged"),
        (scribble, "damaged"),
        (lambda file: sql(file, "DROP TABLE steps"), "damaged"),
        (lambda file: sql(file, "DROP TABLE alembic_version"), "another program"),
        (lambda file: sql(file, f"UPDATE alembic_version SET version_num = '{NEXT}'"), "newer"),
    ],
    ids=["garbage", "cut short", "scribbled", "missing table", "foreign", "newer"],
)
def test_a_database_that_cannot_be_trusted_is_refused_and_untouched(database, cli, harm, message):
    database.close()
    harm(database.file)
    before = database.file.read_bytes()
    done = cli("play", "diamond", input="ask witch 14\n")
    assert (done.returncode, done.stdout) == (1, "")
    [line] = done.stderr.splitlines()
    assert message in line
    assert database.file.read_bytes() == before


@pytest.mark.parametrize(
    ("change", "refusal"),
    [
        ("UPDATE tables SET format = 99", NewerData),
        ("UPDATE tables SET rules_version = 99", NewerData),
        ("UPDATE steps SET state = '{broken'", StoreError),
        ("DELETE FROM setups", StoreError),
    ],
)
def test_a_game_that_is_newer_or_damaged_is_refused(database, open_table, change, refusal):
    table_id = open_table("diamond", Seat("Ann", TERMINAL.id))
    sql(database.file, change)
    with pytest.raises(refusal, match="left untouched"):
        Session(database, table_id)


def test_a_read_only_database_refuses_the_move_in_words(database, open_table):
    session = Session(database, open_table("diamond", Seat("Ann", TERMINAL.id)))
    on_every_connection(database, "PRAGMA query_only = ON")
    with pytest.raises(StoreError, match="read-only"):
        session.play(TERMINAL, 0, "ask witch 14")
    assert session.table.move == 0


def test_a_read_only_file_is_refused_before_anything_is_made_beside_it(database, monkeypatch):
    database.close()
    monkeypatch.setattr(opening.os, "access", lambda _path, mode: mode != opening.os.W_OK)
    with pytest.raises(StoreError, match="read-only"):
        open_database()
    assert list(database.file.parent.iterdir()) == [database.file]


def test_a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room(database, open_table):
    table_id = open_table("diamond", Seat("Ann", TERMINAL.id))
    session = Session(database, table_id)
    on_every_connection(database, "PRAGMA max_page_count = 1")

    def fill():
        for _ in range(100):
            session.play(TERMINAL, 0, "ask witch 14")

    with pytest.raises(StoreError, match="full"):
        fill()
    with closing(open_database()) as roomy:
        again = Session(roomy, table_id)
        assert again.table.position == session.table.position
        again.play(TERMINAL, 0, "ask witch 14", session.table.move)


def test_a_data_folder_that_cannot_be_made_is_named(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "file" / "home"))
    with pytest.raises(StoreError, match=r"file/home cannot be made.*PARLOUR_HOME"):
        open_database()


@pytest.mark.parametrize("url", ["nonsense", "sqlite://", "mysql://user:secret@localhost/db"])
def test_an_unusable_url_is_refused_without_repeating_it(url):
    with pytest.raises(StoreError, match=r"^A database is given as sqlite:///FILE or [^ ]+NAME\.$"):
        open_database(url)
