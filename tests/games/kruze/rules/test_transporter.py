from collections import Counter

import pytest
from msgspec.structs import replace

from parlour.engine.errors import IllegalAction
from parlour.games.kruze.game import GAME
from parlour.games.kruze.rules import year
from parlour.games.kruze.rules.days import Result
from tests.games.kruze import staging
from tests.games.kruze.staging import find, first, fresh, is_even, kinds, landed, me, roll

JUNE = first("plain", 6)


def test_willys_number_is_fair_and_calls_the_transporter_once_in_eight_rolls():
    pairs = Counter()
    for number in range(6000):
        match = fresh(seed=str(number), day=JUNE)
        rolled = match.play("roll").events[0]
        pairs[rolled.face, rolled.secret] += 1
        is_coming = me(match).transporter_due or me(match).phase == "transporter"
        assert is_coming == (rolled.face == rolled.secret)
    assert is_even(pairs, [(face, secret) for face in range(1, 9) for secret in range(1, 9)])
    assert sum(pairs[n, n] for n in range(1, 9)) / 6000 == pytest.approx(1 / 8, abs=0.015)


def test_he_picks_anew_for_each_roll_and_only_a_replay_shows_the_next():
    match, secrets = fresh(), []
    while len(secrets) < 10:
        coming = GAME.reveal(match.setup, match.state).next_secret
        assert match.view().next_secret is None
        event = match.play(match.choices()[0].example).events[0]
        if kinds([event]) == ["Rolled"]:
            assert event.secret == coming
            secrets.append(coming)
    assert len(set(secrets)) > 3


def test_it_goes_one_to_four_months_either_way_with_equal_chances():
    jumps = Counter()
    for number in range(1500):
        match = fresh(seed=str(number), day=JUNE - 1)
        staging.rig(match, "move", 0)
        match.state = replace(match.state, secret=1)
        match.play("roll")
        month, date = year.date_of(match.view().offer)
        assert date == year.date_of(JUNE)[1]
        jumps[month - 6] += 1
    assert is_even(jumps, staging.JUMPS)


@pytest.mark.parametrize(
    ("start", "months", "end"),
    [
        ((1, 31), 1, (2, 28)),
        ((5, 31), -1, (4, 30)),
        ((2, 10), -3, (1, 1)),
        ((11, 10), 2, (12, 23)),
        ((11, 29), 1, (12, 23)),
        ((11, 10), 1, (12, 10)),
    ],
)
def test_it_keeps_the_date_where_it_can_and_stays_within_the_year(start, months, end):
    assert year.date_of(year.months_on(year.day_of(*start), months)) == end


def test_a_chicken_sees_where_it_goes_and_may_stay():
    match = landed(JUNE, months=2)
    assert match.view().offer == year.months_on(JUNE, 2)
    with pytest.raises(IllegalAction, match="Ride, or stay"):
        match.play("roll")
    match.play("stay")
    assert (me(match).day, me(match).phase, match.view().offer) == (JUNE, "roll", None)


def test_the_day_is_settled_first_and_the_day_reached_has_no_effect():
    match = landed(year.day_of(6, 6), months=-2)
    assert me(match).cash == 1600
    assert kinds(match.play("ride").events) == ["Transported"]
    assert (year.date_of(me(match).day), me(match).cash, me(match).rolls) == ((4, 6), 1600, 1)


def test_a_gambler_is_just_taken():
    match = landed(JUNE, "gambler", months=3)
    assert kinds(match.view().last) == ["Rolled", "Transported"]
    assert (me(match).day, me(match).phase) == (year.months_on(JUNE, 3), "roll")


def test_it_waits_for_a_special_day_to_be_rolled_or_passed():
    good, doubtful = landed(find("good")[0], months=1), landed(find("doubtful")[0], months=1)
    assert good.view().offer is None
    assert kinds(good.play("roll").events) == ["Drew", "Offered"]
    assert kinds(doubtful.play("pass").events) == ["Passed", "Offered"]


def test_it_does_not_come_for_a_player_who_is_broke():
    match = landed(first("rent"), "gambler", months=2, cash=10)
    assert kinds(match.view().last) == ["Rolled", "Settled", "Finished"]


def test_from_january_1_it_can_only_go_forward():
    day, face, _ = find("doubtful", lambda result: result.days <= -3)
    match = landed(day, months=-2)
    roll(match, face)
    assert (me(match).day, year.date_of(match.view().offer)) == (1, (3, 1))


def test_a_ride_can_start_the_last_stretch():
    match = landed(first("plain", 11), months=4)
    assert kinds(match.play("ride").events) == ["Transported", "Entered"]
    assert (me(match).phase, year.date_of(me(match).day)) == ("stretch", (12, 23))


def test_time_won_can_start_the_last_stretch_and_then_it_does_not_come(monkeypatch):
    day = find("doubtful", month=12)[0]
    leap = replace(year.special_on(day), results=(Result("Whoosh.", days=30),) * 8)
    monkeypatch.setattr(year, "special_on", lambda _: leap)
    match = landed(day, "gambler", months=-4)
    assert kinds(match.play("roll").events) == ["Drew", "Entered"]
    assert year.date_of(me(match).day) == (12, 23)
