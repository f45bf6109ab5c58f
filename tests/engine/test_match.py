import pytest

import parlour
from parlour.engine.errors import GameOver, OutOfTurn
from parlour.engine.match import Ruling


def test_an_aside_is_no_move_and_may_come_out_of_turn():
    match = parlour.new_match("detective", seed="x", seats=2, first=1)
    match.play("mark dagger no", seat=1)
    assert match.move == 0
    with pytest.raises(OutOfTurn, match="Player 1's turn"):
        match.play("move 1", seat=1)
    match.play("move 1")
    assert match.move == 1


def test_no_typed_line_becomes_a_ruling():
    match = parlour.new_match("detective", seed="x", seats=2, first=1)
    with pytest.raises(parlour.InvalidAction):
        match.play(match.format(Ruling.SKIP))
    with pytest.raises(parlour.IllegalAction, match="No clock"):
        match.play(Ruling.EXPIRE)
    match.play(Ruling.SKIP)
    assert match.to_act() == 1


def test_a_line_that_comes_again_is_read_by_its_own_game_and_judged_afresh():
    detective, kruze = parlour.new_match("detective", "x"), parlour.new_match("kruze", "x")
    assert detective.parse("pass") != kruze.parse("pass")
    detective.play("move 1")
    for _ in range(2):
        with pytest.raises(parlour.IllegalAction, match="moved already"):
            detective.play("move 1")
        with pytest.raises(parlour.InvalidAction, match="control character"):
            detective.play("pass\x1b")
    for match, example in ((detective, "call 3 7 1"), (kruze, "roll")):
        with pytest.raises(parlour.InvalidAction, match=f"empty. Try: {example}"):
            match.play(" ")


@pytest.mark.parametrize("seat", [-1, 2])
def test_a_seat_that_is_not_at_the_table_neither_sees_nor_plays(seat):
    match = parlour.new_match("detective", seed="x", seats=2)
    with pytest.raises(parlour.IllegalAction, match="from 0 to 1"):
        match.view(seat)
    with pytest.raises(parlour.IllegalAction, match="from 0 to 1"):
        match.play("hint", seat)


def test_nothing_is_played_after_the_end():
    match = parlour.new_match("diamond", seed="x")
    match.play("accuse witch 13")
    with pytest.raises(GameOver):
        match.play("ask witch 13")


@pytest.mark.parametrize(
    ("game", "options", "message"),
    [
        ("dimond", {}, "Did you mean diamond"),
        ("diamond", {"thief_error": 101}, "from 0 to 100"),
        ("diamond", {"thief_error": -1}, "from 0 to 100"),
        ("diamond", {"thief_error": 2.5}, "whole number"),
        ("diamond", {"theif_error": 1}, "Did you mean --thief-error"),
        ("diamond", {"seats": 2}, "for 1 player"),
        ("detective", {"seats": 7}, "1 to 6 players"),
        ("detective", {"notebook": "perhaps"}, "on or off"),
    ],
)
def test_a_match_that_cannot_be_is_refused_with_the_reason(game, options, message):
    with pytest.raises(parlour.InvalidOption, match=message):
        parlour.new_match(game, **options)


def test_the_package_offers_only_what_it_names():
    offered = {name for name in vars(parlour) if not name.startswith("_")}
    modules = {name for name in offered if isinstance(getattr(parlour, name), type(parlour))}
    assert offered - modules == set(parlour.__all__)
