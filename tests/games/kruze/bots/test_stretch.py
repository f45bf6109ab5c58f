from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from parlour.engine.bots import play_out
from parlour.engine.errors import IllegalAction
from parlour.engine.game import BEST, Outcome
from parlour.games.kruze.bots import stretch
from parlour.games.kruze.game import GAME
from parlour.games.kruze.rules import year
from parlour.games.kruze.rules.player import Goods
from tests.games.kruze.staging import fork, fresh, in_stretch, kinds, me, roll

RICH = {"cash": 3000, "goods": (Goods("a harp", 1000),)}


def december(date):
    return year.day_of(12, date)


@pytest.mark.parametrize("face", [1, 5, 6, 8])
def test_the_entering_roll_has_no_secret_number_no_weekday_and_is_no_try(face):
    match = fresh("gambler", day=december(22))
    events = roll(match, face, months=-4)
    assert kinds(events) == ["Rolled", "Entered"]
    assert (events[0].secret, events[1].tries_left) == (None, 10)
    player = me(match)
    assert (player.phase, player.day, player.cash) == ("stretch", december(22 + face), 1000)


def test_december_22_is_not_in_it():
    match = fresh(day=december(21))
    assert roll(match, 1)[0].secret is not None
    assert me(match).phase != "stretch"


def test_inside_it_there_is_no_payday_and_no_transporter():
    match = in_stretch()
    (rolled,) = roll(match, 4, months=-1)
    assert (rolled.secret, rolled.tries, me(match).day) == (None, 1, december(27))
    assert (me(match).cash, me(match).phase, me(match).rolls) == (1000, "stretch", 61)


def test_landing_exactly_keeps_everything():
    match = in_stretch(26, **RICH, rolls=64)
    roll(match, 5)
    assert (me(match).ending, me(match).penalty) == ("exact", 0)
    assert match.outcome() == Outcome((0,), (100_000,))


def test_three_overshoots_put_you_back_and_the_fourth_seizes_everything():
    match = in_stretch(**RICH)
    for count in (1, 2, 3):
        roll(match, 7)
        assert roll(match, 2)[0].overshoot == count
        assert (me(match).day, me(match).overshoots, me(match).worth) == (december(23), count, 4000)
    roll(match, 7)
    roll(match, 2)
    assert (me(match).ending, me(match).worth, me(match).score) == ("seized", 0, None)
    assert match.outcome() == Outcome((), (0,))


def test_ten_rolls_without_landing_cost_fifteen_percent():
    match = in_stretch(**RICH)
    for face in (1, 1, 1, 1, 1, 1, 1, 5, 1):
        roll(match, face)
    assert match.outcome() is None
    roll(match, 1)
    assert (me(match).ending, me(match).penalty) == ("ten rolls", 600)
    assert match.outcome() == Outcome((0,), (2000 * 3400 // 85,))


@pytest.mark.parametrize(
    ("face", "overshoots", "ending"), [(2, 3, "exact"), (3, 2, "ten rolls"), (3, 3, "seized")]
)
def test_the_tenth_roll_counts_like_any_other(face, overshoots, ending):
    match = in_stretch(29, tries=9, overshoots=overshoots)
    roll(match, face)
    assert me(match).ending == ending


@pytest.mark.parametrize("tries", [0, 9])
def test_conceding_costs_thirty_five_percent_and_is_asked_about_first(tries):
    match = in_stretch(30, **RICH, tries=tries)
    assert "35%" in GAME.confirmation(match.parse("concede"))
    match.play("concede")
    assert (me(match).ending, me(match).penalty) == ("conceded", 1400)
    assert match.outcome() == Outcome((0,), (2000 * 2600 // 75,))


def test_you_cannot_concede_before_it():
    with pytest.raises(IllegalAction, match="only in the last stretch"):
        fresh().play("concede")


def test_the_odds_of_a_last_try_can_be_checked_on_paper():
    last = stretch.rolling(december(28), 9, 3, 84)
    assert last.chances == (Fraction(1, 8), Fraction(2, 8), 0, Fraction(5, 8))
    assert last.share == (Fraction(1, 8) + Fraction(2, 8) * Fraction(85, 100)) / 100


def test_in_every_position_the_chances_add_up_and_conceding_is_sometimes_right():
    is_right = Counter()
    for date, tries, overshoots in product(range(23, 31), range(10), range(4)):
        rolling = stretch.rolling(december(date), tries, overshoots, 60 + tries)
        assert sum(rolling.chances) == 1
        is_right[stretch.conceding(60 + tries).share > rolling.share] += 1
    assert min(is_right[True], is_right[False]) > 20


@pytest.mark.parametrize(("date", "tries", "overshoots"), [(23, 0, 0), (29, 5, 2), (24, 7, 3)])
def test_the_hints_odds_agree_with_play(date, tries, overshoots):
    match, games = in_stretch(date, tries=tries, overshoots=overshoots, cash=4000), 2000
    odds = fork(match, 0).play("hint").events[0].odds
    endings, total = Counter(), 0
    for number in range(games):
        trial = fork(match, number)
        trial.play("roll")
        play_out(trial, (), [GAME.bot(BEST)])
        endings[me(trial).ending] += 1
        total += trial.outcome().scores[0]
    for ending in ("exact", "ten rolls", "conceded", "seized"):
        chance = getattr(odds, ending.replace(" ", "_"))
        assert abs(endings[ending] / games - chance) <= 4 * (chance * (1 - chance) / games) ** 0.5
    assert total / games == pytest.approx(odds.score_if_rolled, rel=0.04)
