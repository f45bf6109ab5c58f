"""Lines, wording, narration and the review."""

import re
from itertools import pairwise
from typing import get_args

import msgspec
import pytest

from parlour.club.tables import store
from parlour.engine.choices import random_move
from parlour.engine.dice import Dice
from parlour.engine.errors import AmbiguousAction, InvalidAction
from parlour.games.kruze.game import GAME
from parlour.games.kruze.rules import ledger, scoring, tuning, year
from parlour.games.kruze.rules.days import Result
from parlour.games.kruze.rules.player import Goods, Phase, Player, Swing
from parlour.games.kruze.text import narration, wording
from tests.games.kruze.staging import change, find, first, fresh, in_stretch, landed, me, roll


@pytest.mark.parametrize(
    ("line", "action"),
    [("R", "roll"), ("Conc", "concede"), ("leave u", "leave unsaved"), ("LEAVE s", "leave saved")],
)
def test_lines_may_be_short_and_in_any_case(line, action):
    assert GAME.parse(line) == action


@pytest.mark.parametrize(
    ("line", "refusal", "message"),
    [
        ("ri", AmbiguousAction, "risk or ride"),
        ("rol 6", InvalidAction, "Type roll with nothing after it"),
        ("leave", InvalidAction, "leave saved"),
        ("leave now", InvalidAction, "saved or unsaved"),
        ("consede", InvalidAction, "Did you mean concede"),
    ],
)
def test_a_bad_line_is_told_what_to_type(line, refusal, message):
    with pytest.raises(refusal, match=message):
        GAME.parse(line)


def test_dates_and_money_in_words():
    assert wording.date(72, weekday=True) == "Friday, March 13"
    assert (wording.date(365), wording.short_date(32)) == ("December 31", "Feb 1")
    assert [wording.money(n, signed=True) for n in (-1200, 0, 75)] == ["-$1,200", "$0", "+$75"]


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"cash": 50}, "Win $50"),
        ({"cash": -50}, "Lose $50"),
        ({"goods": "a hat", "value": 40}, "Win a hat ($40)"),
        ({"days": -1}, "1 day back"),
        ({"days": 4}, "4 days forward"),
        ({"lose_goods": True, "cash": -90}, "Lose your newest goods, or $90 if you have none"),
        ({}, "No harm done"),
    ],
)
def test_an_effect_in_words(fields, words):
    assert wording.effect(Result("", **fields)) == words


def test_assets_list_cash_and_goods():
    rows = wording.assets(Player(cash=900, goods=(Goods("a TV", 300),), penalty=180))
    assert rows == [("Cash", "$900"), ("A TV", "$300"), ("Penalty", "-$180"), ("Total", "$1,020")]


def test_special_day_data_is_the_story_and_the_table():
    special = landed(find("bad")[0]).view().special
    heading, story, *rows = wording.day_data(special)
    assert (heading.endswith(f"{special.name}, a BAD day"), story) == (True, special.story)
    assert rows[7].startswith(f"8. {special.results[7].says}")
    assert "not a special day" in wording.day_data(landed(first("plain")).view().special)[0]


def test_each_phase_has_help_of_its_own():
    assert len({wording.help_for(phase) for phase in get_args(Phase)}) == len(get_args(Phase))
    assert wording.help_for("over") in GAME.about.how_to_play


def test_the_cue_says_what_is_at_stake():
    match = in_stretch(28, tries=9, overshoots=3)
    cue = wording.cue(match.view(), match.names)
    assert cue == "Roll exactly 3, or concede. 1 try left; an overshoot loses all."


@pytest.mark.parametrize(("seats", "who"), [(1, "You"), (2, "Ada")])
def test_a_player_alone_is_you_and_a_racer_is_named(seats, who):
    match = fresh(seats=seats)
    assert [GAME.narrate(event, match.names) for event in roll(match, 5)] == [
        f"{who} rolled 5, to Friday, January 6.",
        f"Payday! {who} pocketed $600.",
    ]


