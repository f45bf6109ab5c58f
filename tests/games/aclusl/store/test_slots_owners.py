import pytest

from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.engine.errors import IllegalAction

ANN, BOB = Device("ann"), Device("bob")


@pytest.fixture
def table(database, open_table):
    def at(owner, *seats):
        return Session(database, open_table("aclusl", *seats, owner=owner, pack="states"))

    return at


def play(session, device, *lines, seat=0):
    """The number of the puzzle that it comes to."""
    for line in lines:
        session.play(device, seat, line)
    return session.table.view(None).number


@pytest.mark.on("sqlite", "postgres")
@pytest.mark.parametrize("names", [("Ann", "Bob"), ("Player", "Player")])
def test_another_player_can_neither_restore_a_slot_nor_overwrite_it(table, names):
    anns, bobs = table(ANN, Seat(names[0], ANN.id)), table(BOB, Seat(names[1], BOB.id))
    play(anns, ANN, "next", "next", "save D", "next")
    with pytest.raises(IllegalAction, match="Nothing is saved in slot D"):
        play(bobs, BOB, "restore D")
    assert bobs.submit(BOB, 0, "save D") is None
    assert (play(anns, ANN, "restore D"), play(bobs, BOB, "restore D")) == (3, 1)


def test_round_one_screen_a_slot_is_the_first_persons_whoever_has_the_turn(table):
    shared = table(TERMINAL, Seat(bot=1), Seat("Tom", TERMINAL.id), Seat("Ralph", TERMINAL.id))
    play(shared, TERMINAL, "next", "save D", "next", seat=2)
    assert shared.submit(TERMINAL, 1, "save D"), "it asks before the slot is overwritten"
    assert play(shared, TERMINAL, "restore D", seat=1) == 2
    assert play(table(TERMINAL, Seat("Tom", TERMINAL.id)), TERMINAL, "restore D") == 2
    with pytest.raises(IllegalAction, match="they are the first player's"):
        play(table(TERMINAL, Seat("Ralph", TERMINAL.id)), TERMINAL, "restore D")


@pytest.mark.on("sqlite", "postgres")
@pytest.mark.parametrize("host", [ANN, TERMINAL], ids=["a guest", "the parlour's host"])
def test_a_host_with_no_seat_uses_their_own_slots_and_not_the_players(table, host):
    lesson = table(host, Seat("Bob", BOB.id))
    play(lesson, BOB, "save D")
    with pytest.raises(IllegalAction, match="Nothing is saved"):
        play(lesson, host, "restore D")
    assert play(lesson, host, "next", "save D", "next", "restore D") == 2
    assert play(table(host, Seat("Player", host.id)), host, "restore D") == 2
    assert play(table(BOB, Seat("Bob", BOB.id)), BOB, "restore D") == 1
