"""A game with nothing but rules, in a terminal."""

import pytest

from tests.support.terminal import DOWN, ENTER, ESCAPE, UP, Terminal

pytestmark = pytest.mark.usefixtures("auction")


def test_plain_mode_says_what_has_changed_and_what_can_be_typed(cli):
    said = cli("play", "auction", "--plain", "--seed", "x", input="bid 2\n").stdout.splitlines()
    assert said[1:5] == [
        "Worth: 1. Points: 0, 0. Purse: 6. Type bid, then the coins (0 to 6).",
        "Player bids 2.",
        "Sold to Player.",
        "Worth: 2. Points: 1, 0. Purse: 4. Type bid, then the coins (0 to 4).",
    ]


def test_the_daily_has_a_rival_a_place_in_the_records_and_a_replay(cli):
    said = cli("play", "auction", "--plain", "--daily", "--name", "Ann", input="bid 2\n" * 3).stdout
    assert "Scores:" in said
    assert "Auction" in cli("records", "Ann").stdout
    assert "Ann bids 2." in cli("replay", "--plain").stdout


def test_the_arrows_pick_a_choice_and_enter_begins_its_line():
    with Terminal("play", "auction", "--seed", "x") as terminal:
        terminal.wait_for("Purse 6")
        terminal.send(DOWN + ENTER, then="Try 0.")
        terminal.send(UP * 3 + ENTER, then="> bid")
        terminal.send("2" + ENTER, then="Purse 4")


def test_a_shared_keyboard_shows_a_hand_only_when_it_is_asked_for():
    with Terminal("play", "auction", "--name", "Ann", "--name", "Bo") as terminal:
        terminal.wait_for("Type hand to see your own")
        assert "Purse" not in terminal.text
        terminal.send("hand" + ENTER, then="Purse 6")
        terminal.process.send(ESCAPE)
        terminal.wait_for("Purse", gone=True)