@pytest.mark.parametrize("status", ["chicken", "gambler"])
def test_every_moment_of_a_race_has_words_and_survives_being_stored(status):
    match, dice = fresh(status, seats=4, seed=status), Dice(status).stream("player")
    while match.outcome() is None:
        lines = [choice.example for choice in match.choices() if choice.kind != "move"]
        for line in (*lines, random_move(match.choices(), dice)):
            events = match.play(line).events
            assert store.read_events(GAME, store.encode(match.unworded)) == events
            assert all(GAME.narrate(event, match.names) for event in events)
            encoded = msgspec.json.encode(match.state)
            assert msgspec.json.decode(encoded, type=GAME.state_type) == match.state
            assert wording.cue(match.view(None), match.names)
    assert len(GAME.review(match.view(None)).charts) == 4


def test_the_review_charts_the_money_and_names_the_luckiest_and_worst_day():
    good, win, won = find("good", lambda result: result.cash)
    match = fresh()
    roll(match, 5)
    roll(match, good - 6)
    roll(match, win)
    assert GAME.review(match.view()) is None
    bad, loss, lost = find("bad", lambda r: r.cash and not r.lose_goods)
    roll(match, bad - good)
    roll(match, loss)
    change(match, phase="stretch", day=year.STRETCH_DAY).play("concede")
    review = GAME.review(match.view())
    (chart,) = review.charts
    worths = [1000, 1600, 1600 + won.cash, 1600 + won.cash + lost.cash, me(match).worth]
    assert [point.worth for point in chart.points] == worths
    assert [point.day for point in chart.points] == [1, 6, good, bad, year.STRETCH_DAY]
    assert (chart.luckiest.amount, chart.worst.amount) == (won.cash, lost.cash)
    assert year.special_on(good).name in review.sentences[-2]
    assert year.special_on(bad).name in review.sentences[-1]


def test_the_ledger_stays_small_and_keeps_its_ends_and_records_however_long_the_year():
    player = ledger.swung(Player(), Swing(9, "Lucky Day", 900, True))
    for rolls in range(1, 2000):
        player = msgspec.structs.replace(player, rolls=rolls)
        player = ledger.swung(player, Swing(6, "Payday", 600, False))
        assert len(player.ledger) <= ledger.MAX_POINTS
    assert (player.ledger[0].rolls, player.ledger[-1].rolls) == (0, 1999)
    assert player.luckiest.name == "Lucky Day"


@pytest.mark.parametrize("kind", ["pay", "rent", "expense", "grocery", "plain"])
def test_willy_does_not_say_the_same_thing_on_two_rolls_running(kind):
    views = (landed(first(kind), rolls=rolls).view() for rolls in range(12))
    said = [narration.remark(view, 0) for view in views]
    assert all(one != other for one, other in pairwise(said))


def test_willy_warns_a_player_who_could_not_pay_the_rent():
    views = (landed(first("plain"), cash=tuning.RENT + spare).view() for spare in (0, 1))
    assert ["Rent Day" in narration.remark(view, 0) for view in views] == [True, False]


@pytest.mark.parametrize("wealth", [1, 2_456, 4_090, 9_000])
def test_the_wealth_named_for_the_next_level_is_the_least_that_reaches_it(wealth):
    player = me(fresh(rolls=60, score=scoring.score(wealth, 60)))
    named, level = re.fullmatch(r"\$([\d,]+) .* level (\d)\.", wording.next_level(player)).groups()
    needed = int(named.replace(",", ""))
    levels = [scoring.level_of(scoring.score(each, 60))[0] for each in (needed, needed - 1, wealth)]
    assert levels == [int(level), int(level) + 1, int(level) + 1]


def test_there_is_no_level_above_the_first():
    assert wording.next_level(me(fresh(score=scoring.TOP_SCORE))) == ""
