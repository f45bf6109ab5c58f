from collections import Counter

import msgspec
import pytest

from parlour.engine.errors import IllegalAction
from parlour.games.kruze.game import GAME
from parlour.games.kruze.rules import year
from parlour.games.kruze.rules.days import Result
from parlour.games.kruze.rules.player import Goods, Player
from parlour.games.kruze.rules.turn import after
from tests.games.kruze.staging import DAYS, find, fork, is_even, kinds, landed, me, roll, verbs

HAT, HARP = Goods("a hat", 40), Goods("a harp", 300)


def test_a_special_day_replaces_its_weekdays_event():
    day = next(day for day in DAYS if year.special_on(day) and year.routine_on(day))
    match = landed(day)
    assert kinds(match.view().last) == ["Rolled", "Landed"]
    assert me(match).cash == 1000
    assert match.view().special == year.special_on(day)


@pytest.mark.parametrize(
    ("status", "kind"), [("chicken", "good"), ("chicken", "bad"), ("gambler", "doubtful")]
)
def test_these_days_must_be_rolled(status, kind):
    match = landed(find(kind)[0], status)
    assert match.view().phase == "special"
    assert not {"risk", "pass", "hint"} & set(verbs(match))
    with pytest.raises(IllegalAction, match="Roll to see"):
        match.play("pass")


def test_a_chicken_may_pass_a_doubtful_day_at_no_cost():
    day = find("doubtful")[0]
    match = landed(day)
    assert verbs(match)[:3] == ["risk", "pass", "hint"]
    match.play("pass")
    assert (me(match).phase, me(match).day, me(match).cash) == ("roll", day, 1000)


@pytest.mark.parametrize("line", ["risk", "roll"])
def test_a_chicken_may_risk_it_and_the_second_roll_is_not_counted(line):
    day, face, result = find("doubtful", lambda result: result.cash > 0)
    match = landed(day)
    (drew,) = roll(match, face, line=line)
    assert (drew.face, drew.result, drew.cash) == (face, result, result.cash)
    assert (me(match).cash, me(match).rolls, me(match).phase) == (1000 + result.cash, 1, "roll")


def test_each_result_is_as_likely_as_another():
    match = landed(find("good")[0])
    faces = Counter(fork(match, n).play("roll").events[0].face for n in range(2000))
    assert is_even(faces, range(1, 9))


def test_goods_have_a_name_and_a_value_and_are_not_cash():
    day, face, result = find("good", lambda result: result.goods)
    match = landed(day)
    (drew,) = roll(match, face)
    assert me(match).goods == (drew.won,) == (Goods(result.goods, result.value),)
    assert (me(match).cash, me(match).worth) == (1000, 1000 + result.value)


def test_losing_goods_takes_the_newest_or_else_cash():
    day, face, result = find("bad", lambda result: result.lose_goods)
    owner, pauper = landed(day, goods=(HARP, HAT)), landed(day)
    assert roll(owner, face)[0].lost == HAT
    assert (me(owner).goods, me(owner).cash) == ((HARP,), 1000)
    assert roll(pauper, face)[0].lost is None
    assert me(pauper).cash == 1000 + result.cash


def test_a_bad_day_can_leave_you_broke():
    day, face, result = find("bad", lambda result: result.cash < 0)
    match = landed(day, cash=-result.cash)
    assert kinds(roll(match, face)) == ["Drew", "Finished"]
    assert me(match).ending == "broke"


def test_no_day_that_is_reached_by_time_won_or_lost_has_any_effect():
    reached = set()
    for day in DAYS[40:330]:
        for face, result in enumerate(getattr(year.special_on(day), "results", ()), 1):
            if result.days:
                match = landed(day)
                assert kinds(roll(match, face)) == ["Drew"]
                player = me(match)
                assert (player.day, player.cash, player.phase) == (day + result.days, 1000, "roll")
                reached.add(year.kind_of(player.day))
    assert reached >= {"pay", "expense", "special"}


def test_time_goes_no_further_than_january_1_or_december_23():
    assert after(Player(day=4), Result("", days=-9)).day == 1
    assert after(Player(day=355), Result("", days=9)).day == year.day_of(12, 23)


def test_the_view_alone_tells_what_has_just_happened():
    day, face, _ = find("bad", lambda result: result.days, month=2)
    match = landed(day)
    (drew,) = roll(match, face)
    view = match.view()
    assert (view.roll.end, view.roll.secret, view.result) == (day, 2, drew)
    assert view.special == year.special_on(day)
    assert kinds(view.last) == ["Rolled", "Landed", "Drew"]
    match.play("roll")
    assert match.view().result is None


def test_a_stored_game_goes_on_after_its_special_day_is_edited_away(monkeypatch):
    match = landed(find("good")[0])
    (drew,) = roll(fork(match, 0), 8)
    told = GAME.narrate(drew, match.names)
    monkeypatch.setattr(year, "special_days", dict)
    stored = msgspec.json.decode(msgspec.json.encode(drew), type=GAME.event_type)
    assert GAME.narrate(stored, match.names) == told
    match.play("roll")
    assert (me(match).phase, me(match).cash) == ("roll", 1000)
