import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from parlour.games.diamond.rules.answers import CELLS
from parlour.games.diamond.rules.odds.exact import ImpossibleSheet, chance_of, odds
from parlour.games.diamond.text.sheet import read_sheet
from tests.games.diamond.cases import any_case, said, sheet_of, some_of
from tests.games.diamond.reference import by_solution, reference_odds

SAMPLES = json.loads(Path(__file__).with_name("odds-samples.json").read_bytes())


def assert_agree(found, expected):
    """The same solutions, each to nine digits however small it is."""
    assert by_solution(found) == pytest.approx(expected, rel=1e-9, abs=0)


@pytest.mark.parametrize("sample", SAMPLES)
def test_the_odds_agree_with_the_samples(sample):
    found = odds(read_sheet(json.dumps(sample["sheet"]).encode()))
    assert_agree(
        found, {(tuple(o["thieves"]), o["hour"]): o["probability"] for o in sample["odds"]}
    )
    in_order = [o["probability"] for o in sample["odds"]]
    assert [solution.probability for solution in found] == pytest.approx(in_order, abs=1e-9)


@pytest.mark.parametrize(
    ("innocent", "thief", "answers"),
    [(5, 50, 1), (5, 50, 3), (5, 50, 7), (100, 100, 5), (100, 0, 6), (0, 35, 4), (99, 1, 30)],
)
def test_the_odds_agree_with_the_plain_pass(innocent, thief, answers):
    sheet = some_of(any_case(answers, innocent, thief), answers, seed=answers)
    assert_agree(odds(sheet), reference_odds(sheet))


def test_sixty_unlikely_answers_do_not_underflow():
    sheet = replace(any_case("liars", 100, 100).sheet(), innocent_error=1, thief_error=1)
    assert_agree(odds(sheet), reference_odds(sheet))


def test_the_order_of_the_answers_does_not_matter():
    sheet = some_of(any_case("order"), 12)
    assert_agree(odds(replace(sheet, answers=sheet.answers[::-1])), by_solution(odds(sheet)))


def test_equal_odds_are_listed_in_a_fixed_order():
    first_five = [solution.thieves for solution in odds(sheet_of(room=2))[:5]]
    assert first_five == [("witch",), ("troll",), ("vampire",), ("mummy",), ("golem",)]


def test_all_the_answers_always_give_the_hour():
    for case in map(any_case, range(10)):
        solutions = odds(case.sheet(CELLS))
        assert {solution.hour for solution in solutions} == {case.night.hour}
        assert chance_of(case.night.thieves, case.night.hour, solutions) > 0


@pytest.mark.parametrize(
    ("sheet", "flaw"),
    [
        (sheet_of(said("witch", 14, 1, diamond=True)), "saw the diamond in room 1 at 14:00"),
        (sheet_of(said("witch", 13, 5)), "already gone at 13:00"),
        (sheet_of(said("witch", 15, 5), said("troll", 18, 5, True)), "gone at 15:00, yet seen"),
        (sheet_of(said("witch", 14, 5, True), said("witch", 15, 5, True)), "no walks"),
        (sheet_of(said("witch", 14, 1), said("witch", 15, 9), innocent=0, thief=0), "no walks"),
    ],
)
def test_a_sheet_that_no_case_could_produce_is_refused(sheet, flaw):
    with pytest.raises(ImpossibleSheet, match=f"No case could produce this sheet: .*{flaw}"):
        odds(sheet)
