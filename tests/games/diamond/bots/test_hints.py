import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour import new_match
from parlour.games.diamond.bots.questions import Outlook
from parlour.games.diamond.rules.clashes import clashes
from parlour.games.diamond.rules.odds.exact import ImpossibleSheet, odds
from parlour.games.diamond.text.hints import explain
from tests.games.diamond.cases import any_case, ask_everything, said, sheet_of, some_of, tell


def match_with_a_clash():
    match = new_match("diamond", "hints")
    while not any(clashes(match.view().sheet)):
        match.play(match.choices()[0].example)
    return match


def hint_after(match, line):
    text, view = tell(match, line), match.view()
    assert text == view.hint.text
    return view.hint.step, view.hints


def test_hints_come_in_three_counted_steps_and_the_last_repeats_for_free():
    match = match_with_a_clash()
    sheet = match.view().sheet
    assert hint_after(match, "hint") == (1, 1)
    assert [cell in sheet.unasked() for cell in match.view().hint.cells] == [False, False]
    assert hint_after(match, "hint") == (2, 2)
    assert match.view().hint.cells == (Outlook(sheet).best_question(),)
    assert hint_after(match, "hint") == hint_after(match, "hint") == (3, 3)
    shown = [solution.probability for solution in match.view().hint.odds]
    assert shown == pytest.approx([solution.probability for solution in odds(sheet)[:5]])
    assert "took 3 hints" in tell(match, "accuse witch 14")


def test_with_no_clash_the_first_hint_says_so_and_gives_the_best_question():
    match = new_match("diamond", "hints")
    assert hint_after(match, "hint") == (2, 1)
    assert match.view().hint.text.startswith("No two answers contradict each other yet. The best")


def test_odds_go_straight_to_the_last_step_as_one_hint():
    match = match_with_a_clash()
    assert hint_after(match, "odds") == hint_after(match, "odds") == (3, 1)


def test_a_new_question_starts_the_hints_again_but_a_repeat_does_not():
    match = match_with_a_clash()
    match.play("odds")
    match.play("ask witch 13")
    assert match.view().hint.step == 3
    match.play("ask golem 24")
    assert match.view().hint is None
    assert hint_after(match, "hint") == (1, 2)


def test_a_player_who_has_heard_enough_is_told_so():
    match = new_match("diamond", "hints")
    ask_everything(match)
    match.play("hint")
    assert "no more questions" in tell(match, "hint")
    assert Outlook(match.view().sheet).best_question() is None


def test_the_best_question_is_the_one_that_settles_the_case():
    seen = said("witch", 22, 1, diamond=True)
    gone = said("witch", 23, 2)
    best = Outlook(sheet_of(seen, gone, room=1, innocent=0, thief=0)).best_question()
    assert best.hour in (23, 24)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.integers(), st.integers(0, 100), st.integers(0, 100))
def test_one_of_two_clashing_answers_is_really_false(seed, innocent, thief):
    case = any_case(seed, innocent, thief)
    for clash in clashes(some_of(case, 25, seed)):
        pair = (clash.first, clash.second)
        assert pair != tuple(case.night.truth(answer.cell) for answer in pair)


def test_two_answers_clash_exactly_when_truthful_suspects_could_not_give_them():
    verdicts = set()
    for seed in range(60):
        case = any_case(seed, 50, 50)
        near = [a for a in some_of(case, 60, seed).answers if a.hour in (14, 15, 17)]
        pair = [answer for answer in near if answer.room != case.night.diamond_room][:2]
        sheet = sheet_of(*pair, room=case.night.diamond_room, innocent=0, thief=0)
        try:
            possible = bool(odds(sheet))
        except ImpossibleSheet:
            possible = False
        assert any(clashes(sheet)) != possible
        verdicts.add(possible)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("second", "reason"),
    [
        (said("troll", 14, 2), "No room fits both."),
        (said("witch", 15, 1), "Nobody stays in a room two hours running."),
        (said("witch", 16, 9), "too far to walk in 2 hours."),
        (said("witch", 16, 2), "not exactly 2 moves apart"),
        (said("witch", 15, 5, True), "The second comes from the diamond's room, so the first"),
    ],
)
def test_a_clash_is_explained(second, reason):
    (clash,) = clashes(sheet_of(said("witch", 14, 1), second))
    assert reason in explain(clash)
