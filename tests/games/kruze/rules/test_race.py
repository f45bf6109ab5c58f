import pytest

from parlour.engine.errors import IllegalAction, OutOfTurn
from parlour.engine.game import Outcome
from parlour.engine.match import Ruling
from parlour.games.kruze.game import GAME
from parlour.games.kruze.rules import year
from parlour.games.kruze.text import wording
from tests.games.kruze.staging import change, find, first, fresh, kinds, landed, me, roll, verbs

NEARLY_HOME = {"phase": "stretch", "day": year.LAST_DAY - 1, "rolls": 84}


def test_turns_go_round_and_each_has_their_own_money():
    match, order = fresh(seats=3), []
    for face in (5, 1, 5):
        order.append(match.to_act())
        roll(match, face)
    assert [*order, match.to_act()] == [0, 1, 2, 0]
    assert [player.cash for player in match.view().players] == [1600, 925, 1600]
    with pytest.raises(OutOfTurn):
        match.play("roll", 1)


def test_a_turn_lasts_until_the_day_and_the_transporter_are_settled():
    match = landed(find("good")[0], seats=2, months=2)
    match.play("roll", 0)
    assert verbs(match, 1) == ["leave"]
    match.play("ride", 0)
    assert match.to_act() == 1
    assert kinds(match.view().last) == ["Rolled", "Landed", "Drew", "Offered", "Transported"]


def test_those_who_finish_or_go_broke_drop_out_and_the_best_score_wins():
    match = fresh(seats=3, **NEARLY_HOME)
    change(match, 1, day=first("rent") - 1, cash=5)
    change(match, 2, **NEARLY_HOME | {"day": year.LAST_DAY - 2, "rolls": 83, "cash": 2000})
    for _ in range(3):
        roll(match, 1)
    assert (match.to_act(), match.outcome()) == (2, None)
    decided = roll(match, 1)[-1]
    assert match.outcome() == Outcome((2,), (20_000, 0, 40_000))
    assert GAME.narrate(decided, match.names) == "Cy wins, with 40,000."


def test_equal_scores_share_the_win():
    match = change(fresh(seats=2, **NEARLY_HOME), 1, **NEARLY_HOME)
    roll(match, 1)
    roll(match, 1)
    assert match.outcome().winners == match.view().winners == (0, 1)
    assert wording.cue(match.view(), match.names) == "Ada and Ben share the win, with 20,000."


def test_nobody_wins_if_all_are_broke():
    match = change(fresh(seats=2, cash=1), 1, cash=1)
    roll(match, 1)
    roll(match, 1)
    assert match.outcome() == Outcome((), (0, 0))


def test_there_is_no_redo_and_saving_or_leaving_changes_nothing():
    match = fresh(seats=2)
    roll(match, 5)
    before = match.state
    with pytest.raises(IllegalAction, match="no redo in a race"):
        match.play("redo")
    for line in ("save", "leave saved", "leave unsaved"):
        for seat in (0, 1):
            match.play(line, seat)
    assert match.state == before
    assert (match.view().saved_day, match.view().unsaved) == (None, False)


def test_a_skipped_player_still_has_their_bad_day_to_face():
    day = find("bad")[0]
    match = landed(day, seats=2)
    match.play(Ruling.SKIP)
    roll(match, 5)
    view = match.view()
    assert (view.to_act, view.phase, view.special) == (0, "special", year.special_on(day))
    match.play("roll")
    assert {event.seat for event in match.view().last} == {0}
    assert me(match).rolls == 1


def test_the_last_player_on_the_calendar_cannot_be_skipped():
    match = fresh(seats=2, **NEARLY_HOME)
    roll(match, 1)
    with pytest.raises(IllegalAction, match="Nobody else"):
        match.play(Ruling.SKIP)
