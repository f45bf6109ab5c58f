"""The Python interface, as a program and an editor meet it."""

from pathlib import Path

import pytest
from mypy import api

import parlour
from parlour import registry
from tests.support.auction import Auction


@pytest.mark.parametrize("game", ["detective", "aclusl", "kruze", Auction])
def test_rivals_move_by_themselves_and_a_seed_repeats_them(game):
    def play():
        options = {"puzzles": 1, "pack": "potluck"} if game == "aclusl" else {}
        match, told = parlour.new_match(game, "rivals", bots=2, **options), []
        while match.outcome() is None and len(told) < 40:
            assert match.to_act() == 0
            played = match.play(match.choices()[0].example)
            assert {event.audience for event in played.events} <= {0, None}
            told.append(played.text)
        return told

    assert "Bot 2" in " ".join(play()) or game is Auction
    assert play() == play()


@pytest.mark.parametrize(
    ("game", "table", "message"),
    [
        ("diamond", {"bots": 1}, "Diamond Thief is for 1 player, not 2."),
        ("kruze", {"bots": -1}, "bots is a whole number from 0 up"),
        ("kruze", {"bots": 2, "seats": 0}, "Keep a seat for yourself."),
        ("kruze", {"bots": 1, "bot_strength": 4}, "strength is 1, 2 or 3"),
        (Auction, {"lots": 2}, 'This game has no options, so leave out "lots".'),
    ],
)
def test_a_table_that_cannot_be_is_refused(game, table, message):
    with pytest.raises(parlour.InvalidOption, match=message):
        parlour.new_match(game, **table)


def test_a_match_a_move_and_a_view_print_as_what_they_are():
    match = parlour.new_match(Auction, "x")
    assert repr(match) == "<Match of Auction after 0 moves: Player 1 and Player 2 to act>"
    assert repr(match.play("bid 2")) == "<Played by seat 0: Player 1 bids 2.>"
    assert repr(match.view(0)) == "View(worth=1, points=(0, 0), purse=4, note=None)"


@pytest.mark.parametrize("name", registry.shelf())
def test_a_long_view_prints_as_one_short_line_for_each_field(name):
    view = parlour.new_match(name).view()
    lines = repr(view).splitlines()
    assert [line.split("=")[0].strip() for line in lines[1:-1]] == list(view.__struct_fields__)
    assert max(map(len, lines)) <= 100


def test_an_editor_knows_each_games_view_and_events(monkeypatch, tmp_path):
    monkeypatch.chdir(Path(__file__).parents[1])  # For mypy's cache.
    lines = [f"reveal_type(parlour.new_match({name!r}).view())" for name in registry.shelf()]
    lines += ["reveal_type(parlour.new_match('kruze').play('roll').events[0])"]
    (tmp_path / "notebook.py").write_text("\n".join(["import parlour", *lines]))
    said, _, status = api.run([str(tmp_path / "notebook.py")])
    assert status == 0
    for name in registry.shelf():
        assert f'"parlour.games.{name}.rules.view.View"' in said
    assert "parlour.games.kruze.rules.events.Rolled" in said
