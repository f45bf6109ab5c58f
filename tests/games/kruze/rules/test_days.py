"""What days.toml must hold to, and how it is read."""

import tomllib
from collections import Counter
from importlib.resources import files

import pytest

from parlour.games.kruze.rules import tuning, year
from parlour.games.kruze.rules.days import Result, SpecialDay, special_days

WRITTEN = tomllib.loads(files("parlour.games.kruze").joinpath("days.toml").read_text("utf-8"))[
    "day"
]
DAYS = list(special_days().values())


def test_every_month_has_three_good_two_bad_and_three_doubtful_days():
    assert len(WRITTEN) == len(DAYS) == 96
    for month in range(1, 13):
        kinds = Counter(day.kind for day in DAYS if day.month == month)
        assert kinds == {"good": 3, "bad": 2, "doubtful": 3}


def test_friday_the_13th_is_bad_in_every_month_but_april():
    thirteenths = {day.month: day.kind for day in DAYS if day.day == 13}
    assert thirteenths == {month: "bad" for month in range(1, 13) if month != 4}
    assert year.kind_of(year.day_of(4, 13)) == "pay"


def test_none_is_on_a_first_another_friday_or_in_the_last_stretch():
    for day in DAYS:
        assert 1 < day.day <= year.LENGTHS[day.month - 1]
        assert day.day not in (6, 20, 27)
        assert (day.month, day.day) <= (12, 22)


def test_most_are_real():
    assert sum(day.invented for day in DAYS) < len(DAYS) / 2


@pytest.mark.parametrize(
    "texts",
    [
        [day.name for day in DAYS],
        [day.story for day in DAYS],
        [result.says for day in DAYS for result in day.results],
        [result.goods for day in DAYS for result in day.results if result.goods],
    ],
    ids=["names", "stories", "results", "goods"],
)
def test_no_text_is_repeated_empty_or_unprintable(texts):
    assert len({text.casefold() for text in texts}) == len(texts)
    assert all(text.strip() and text.isprintable() for text in texts)


def test_no_result_states_an_amount_that_scaling_would_make_wrong():
    assert not [result.says for day in DAYS for result in day.results if "$" in result.says]


def test_no_key_is_misspelt():
    for day in WRITTEN:
        assert set(day) <= set(SpecialDay.__struct_fields__)
        assert all(set(result) <= set(Result.__struct_fields__) for result in day["results"])


def test_each_of_eight_results_has_at_most_one_effect_and_it_fits_the_kind():
    for day in DAYS:
        assert len(day.results) == 8
        for result in day.results:
            assert sum(map(bool, (result.cash, result.goods, result.days))) <= 1
            assert bool(result.goods) == (result.value > 0)
            assert result.cash < 0 or not result.lose_goods
        signs = [result.cash + result.value + result.days for result in day.results]
        if day.kind == "good":
            assert all(result.cash > 0 or result.goods for result in day.results), day.name
        elif day.kind == "bad":
            assert min(signs) < 0 >= max(signs), day.name
        else:
            assert min(signs) < 0 < max(signs), day.name


def test_amounts_are_scaled_by_the_tuning_and_time_is_not():
    for written, day in zip(WRITTEN, DAYS, strict=True):
        for raw, result in zip(written["results"], day.results, strict=True):
            amount = raw.get("cash", 0) + raw.get("value", 0)
            percent = tuning.WINNINGS_PERCENT if amount > 0 else tuning.LOSSES_PERCENT
            assert result.cash + result.value == pytest.approx(amount * percent / 100, abs=2.51)
            assert result.days == raw.get("days", 0)
