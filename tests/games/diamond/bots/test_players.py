from statistics import mean

import pytest

from parlour import new_match
from parlour.engine.bots import play_out
from parlour.games.diamond.game import GAME
from parlour.games.diamond.rules.odds.exact import odds


def played(seed, strength, **rates):
    match = new_match("diamond", str(seed), **rates)
    play_out(match, (), [GAME.bot(strength)])
    return match


def test_the_best_bot_wins_in_far_fewer_questions_than_the_weakest():
    best, weakest = ([played(seed, strength) for seed in range(6)] for strength in (3, 1))
    assert sum(match.state.won for match in best) >= 5
    assert mean(match.move for match in best) < 0.6 * mean(match.move for match in weakest)


@pytest.mark.parametrize(
    ("strength", "innocent", "thief"),
    [(3, 0, 0), (3, 100, 100), (3, 0, 100), (3, 100, 0), (2, 50, 50), (1, 100, 100)],
)
def test_a_bot_asks_nothing_twice_and_accuses_once_sure_at_any_rates(strength, innocent, thief):
    match = played("rates", strength, innocent_error=innocent, thief_error=thief)
    view = match.view()
    favourite = odds(view.sheet)[0]
    assert match.move == len(view.sheet.answers) + 1
    assert favourite.probability >= 0.95
    assert (view.ending.accused.thieves, view.ending.accused.hour) == (
        favourite.thieves,
        favourite.hour,
    )
