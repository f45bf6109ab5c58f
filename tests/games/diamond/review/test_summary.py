from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import replace

from parlour import new_match
from parlour.engine.bots import play_out
from parlour.games.diamond.bots.questions import Outlook
from parlour.games.diamond.game import GAME
from parlour.games.diamond.review.summary import rank
from parlour.games.diamond.rules.odds.exact import chance_of, odds
from tests.games.diamond.cases import accuse_rightly, ask_everything

SEED = "review"


@cache
def solved_by_the_bot():
    match = new_match("diamond", SEED)
    match.play("odds")
    play_out(match, (), [GAME.bot(3)])
    return match.view(), GAME.review(match.view())


def test_there_is_no_review_before_the_end():
    assert GAME.review(new_match("diamond", SEED).view()) is None


def test_par_is_what_the_best_bot_needs():
    view, review = solved_by_the_bot()
    assert review.par == review.questions == len(view.sheet.answers)
    assert review.chart[-2] < 0.95 <= review.chart[-1]
    assert (review.rank, review.hints) == ("Chief Inspector", 1)
    assert review.sentences[-1].endswith("as soon as the answers allowed.")


def test_players_of_one_case_share_its_par_whatever_they_asked(monkeypatch):
    par = solved_by_the_bot()[1].par
    match = new_match("diamond", SEED)
    match.play("ask golem 24")
    match.play("accuse witch 13")
    monkeypatch.delattr(Outlook, "best_question")
    assert GAME.review(match.view()).par == par


def test_the_chart_follows_the_odds_on_the_truth_and_its_steepest_climb_told_most():
    view, review = solved_by_the_bot()
    assert len(review.chart) == review.questions + 1
    for asked, plotted in enumerate(review.chart):
        solutions = odds(replace(view.sheet, answers=view.sheet.answers[:asked]))
        assert plotted == chance_of(view.ending.thieves, view.ending.hour, solutions)
    climbs = [after - before for before, after in pairwise(review.chart)]
    assert climbs[review.telling] == max(climbs)
    assert any(s.startswith(f"Question {review.telling + 1},") for s in review.sentences)


def test_a_win_with_no_questions_is_called_a_lucky_guess():
    match = new_match("diamond", SEED)
    accuse_rightly(match)
    review = GAME.review(match.view())
    assert (review.questions, len(review.chart), review.telling) == (0, 1, None)
    assert (review.rank, review.par) == ("Lucky Guesser", solved_by_the_bot()[1].par)
    assert "You heard nothing from" in review.sentences[0]
    assert "lucky guess" in review.sentences[-1]


def test_sixty_questions_are_told_that_fewer_would_have_done():
    match = new_match("diamond", SEED)
    ask_everything(match)
    accuse_rightly(match)
    review = GAME.review(match.view())
    assert (len(review.chart), review.rank) == (61, "Constable")
    assert review.sentences[-1].endswith("questions sooner.")


def test_a_loss_has_no_rank_and_is_told_what_the_answers_ruled_out():
    match = new_match("diamond", SEED)
    night = match.setup.night
    match.play(f"ask {night.thieves[0]} {night.hour}")
    match.play(f"accuse {night.thieves[0]} {night.hour - 1 if night.hour > 13 else 14}")
    review = GAME.review(match.view())
    assert review.rank is None
    assert f"saw the diamond at {night.hour}:00" in review.sentences[0]
    assert "ruled out your accusation" in review.sentences[-1]


def test_with_a_bystander_at_the_scene_the_review_counts_slips():
    matches = (new_match("diamond", str(seed)) for seed in range(100))
    match = next(m for m in matches if m.setup.night.present() != m.setup.night.thieves)
    night = match.setup.night
    for hour in range(13, 25):
        match.play(f"ask {night.thieves[0]} {hour}")
    accuse_rightly(match)
    slips = sum(slip.suspect == night.thieves[0] for slip in match.view().ending.slips)
    assert f"the {night.thieves[0]} slipped in {slips} of" in GAME.review(match.view()).sentences[2]


@pytest.mark.parametrize(
    ("questions", "title"),
    [
        (6, "Master Detective"),
        (8, "Chief Inspector"),
        (12, "Inspector"),
        (20, "Sergeant"),
        (21, "Constable"),
    ],
)
def test_the_rank_comes_from_questions_against_par(questions, title):
    assert rank(questions, par=8, odds_on_truth=0.9) == title
