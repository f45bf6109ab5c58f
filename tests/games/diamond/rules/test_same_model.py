"""The dealer and the odds describe one world. Each check is also shown to catch a wrong dealer."""

from collections import Counter
from math import log, sqrt

import numpy as np
import pytest
from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.games.diamond.bots import scenarios
from parlour.games.diamond.bots.scenarios import imagine
from parlour.games.diamond.rules import case as dealing
from parlour.games.diamond.rules.museum import HOURS, NEXT_DOOR, ROOMS, SUSPECTS
from parlour.games.diamond.rules.odds.evidence import weigh
from parlour.games.diamond.rules.odds.exact import chance_of, chances, odds
from parlour.games.diamond.rules.odds.placings import COMPANIES, members
from tests.games.diamond.cases import any_case, said, sheet_of, some_of
from tests.games.diamond.reference import DISTANCE, SHAPE, backward, forward, likelihood

LIMIT = 4
"""In standard deviations. The seeds are fixed, so a pass or a failure repeats."""


def misfit(counts, expected):
    """Pearson's statistic, in standard deviations above its mean."""
    assert set(counts) <= set(expected)
    total, freedom = counts.total(), len(expected) - 1
    pearson = sum((counts[key] - total * p) ** 2 / (total * p) for key, p in expected.items())
    return (pearson - freedom) / sqrt(2 * freedom)


def surprise(cases):
    """How much less likely the truth was than the odds themselves expected, over many cases."""
    excess = variance = 0
    for seed in range(cases):
        case = any_case(seed, 10, 60)
        solutions = odds(some_of(case, 8 + seed % 30, seed))
        logs = [(s.probability, log(s.probability)) for s in solutions]
        mean = sum(p * value for p, value in logs)
        excess += mean - log(chance_of(case.night.thieves, case.night.hour, solutions))
        variance += sum(p * (value - mean) ** 2 for p, value in logs)
    return excess / sqrt(variance)


def test_the_truth_turns_up_as_often_as_its_odds_say():
    assert abs(surprise(250)) < LIMIT


def test_a_dealer_whose_thieves_slip_like_the_innocent_is_caught(monkeypatch):
    testify = dealing.testify
    monkeypatch.setattr(dealing, "testify", lambda a, room, _, dice: testify(a, room, 10, dice))
    assert surprise(100) > LIMIT


def theft_misfit(draw, nights):
    def kind(theft):
        return len(theft.thieves) > 1, theft.hour

    expected = Counter()
    for solution in odds(sheet_of(room=5)):
        expected[kind(solution)] += solution.probability
    dice = Dice("nights").stream("case")
    return misfit(Counter(kind(draw(5, dice)) for _ in range(nights)), expected)


def test_thefts_are_dealt_with_the_odds_of_a_blank_sheet():
    assert theft_misfit(dealing.draw_night, 800) < LIMIT


def test_a_dealer_that_makes_a_thief_of_everyone_present_is_caught():
    def draw(room, dice):
        night = dealing.draw_night(room, dice)
        return replace(night, thieves=night.present())

    assert theft_misfit(draw, 300) > LIMIT


def slip_misfit(room):
    """The witch, alone in `room` and seeing nobody, is asked again and again."""
    truth, dice = said("witch", 13, room), Dice("slips").stream("case")
    counts = Counter(dealing.testify(truth, 4, 40, dice) for _ in range(4000))
    sight = room * COMPANIES - 1
    weights = {
        answer: weigh(sheet_of(answer, room=4, thief=40)).clues[0][0].by_guilt[1, sight]
        for answer in counts
    }
    assert len(counts) == 9 * len({room, *NEXT_DOOR[room]} - {4})
    return misfit(counts, {answer: w / sum(weights.values()) for answer, w in weights.items()})


@pytest.mark.parametrize("room", [1, 2, 5])
def test_slips_are_dealt_with_the_likelihoods_that_the_odds_use(room):
    assert slip_misfit(room) < LIMIT


def test_a_dealer_that_slips_a_little_too_often_is_caught(monkeypatch):
    testify = dealing.testify
    monkeypatch.setattr(dealing, "testify", lambda a, room, _, dice: testify(a, room, 45, dice))
    assert slip_misfit(5) > LIMIT


def imagined(sheet, count):
    evidence = weigh(sheet)
    return imagine(evidence, chances(sheet, evidence), count)


def test_imagined_nights_obey_the_rules_and_the_answers():
    case = any_case("imagined", 0, 0)
    sheet = some_of(case, 6)
    nights = imagined(sheet, 300)
    rooms = nights.sights // COMPANIES
    assert (DISTANCE[rooms[:, :-1], rooms[:, 1:]] == 1).all()
    for n in range(300):
        walks = tuple(map(tuple, (rooms[:, :, n] + 1).tolist()))
        thieves, hour = members(nights.thieves[n]), HOURS[nights.hour[n]]
        night = dealing.Night(sheet.diamond_room, thieves, hour, walks)
        assert set(thieves) <= set(night.present())
        assert tuple(night.truth(answer.cell) for answer in sheet.answers) == sheet.answers


@pytest.mark.parametrize("answers", [0, 1, 3])
def test_the_same_nights_are_imagined_however_the_colourings_are_batched(monkeypatch, answers):
    sheet = some_of(any_case("batches"), answers)
    together = imagined(sheet, 300)
    monkeypatch.setattr(scenarios, "_BATCH_BYTES", -1)
    assert (imagined(sheet, 300).sights == together.sights).all()


def test_imagined_nights_put_the_suspects_where_the_plain_pass_does():
    """With the theft pinned to the witch at 18:00, one plain pass gives everybody's whereabouts."""
    answers = (
        said("witch", 18, 5, diamond=True, saw="troll"),
        said("troll", 19, 5, saw="witch vampire mummy golem"),
        said("witch", 15, 2, saw="golem"),
    )
    heard = [np.ones(SHAPE) for _ in HOURS]
    for answer in answers:
        heard[HOURS.index(answer.hour)] *= likelihood(answer, 4, 0.5)
    nights = imagined(sheet_of(*answers), 6000)
    for hour, (ahead, behind) in enumerate(zip(forward(heard), backward(heard), strict=True)):
        for suspect in range(len(SUSPECTS)):
            exact = np.moveaxis(ahead * behind, suspect, 0).reshape(len(ROOMS), -1).sum(axis=1)
            found = np.bincount(nights.sights[suspect, hour] // COMPANIES, nights.weight, 9)
            assert found == pytest.approx(exact / exact.sum(), abs=0.03)
