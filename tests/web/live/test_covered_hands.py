"""Round one screen, a card stays covered when the other seat changes hands."""

import pytest

from parlour.club.people.devices import TERMINAL
from parlour.club.tables import seating
from parlour.club.tables.table import Seat
from parlour.terminal.client import Client


def shows_a_card(screen):
    return ", code</span>" in screen.html


@pytest.mark.parametrize("commands", [["bot"], ["free"], ["free", "bot"]], ids=" then ".join)
def test_in_a_browser(server, commands):
    device = server.client()
    table = device.open_table("detective", "here:Ann", "here:Bob", **{"option-first": "1"})
    screen = device.sit(table)
    assert screen.arrange(commands[0], seat=1)["type"] == "done"
    assert not shows_a_card(device.sit(table))
    for command in commands[1:]:
        assert screen.arrange(command, seat=1)["type"] == "done"
    assert not shows_a_card(screen)
    assert 'data-uncover="0"' in screen.html
    screen.send(type="uncover", seat=0)
    assert shows_a_card(screen)


@pytest.mark.parametrize("is_freed", [False, True], ids=["bot", "free then bot"])
def test_in_a_terminal(database, open_table, is_freed):
    table_id = open_table("detective", Seat("Ann", TERMINAL.id), Seat("Bob", TERMINAL.id))
    client = Client(database, table_id, TERMINAL)
    if is_freed:
        seating.free_seat(database, table_id, TERMINAL, 1)
    seating.hand_to_bot(database, table_id, TERMINAL, 1, 2)
    client.session.refresh()
    assert (client.held, client.keeps_secrets, client.open_seat) == ((0,), True, None)
