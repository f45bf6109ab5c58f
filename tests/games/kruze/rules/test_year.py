from collections import Counter

import pytest

from parlour.engine.errors import GameOver
from parlour.engine.game import Outcome
from parlour.games.kruze.game import GAME
from parlour.games.kruze.rules import scoring, year
from parlour.games.kruze.rules.player import Goods
from tests.games.kruze.staging import DAYS, first, fresh, is_even, landed, me, roll


def test_twelve_pages_of_real_lengths_make_up_the_year():
    pages = [year.page(month) for month in range(1, 13)]
    assert [len(page) for page in pages] == [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
    assert [day for page in pages for day in page] == list(DAYS)
    assert all(year.day_of(*year.date_of(day)) == day for day in DAYS)


def test_every_month_starts_on_sunday_with_rent_and_the_week_follows():
    weekly = {2: "expense", 6: "pay", 0: "grocery"}
    for day in DAYS:
        month, date = year.date_of(day)
        assert year.weekday(day) == (date - 1) % 7
        if (month, date) >= (12, 23):
            assert year.kind_of(day) == "stretch"
        elif year.special_on(day):
            assert year.kind_of(day) == "special"
        else:
            assert year.kind_of(day) == ("rent" if date == 1 else weekly.get(date % 7, "plain"))


def test_you_start_on_january_1_with_a_thousand_dollars_and_pay_no_rent():
    player = me(fresh())
    assert (player.day, player.cash, player.goods, player.rolls) == (1, 1000, (), 0)


def test_the_die_has_eight_fair_faces():
    faces = Counter(fresh(seed=str(n)).play("roll").events[0].face for n in range(2000))
    assert is_even(faces, range(1, 9))


def test_a_roll_carries_over_into_the_next_month():
    match = fresh(day=year.day_of(2, 26))
    rolled = roll(match, 5)[0]
    assert (rolled.start, rolled.face, year.date_of(rolled.end)) == (57, 5, (3, 3))
    assert me(match).day == rolled.end
    assert GAME.turns(match.state, 0) == 1


@pytest.mark.parametrize(
    ("kind", "cash"),
    [("rent", 700), ("expense", 925), ("pay", 1600), ("grocery", 900), ("plain", 1000)],
)
def test_the_day_that_you_land_on_counts(kind, cash):
    assert me(landed(first(kind))).cash == cash


def test_days_that_you_pass_over_do_not_count():
    day = next(day for day in DAYS[8:] if year.kind_of(day) == "plain")
    match = fresh(day=day - 8)
    roll(match, 8)
    assert me(match).cash == 1000


def test_with_no_cash_you_are_broke_whatever_goods_you_hold():
    match = landed(first("rent"), cash=300, goods=(Goods("a yacht", 9000),))
    assert (me(match).ending, me(match).score) == ("broke", None)
    assert match.outcome() == Outcome((), (0,))
    with pytest.raises(GameOver):
        match.play("roll")


def test_one_dollar_is_enough_to_go_on():
    assert landed(first("rent"), cash=301).outcome() is None


def test_the_score_divides_wealth_by_rolls_and_has_a_top():
    assert scoring.score(5000, 85) == 100_000
    assert scoring.score(1000, 6) == 95_238
    assert scoring.score(1_000_000, 10) == 327_500


@pytest.mark.parametrize(
    ("score", "standing"),
    [
        (0, (5, 0)),
        (65_500, (5, 65_500)),
        (65_501, (4, 1)),
        (150_000, (3, 19_000)),
        (262_000, (2, 65_500)),
        (262_001, (1, 1)),
        (327_500, (1, 65_500)),
        (375_500, (1, 65_500)),
    ],
)
def test_a_score_is_a_level_and_points_in_it(score, standing):
    assert scoring.level_of(score) == standing
