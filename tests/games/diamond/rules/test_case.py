from collections import Counter
from itertools import pairwise

import pytest

from parlour import new_match
from parlour.engine.dice import Dice
from parlour.games.diamond.about import Options
from parlour.games.diamond.rules.answers import CELLS
from parlour.games.diamond.rules.deal import deal, is_fair
from parlour.games.diamond.rules.museum import HOURS, NEXT_DOOR, ROOM_NAMES, ROOMS, SUSPECTS
from parlour.games.diamond.rules.odds.exact import chance_of, odds
from tests.games.diamond.cases import any_case

CASES = [any_case(seed, 30, 70) for seed in range(60)]


def pairs(case):
    return [(case.answer(cell), case.night.truth(cell)) for cell in CELLS]


def misplaced(answer, truth):
    return sum(answer.place_of(other) != truth.place_of(other) for other in SUSPECTS)


def test_five_suspects_spend_twelve_hours_in_nine_named_rooms():
    assert SUSPECTS == ("witch", "troll", "vampire", "mummy", "golem")
    assert (HOURS[0], HOURS[-1], len(CELLS)) == (13, 24, 60)
    assert tuple(ROOM_NAMES) == ROOMS == tuple(range(1, 10))


def test_rooms_that_share_a_wall_are_next_door():
    assert [NEXT_DOOR[room] for room in (1, 3, 4, 5)] == [(2, 4), (2, 6), (1, 5, 7), (2, 4, 6, 8)]


def test_everybody_walks_next_door_every_hour():
    for walk in (walk for case in CASES for walk in case.night.walks):
        assert len(walk) == 12
        assert all(after in NEXT_DOOR[before] for before, after in pairwise(walk))


def test_every_thief_is_with_the_diamond_at_the_hour():
    for night in (case.night for case in CASES):
        assert night.thieves
        assert {night.room_of(thief, night.hour) for thief in night.thieves} == {night.diamond_room}


def test_there_may_be_several_thieves_and_there_may_be_bystanders():
    assert any(len(case.night.thieves) > 1 for case in CASES)
    assert any(case.night.present() != case.night.thieves for case in CASES)


def test_the_diamond_is_seen_from_its_room_until_the_end_of_the_thefts_hour():
    for case in CASES:
        night = case.night
        for answer in case.answers:
            inside = night.room_of(answer.suspect, answer.hour) == night.diamond_room
            assert answer.diamond == (inside and answer.hour <= night.hour)


def test_a_true_answer_names_those_in_the_room_and_those_next_door():
    night = CASES[0].night
    for truth in map(night.truth, CELLS):
        rooms = {s: night.room_of(s, truth.hour) for s in SUSPECTS if s != truth.suspect}
        assert truth.with_ == tuple(s for s in rooms if rooms[s] == truth.room)
        assert truth.saw == tuple(s for s in rooms if rooms[s] in NEXT_DOOR[truth.room])


def test_answers_from_the_diamonds_room_are_true_and_nobody_else_names_it():
    for case in CASES:
        for answer, truth in pairs(case):
            if case.night.diamond_room in (answer.room, truth.room):
                assert answer == truth


def test_a_slip_is_one_door_or_one_person_out():
    for answer, truth in (pair for case in CASES for pair in pairs(case)):
        assert answer.room in (truth.room, *NEXT_DOOR[truth.room])
        assert misplaced(answer, truth) <= 1


@pytest.mark.parametrize(("innocent", "thief"), [(0, 100), (100, 0)])
def test_each_speaker_slips_at_their_own_rate(innocent, thief):
    case = any_case("rates", innocent, thief)
    for answer, truth in pairs(case):
        if truth.room != case.night.diamond_room:
            always = (thief if answer.suspect in case.night.thieves else innocent) == 100
            assert (answer.room != truth.room) == always == bool(misplaced(answer, truth))


def test_the_rates_are_five_and_fifty_unless_set():
    sheet = new_match("diamond", "x").view().sheet
    assert (sheet.innocent_error, sheet.thief_error) == (5, 50)


@pytest.mark.parametrize("thief", [0, 1, 50, 100])
@pytest.mark.parametrize("innocent", [0, 5, 50, 100])
def test_every_pair_of_rates_deals_a_case_that_its_answers_solve(innocent, thief):
    dice = Dice(f"{innocent} {thief}").stream("case")
    for case in (deal(Options(innocent, thief), dice) for _ in range(4)):
        assert chance_of(case.night.thieves, case.night.hour, odds(case.sheet())) >= 0.99


def test_a_bystander_cannot_be_told_from_a_thief_at_equal_rates():
    for case in (any_case(seed, 20, 20) for seed in range(20)):
        assert is_fair(case) == (len(case.night.present()) == 1)


def test_the_diamond_may_be_in_any_room():
    dice = Dice("rooms").stream("case")
    counts = Counter(deal(Options(0, 100), dice).night.diamond_room for _ in range(135))
    assert all(5 <= counts[room] <= 28 for room in ROOMS)


def test_a_seed_repeats_its_case():
    assert new_match("diamond", "a").setup == new_match("diamond", "a").setup
    assert new_match("diamond", "a").setup != new_match("diamond", "b").setup
