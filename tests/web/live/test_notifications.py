"""Two servers on one database."""

from contextlib import closing

import psycopg
import pytest

from parlour.club.db import notifications
from parlour.club.db.opening import open_database
from parlour.club.errors import StoreError
from parlour.club.tables import lobbies, store
from parlour.club.tables.session import Session
from tests.support.serving import PATIENCE, Server, eventually

pytestmark = pytest.mark.on("sqlite", "postgres")

LISTENERS = (
    "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid() "
    "AND (query LIKE 'LISTEN %%' OR query = 'SELECT 1')"
)


@pytest.fixture
def other(database):
    with closing(open_database(database.url)) as own, closing(Server(own)) as running:
        yield running


@pytest.fixture
def screens(server, other):
    """One device's table, open on both servers."""
    here, there = server.client(), other.client()
    table = here.open_table("diamond")
    there.cookies = here.cookies
    return here.sit(table), there.sit(table)


def test_a_game_is_joined_and_played_across_servers(server, other):
    ann, bob = server.client(), other.client()
    table = ann.open_table("detective", "here:Ann", "joining", **{"option-first": "2"})
    anns = ann.sit(table)
    bob.post(f"/join/{store.load(other.database, table.split('/')[-1]).code}", data={"name": "Bob"})
    bobs = bob.sit(table)
    anns.wait_for("Bob")
    assert anns.arrange("start")["type"] == "done"
    bobs.wait_for('data-status="playing"')
    assert bobs.play("move 1")["type"] == "done"
    anns.wait_for('data-move="1"')


def test_a_server_does_not_read_a_table_again_for_its_own_moves(server, screens, monkeypatch):
    (room,), (here, there) = server.hub.rooms.values(), screens
    eventually(lambda: len(room.session.table.visitors) == 2)
    reads, refresh = [], Session.refresh
    monkeypatch.setattr(Session, "refresh", lambda self: (reads.append(self), refresh(self))[1])
    for hour in range(13, 23):
        assert here.play(f"ask troll {hour}")["type"] == "done"
    there.wait_for('data-move="10"')
    assert reads
    assert room.session not in reads


def test_a_notice_is_kept_until_the_table_can_be_read(other, screens, monkeypatch):
    failures, refresh = [StoreError("Down.")], Session.refresh

    def fail_once(session):
        if failures and session.database is other.database:
            raise failures.pop()
        return refresh(session)

    monkeypatch.setattr(Session, "refresh", fail_once)
    screens[0].play("ask troll 13")
    screens[1].wait_for('data-move="1"')
    assert not failures


@pytest.mark.on("postgres")
def test_a_listener_that_was_cut_off_catches_up_and_hears_again(database, screens):
    def listeners(what):
        with database.read() as connection:
            return connection.exec_driver_sql(f"SELECT {what} {LISTENERS}").all()

    assert listeners("pg_terminate_backend(pid, 5000)")
    for move in (1, 2):
        screens[0].play(f"ask troll {12 + move}")
        screens[1].wait_for(f'data-move="{move}"')


@pytest.mark.on("postgres")
def test_any_change_of_version_is_announced_with_nothing_else(server, postgres_url):
    table_id = server.client().open_table("diamond").split("/")[-1]
    with psycopg.connect(postgres_url, autocommit=True) as connection:
        connection.execute(f"LISTEN {notifications.CHANNEL}")
        connection.execute("UPDATE tables SET updated_at = 0")
        connection.execute("UPDATE tables SET version = 77")
        [notice] = connection.notifies(timeout=PATIENCE, stop_after=1)
    assert notice.payload == f"{table_id} 77"


@pytest.mark.on("sqlite")
def test_a_server_clears_abandoned_lobbies_and_their_screens_are_told(server, monkeypatch):
    client = server.client()
    television = client.sit(client.open_table("detective", "here", "joining"), "?watch")
    monkeypatch.setattr(lobbies, "ABANDONED_AFTER", -1000)
    with closing(Server(server.database)):
        television.wait_for('data-status="closed"')
