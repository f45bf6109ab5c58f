from collections import Counter
from itertools import product

import pytest

from parlour.engine.match import Ruling
from parlour.games.detective.game import GAME
from parlour.games.detective.review.findings import judged
from parlour.games.detective.rules import ring
from parlour.games.detective.rules.answers import SOLVED, answer
from parlour.games.detective.rules.names import NUMBERS
from parlour.games.detective.rules.notebook import notebook
from parlour.games.detective.rules.state import Solution
from tests.games.detective.disguise import conceivable
from tests.games.detective.staging import TRUTH, dealt, staged, throw, turn


def expected_left(level, claim, solutions):
    answers = Counter(answer(level, claim, truth) for truth in solutions)
    return sum(n * n for letters, n in answers.items() if letters != SOLVED) / len(solutions)


@pytest.mark.parametrize("level", [1, 2])
def test_the_figures_match_the_notebook_and_brute_force(level):
    match, known, left = dealt("review", 2, level=level), [], []
    while (seat := match.to_act()) is not None:
        known.append(conceivable(match.setup, match.state, seat))
        for _ in range(2):
            match.play(GAME.bot(1).choose(match.view(), match.bot_dice()))
        left.append(notebook(match.view(seat)).solutions)
    verdicts = {v.turn: v for own in GAME.review(match.view(None)).verdicts for v in own}
    searched = 0
    for each, solutions, after in zip(match.state.turns, known, left, strict=True):
        verdict = verdicts[each]
        assert (verdict.before, verdict.left) == (len(solutions), after)
        assert verdict.expected == expected_left(level, verdict.claim, solutions)
        places = ring.within(each.origin, each.throw)
        if verdict.better:
            assert verdict.better.claim.place in places
            assert verdict.better.expected == expected_left(level, verdict.better.claim, solutions)
        if len(solutions) * each.throw < 200 and each.answer != SOLVED:
            claims = (Solution(*parts) for parts in product(places, NUMBERS, NUMBERS, NUMBERS))
            least = min(expected_left(level, claim, solutions) for claim in claims)
            assert (verdict.better or verdict).expected == pytest.approx(least, rel=0.021)
            searched += 1
    assert searched


def wasteful_game():
    match = staged(2)
    for place, line in (
        ("meadow", "call sam dagger fame"),
        ("street", "call sam dagger fame"),
        ("subway", "call sam dagger money"),
        ("house", "pass"),
        ("woods", "call sam dagger money"),
    ):
        turn(match, place, line)
        if match.to_act() == 1:
            match.play(Ruling.SKIP)
    return match


def test_a_wasted_claim_is_shown_a_better_one():
    review = GAME.review(wasteful_game().view(0))
    assert review.sentences[1] == (
        "You solved the case on turn 5, and chose as well as anyone could on 3 of 5 turns."
    )
    assert [judged(verdict) for verdict in review.verdicts[0][:2]] == [
        "Slippery Sam, the Dagger and Fame in the Meadow left 64 solutions of 5,832. "
        "It was as good as any.",
        "Slippery Sam, the Dagger and Fame in the Street left 56 solutions of 64. Calling "
        "Slippery Sam, the Dagger and Passion in the Woods was better: it leaves 39.0 on "
        "average, against 50.0.",
    ]
    assert review.verdicts[0][3].claim is None


def test_a_win_that_was_walked_past_is_pointed_out():
    match = staged()
    turn(match, "woods", "call sam dagger fame")
    for place, line in (("house", "call sam dagger money"), ("meadow", "pass")):
        turn(match, place, line)
    turn(match, "woods", "call sam dagger money")
    review = GAME.review(match.view(0))
    assert review.verdicts[0][2].better.claim == TRUTH
    assert judged(review.verdicts[0][2]).endswith("in the Woods would have won.")


def test_dawdling_with_the_solution_known_is_not_praised():
    match = staged()
    turn(match, "woods", "call sam dagger fame")
    turn(match, "street", "call sam dagger money")
    while match.to_act() is not None:
        throw(match, 1 if match.state.origin in (1, 2) else 2).play("move 1")
        match.play("pass")
    review = GAME.review(match.view(0))
    assert review.sentences[1] == (
        "You knew the solution from turn 3, but let 7 turns go by "
        "without claiming it or hurrying to the scene."
    )
    assert judged(review.verdicts[0][2]).endswith("out of reach, but the Ghetto was nearer.")
    assert judged(review.verdicts[0][8]).endswith("The scene was out of reach.")


def test_an_onlooker_gets_a_line_for_each_seat():
    assert GAME.review(wasteful_game().view(None)).sentences[1:] == (
        "The circle solved the case on turn 5, and chose as well as anyone could on 3 of 5 turns.",
        "The square played no turn.",
    )


def test_there_is_no_review_before_the_end():
    assert GAME.review(staged().view()) is None
