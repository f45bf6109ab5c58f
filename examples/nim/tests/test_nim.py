from functools import reduce
from operator import xor
from pathlib import Path

import pytest

import parlour
from parlour.kit import conformance

TestNim = conformance("nim", recordings=Path(__file__).parent)


def test_whoever_takes_the_last_stone_wins():
    match = parlour.new_match("nim", "stones", heaps=2)
    for heap, size in match.view().heaps.items():
        match.play(f"take {heap} {size}")
    assert match.outcome().winners == (1,)


def test_a_heap_gives_no_more_than_it_has():
    with pytest.raises(parlour.IllegalAction, match='not "6"'):
        parlour.new_match("nim").play("take a 6")


def test_the_sharp_bot_wins_whenever_it_is_left_a_winning_position():
    wins = 0
    for seed in range(30):
        match = parlour.new_match("nim", str(seed), bots=1, bot_strength=3)
        heaps = match.view().heaps
        can_win = reduce(xor, (heaps | {"A": heaps["A"] - 1}).values()) != 0
        while match.outcome() is None:
            match.play(match.choices()[0].example)
        assert match.outcome().winners == (1,) or not can_win
        wins += can_win
    assert wins > 20
