"""What a game does to its table and beyond it."""

import pytest
from sqlalchemy import select

from parlour.club.db.schema import game_data, players
from parlour.club.errors import NotAllowed
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables import lifecycle
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.games.aclusl.about import Options
from tests.support.people import seating_of

ANN, BOB = Device("ann"), Device("bob")


@pytest.mark.parametrize(
    "line", ["next", "pack movies", "set skill expert", "players 3", "restore D", "end"]
)
def test_the_menus_that_change_the_game_are_the_hosts(database, open_table, line):
    table_id = open_table("aclusl", Seat("Bob", BOB.id), owner=ANN, pack="states")
    session = Session(database, table_id)
    for device in (BOB, ANN):
        session.play(device, 0, "save D")
    with pytest.raises(NotAllowed, match="Only the host"):
        session.play(BOB, 0, line)
    session.play(ANN, 0, line)
    assert session.table.step == 3


def test_a_host_with_no_seat_cannot_guess(database, open_table):
    session = Session(database, open_table("aclusl", Seat("Bob", BOB.id), owner=ANN, pack="states"))
    with pytest.raises(NotAllowed, match="not your seat"):
        session.play(ANN, 0, "e")


def test_new_players_sit_with_the_host_and_the_old_keep_their_devices(database, open_table):
    session = Session(database, open_table("aclusl", Seat("Bob", BOB.id), owner=ANN, pack="states"))
    session.play(ANN, 0, "players Cy, bob, bot 3")
    assert seating_of(session.table) == (
        Seat("Cy", ANN.id),
        Seat("bob", BOB.id),
        Seat("Cog Bot", bot=3),
    )
    assert session.table.code


def test_correcting_a_name_keeps_its_device(database, open_table):
    seats = Seat("Ann", ANN.id), Seat("Bartholomew", BOB.id)
    session = Session(database, open_table("aclusl", *seats, owner=ANN, pack="states"))
    session.play(ANN, 0, "players Ann, Bart")
    assert seating_of(session.table)[1] == Seat("Bart", BOB.id)


def test_between_puzzles_bots_wait_and_anybody_may_go_on(database, open_table):
    session = Session(database, open_table("aclusl", Seat(bot=3), Seat("Bob", BOB.id)))
    assert (session.table.to_act, session.play_bot()) == (0, False)
    session.play(BOB, 1, "go")
    assert session.table.view(1).pack


def test_a_slot_saved_at_one_table_is_restored_at_another(database, open_table):
    first, second = (
        Session(database, open_table("aclusl", Seat("Ann", TERMINAL.id), pack="states"))
        for _ in range(2)
    )
    for line in ("next", "next", "next", "save 7"):
        first.play(TERMINAL, 0, line)
    second.play(TERMINAL, 0, "restore 7 with-stats")
    assert second.table.view(0).remaining == first.table.view(0).remaining == 46


def test_a_player_meets_no_puzzle_twice_unless_the_seed_is_chosen(database):
    def solution(seed=None):
        seats = [Seat("Ann", TERMINAL.id)]
        table = lifecycle.open_table(database, TERMINAL, "aclusl", Options("states"), seats, seed)
        return table.position.state.board.texts[-1]

    assert len({solution() for _ in range(50)}) == 50
    assert len({solution("chosen") for _ in range(3)}) == 1


def test_nothing_is_kept_for_a_bot_so_it_never_becomes_a_player(database, open_table):
    open_table("aclusl", Seat("Ann", TERMINAL.id), Seat(bot=1), pack="states")
    with database.read() as connection:
        assert connection.scalars(select(players.c.name)).all() == ["Ann"]
        assert len(connection.execute(select(game_data)).all()) == 1
