from itertools import product

import numpy as np
import pytest
from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.match import Ruling
from parlour.games.detective.bots import outlook, splits
from parlour.games.detective.bots.route import winning_chance
from parlour.games.detective.bots.weighing import weights
from parlour.games.detective.game import GAME
from parlour.games.detective.rules.actions import Call, Go, Pass
from parlour.games.detective.rules.deduction import answering, inquiries
from parlour.games.detective.rules.names import NUMBERS
from tests.games.detective.staging import (
    after_random_moves,
    card,
    played_by,
    staged,
    throw,
    turn,
)
from tools import fit_detective


def choice(match, strength=3):
    return GAME.bot(strength).choose(match.view(), match.bot_dice())


def moves(match):
    return [(each.place, each.codes) for each in match.state.turns]


@pytest.mark.parametrize(("level", "seats"), list(product((1, 2), (2, 6))))
def test_bots_of_every_strength_finish_a_game_together(level, seats):
    for seed in range(2):
        assert played_by((3, 1, 2, 3, 2, 1)[:seats], seed, level).outcome() is not None


@pytest.mark.parametrize("level", [1, 2])
def test_a_stronger_bot_wins_more_often_alone(level):
    novice, steady, sleuth = (
        sum(bool(played_by((strength,), seed, level).outcome().winners) for seed in range(40))
        for strength in (1, 2, 3)
    )
    assert 0 < novice < steady <= sleuth
    assert sleuth >= 38


@pytest.mark.parametrize(("level", "games"), [(1, 200), (2, 20)])
def test_the_best_bot_beats_three_novices_more_often_than_not(level, games):
    winners = [played_by((3, 1, 1, 1), seed, level).state.winner for seed in range(games)]
    assert winners.count(0) > games / 2


def test_no_lone_player_can_win_more_than_the_known_ceiling_on_level_one():
    assert winning_chance(1, NUMBERS, (8, 9, 9), turns=10) == pytest.approx(0.9801, abs=0.00005)


def test_the_chance_of_a_last_turn_is_the_throw_times_the_guess():
    assert winning_chance(1, [5], (1, 2, 1), turns=1) == pytest.approx(3 / 6 * 1 / 2)
    assert winning_chance(5, [5], (1, 1, 1), turns=1) == 0


@pytest.mark.parametrize("level", [1, 2])
def test_the_best_bot_goes_where_a_rival_was_right(level):
    match = staged(2, level)
    turn(match, "woods", "call john dagger money")
    match.state = replace(match.state, origin=1, positions=(3, 1))
    for _ in range(2 * match.view().limit - 2):
        match.play(Ruling.SKIP)
    assert choice(throw(match, 6)) == Go(3)


def test_the_best_bot_waits_short_of_the_scene_until_it_is_nearly_ready():
    match = staged()
    turn(match, "woods", "call shark axe fame")
    turn(match, "hotel", "call jack dart hate")
    assert choice(throw(match, 6), strength=2) == Go(3)
    match.state = replace(match.state, taken=(8,))
    assert choice(match).place in (8, 9, 1, 2)


def about_to_lose():
    """Bob knows all and stands one square short of the Woods. Ann knows who he is."""
    match = staged(2)
    turn(match, "woods", "call john axe fame")
    turn(match, "house", "call sam dagger money")
    turn(match, "street")
    turn(match, "meadow")
    throw(match, 1).play("move 1")
    return match


def test_the_best_bot_calls_a_rival_away_from_the_scene():
    match = about_to_lose()
    match.play(choice(match))
    assert match.view().positions == (5, 5)


def test_the_best_bot_leaves_alone_a_rival_who_is_no_threat():
    match = staged(2)
    turn(match, "woods", "call john axe fame")
    turn(match, "house", "call jack axe fame")
    match.play("move 1")
    match.play(choice(match))
    assert match.state.turns[-1].summoned is None


def test_the_best_bot_passes_when_it_has_nothing_to_learn_and_wins_when_it_can():
    match = staged()
    turn(match, "woods", "call sam dagger fame")
    turn(match, "street", "call sam dagger money")
    assert choice(throw(match, 4)) == Go(8)
    match.play("go 8")
    assert choice(match) == Pass()
    match.play("pass")
    match.play(choice(throw(match, 6)))
    assert choice(match) == Call(3, 3, 2)


@pytest.mark.parametrize(("level", "strength"), list(product((1, 2), (1, 2, 3))))
def test_a_bots_first_claim_does_not_depend_on_the_names_behind_its_codes(level, strength):
    plain, shuffled = staged(level=level), staged(level=level)
    other = replace(card(5), characters=card(1).characters)
    shuffled.setup = replace(shuffled.setup, cards=(other,))
    for match in (plain, shuffled):
        match.play(choice(match, strength))
        match.play(choice(match, strength))
    assert moves(plain) == moves(shuffled)


def test_all_claims_at_once_split_the_solutions_as_each_does_alone():
    match = after_random_moves(8, "splits", 1, 2)
    solutions, dice = inquiries(match.view())[0].solutions, Dice("claims").stream("claims")
    groups = splits.by_answer(splits.by_other_parts(splits.grid(solutions), 0))
    for _ in range(50):
        place, *codes = claim = [dice.pick(NUMBERS) for _ in range(4)]
        alone = [(solutions & answering(2, place, codes, "Y" * n)).bit_count() for n in range(4)]
        assert groups[(slice(None), *(value - 1 for value in claim))].tolist() == alone


def test_a_rivals_good_answer_makes_that_place_likelier():
    match = staged(2, level=2)
    turn(match, "woods", "call jack dagger fame")
    by_place = weights(inquiries(match.view(1)), 1).sum(axis=(1, 2, 3))
    # Two right: one of the three codes if the place is, in 3 × 64 ways, or else two, in 3 × 8.
    assert by_place[2] / by_place[0] == pytest.approx(8, rel=0.1)


def test_rounding_noise_in_the_weights_changes_no_choice(monkeypatch):
    exact = [moves(played_by((3,), seed, 2)) for seed in range(5)]
    noise = np.random.default_rng(0).normal(scale=1e-13, size=outlook.FITTED.shape)
    monkeypatch.setattr(outlook, "FITTED", outlook.FITTED + noise)
    assert [moves(played_by((3,), seed, 2)) for seed in range(5)] == exact


def test_fitting_gives_weights_that_can_stand_in_for_the_old():
    fitted = fit_detective.fit(outlook.FITTED, rounds=1, games=12, seed="test")
    tallies = np.zeros((4, 9), np.int64)
    tallies[:, 0] = 1
    one_square_from_a_win = outlook.measures(tallies) @ fitted @ outlook.blend(np.array(1))
    assert one_square_from_a_win == pytest.approx(1, abs=0.25)
