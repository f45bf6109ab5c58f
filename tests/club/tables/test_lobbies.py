import pytest

from parlour.club.errors import NotFound
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import codes, lobbies, store
from parlour.club.tables.presence import Presence
from parlour.club.tables.table import Seat

ANN = Seat("Ann", TERMINAL.id)


@pytest.fixture
def after(database, clock):
    def sweep(weeks):
        clock.now += int(weeks * lobbies.ABANDONED_AFTER)
        lobbies.clear_abandoned(database)

    return sweep


def test_an_abandoned_lobby_gives_up_its_code_and_later_goes(database, after, open_table):
    lobby = store.load(database, open_table("detective", ANN, Seat()))
    after(0.99)
    assert codes.find(database, lobby.code, "", "") == lobby.id
    after(0.02)
    closed = store.load(database, lobby.id)
    assert (closed.status, closed.code, closed.version > lobby.version) == ("closed", None, True)
    after(1.01)
    with pytest.raises(NotFound):
        store.load(database, lobby.id)


def test_the_week_is_counted_from_the_last_visit(database, after, open_table):
    lobby, presence = open_table("detective", ANN, Seat()), Presence(database)
    after(0.9)
    presence.leave(presence.arrive(lobby, TERMINAL))
    after(0.9)
    assert store.load(database, lobby).status == "lobby"


def test_a_lobby_that_somebody_waits_in_stays(database, after, open_table):
    lobby = open_table("detective", ANN, Seat())
    Presence(database).arrive(lobby, TERMINAL)
    with database.write() as connection:
        store.update(connection, lobby, updated_at=0)
    after(0)
    assert store.load(database, lobby).status == "lobby"


def test_a_game_that_was_dealt_is_never_cleared(database, after, open_table):
    playing, put_away = open_table("detective", ANN), open_table("detective", ANN)
    with database.write() as connection:
        store.update(connection, put_away, status="closed")
    after(100)
    after(100)
    assert [store.load(database, each).step for each in (playing, put_away)] == [0, 0]
    assert store.load(database, playing).status == "playing"
