"""What only PostgreSQL can do, or get wrong."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from parlour.club.db import database as databases
from parlour.club.db import postgres, settings
from parlour.club.db.opening import open_database
from parlour.club.errors import StoreError
from parlour.club.history import records
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle, store
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.engine.errors import InvalidOption
from tools.postgres import free_port

pytestmark = pytest.mark.on("postgres")

ANN = Seat("Ann", TERMINAL.id)


def test_several_first_starts_at_once_all_succeed(cluster):
    with ThreadPoolExecutor(4) as pool:
        opened = list(pool.map(open_database, [cluster.new_database()] * 4))
        assert len(set(pool.map(lambda each: settings.token(each, "id", 4), opened))) == 1
    for each in opened:
        each.close()


def test_without_the_driver_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StoreError, match=r"pip install '\.\[postgres\]'"):
        open_database("postgresql://127.0.0.1:1/parlour")


@pytest.mark.parametrize(
    ("url", "reason"),
    [
        ("parlour:hush-hush@127.0.0.1:{open}/postgres", "authentication.*Check its URL"),
        ("parlour@127.0.0.1:{open}/postgres?password=hush-hush", "authentication failed"),
        ("parlour:hush-hush@127.0.0.1:{shut}/postgres", "cannot be reached"),
        ("parlour:hush@hush@127.0.0.1:{open}/postgres", "%40"),
        ("parlour:hush-hush@127.0.0.1:{open}/postgres?colour=red", "colour"),
    ],
)
def test_no_refusal_repeats_the_password(cluster, caplog, url, reason):
    with pytest.raises(StoreError, match=reason) as refusal:
        open_database("postgresql://" + url.format(open=cluster.port, shut=free_port()))
    assert "hush" not in refusal.value.message + caplog.text


def test_a_database_that_cannot_hold_every_name_is_refused(cluster):
    with pytest.raises(StoreError, match="is in LATIN1"):
        open_database(cluster.new_database("ENCODING LATIN1 TEMPLATE template0"))


def test_another_programs_database_is_refused(cluster):
    url = cluster.new_database()
    with psycopg.connect(url) as connection:
        connection.execute("CREATE TABLE players (shirt integer)")
    with pytest.raises(StoreError, match="another program's"):
        open_database(url)


def test_commits_are_durable_and_waits_bounded_whatever_the_servers_settings(postgres_url):
    lax = "?options=-csynchronous_commit%3Doff%20-cdefault_transaction_isolation%3Dserializable"
    with closing(open_database(postgres_url + lax)) as database, database.write() as connection:
        names = "synchronous_commit transaction_isolation lock_timeout statement_timeout"
        values = [connection.exec_driver_sql(f"SHOW {name}").scalar() for name in names.split()]
    assert values == ["on", "read committed", "10s", "30s"]


def test_more_workers_than_there_are_connections_for_are_refused(database):
    with database.read() as connection:
        postgres.check_room(connection, 13)
        with pytest.raises(InvalidOption, match="max_connections"):
            postgres.check_room(connection, 14)


def test_a_nul_is_refused_in_words(database):
    with pytest.raises(InvalidOption, match="control character"):
        lifecycle.close(database, "\0", TERMINAL)
    with pytest.raises(InvalidOption, match="control character"):
        records.records_of(database, TERMINAL, "An\0n")


def test_a_long_write_holds_up_no_other_tables_move_and_its_own_not_for_ever(
    database, open_table, monkeypatch
):
    held, free = open_table("diamond", ANN), open_table("diamond", ANN)
    monkeypatch.setattr(databases, "BUSY_SECONDS", 0.3)
    with closing(open_database(database.url)) as other:
        with store.changing(database, held):
            Session(other, free).play(TERMINAL, 0, "ask witch 14")
            with pytest.raises(StoreError, match=r"Nothing was saved.*busy"):
                Session(other, held).play(TERMINAL, 0, "ask witch 14")
        assert (store.load(other, free).move, store.load(other, held).move) == (1, 0)


def test_a_full_disk_is_named(database):
    full = "DO $$ BEGIN RAISE 'no room' USING ERRCODE = 'disk_full'; END $$"
    with pytest.raises(StoreError, match=r"Nothing was saved.*full"), database.write() as writing:
        writing.exec_driver_sql(full)
