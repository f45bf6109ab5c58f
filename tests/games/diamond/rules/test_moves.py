import subprocess
import sys

import pytest

from parlour import IllegalAction, InvalidOption, new_match
from parlour.engine.dice import Dice
from parlour.games.diamond.game import GAME
from parlour.games.diamond.rules.answers import CELLS, Cell
from parlour.games.diamond.rules.museum import SUSPECTS
from parlour.games.diamond.rules.state import Mark
from parlour.games.diamond.text.narration import percent, spoken
from tests.games.diamond.cases import accuse_rightly, ask_everything, said, tell
from tests.games.diamond.disguise import disguise


@pytest.fixture
def match():
    return new_match("diamond", "rules")


def test_the_sheet_keeps_every_answer_in_the_order_asked(match):
    match.play("ask troll 20")
    match.play("ask witch 14")
    view = match.view()
    assert [answer.cell for answer in view.sheet.answers] == [Cell("troll", 20), Cell("witch", 14)]
    assert view.last == view.sheet.answer("witch", 14) == match.setup.answer(Cell("witch", 14))
    assert view.ending is None


def test_asking_again_repeats_the_answer_for_free(match):
    first = tell(match, "ask troll 20")
    match.play("ask witch 14")
    assert tell(match, "ask troll 20") == first.replace("says", "repeats")
    assert GAME.turns(match.state, 0) == len(match.view().sheet.answers) == 2
    assert match.view().last.cell == Cell("troll", 20)


def test_the_example_question_is_one_not_yet_asked_while_any_is_left(match):
    match.play(match.choices()[0].example)
    assert match.choices()[0].example == "ask witch 14"
    ask_everything(match)
    for choice in match.choices():
        match.parse(choice.example)


def test_the_right_thieves_and_hour_win(match):
    assert "Case solved" in accuse_rightly(match)
    assert match.outcome().winners == (0,)
    assert match.choices() == ()


def test_a_wrong_hour_or_a_wrong_set_loses(match):
    night = match.setup.night
    innocent = next(suspect for suspect in SUSPECTS if suspect not in night.thieves)
    for thieves, hour, verdict in [
        (night.thieves, 13 if night.hour > 13 else 14, "the wrong hour"),
        ((*night.thieves, innocent), night.hour, "The right hour"),
        ((innocent,), night.hour, "The right hour"),
    ]:
        again = new_match("diamond", "rules")
        assert verdict in tell(again, f"accuse {' '.join(thieves)} {hour}")
        assert again.outcome().winners == ()


def test_there_is_one_accusation_and_it_is_confirmed_first(match):
    question = GAME.confirmation(match.parse("accuse troll witch 17"))
    assert "Accuse the witch and the troll at 17:00?" in question
    assert GAME.confirmation(match.parse("ask witch 17")) is None
    match.play("accuse witch 17")
    with pytest.raises(IllegalAction):
        match.play("accuse troll 17")


def test_the_ending_shows_the_walks_and_every_wrong_part(match):
    match.play("accuse witch 17")
    ending = match.view().ending
    assert ending.walks == match.setup.night.walks
    assert any(slip.room for slip in ending.slips)
    assert any(slip.misplaced for slip in ending.slips)
    for suspect, hour in ((cell.suspect, cell.hour) for cell in CELLS):
        answer, truth = ending.answer(suspect, hour), ending.truth(suspect, hour)
        if slip := ending.slip(suspect, hour):
            moved = {*answer.with_} ^ {*truth.with_} | {*answer.saw} ^ {*truth.saw}
            assert slip.room == (answer.room != truth.room)
            assert moved == {slip.misplaced} - {None}
        assert (slip is None) == (answer == truth)


def test_a_replay_may_show_the_truth_before_the_accusation(match):
    ending = GAME.reveal(match.setup, match.state).ending
    assert (ending.thieves, ending.accused, ending.won) == (match.setup.night.thieves, None, False)


def test_marks_and_notes_are_kept_replaced_and_cleared_without_a_move(match):
    for line in (
        "mark witch 14 true",
        "mark witch 14 lie",
        "mark golem 20 unsure",
        "note t Shifty",
    ):
        match.play(line)
    assert match.view().marks == (Mark("witch", 14, "lie"), Mark("golem", 20, "unsure"))
    assert match.view().notes == ("", "Shifty", "", "", "")
    assert "rub out" in tell(match, "mark witch 14 clear")
    assert "clear your note" in tell(match, "note troll")
    assert match.view().marks == (Mark("golem", 20, "unsure"),)
    assert (match.view().notes, match.move) == (("",) * 5, 0)


def test_an_onlooker_gets_no_pencil_and_no_choices(match):
    events = match.play("mark witch 14 lie").events + match.play("note witch Shifty").events
    assert not any(event.reaches(None) for event in events)
    assert (match.view(None).marks, match.view(None).notes) == ((), ("",) * 5)
    assert match.choices(None) == ()


@pytest.mark.parametrize("seat", [0, None])
def test_a_view_is_the_same_whatever_has_not_been_heard(match, seat):
    for line in ("ask witch 14", "note witch Shifty", "hint"):
        match.play(line)
    setup, state = disguise(match.setup, match.state, seat, Dice("x").stream("disguise"))
    assert setup.night.thieves != match.setup.night.thieves
    assert GAME.view(setup, state, seat) == match.view(seat)


def test_a_rate_above_a_hundred_is_refused():
    with pytest.raises(InvalidOption, match="0 to 100"):
        new_match("diamond", thief_error=101)


def test_a_suspect_speaks_all_four_parts():
    assert spoken(said("witch", 14, 2, True, "troll", "mummy golem")) == (
        "At 14:00 I was in the Portrait Gallery (room 2), with the troll. "
        "I saw the mummy and the golem next door. The diamond was there."
    )
    assert spoken(said("witch", 14, 2), diamond_room=1).endswith(
        "alone. I saw nobody next door. I did not see the diamond."
    )
    assert spoken(said("witch", 14, 2), diamond_room=2).endswith("The diamond was gone.")


def test_long_and_short_odds_are_not_rounded_to_certainty():
    assert list(map(percent, (0, 1e-20, 0.5, 0.998, 1))) == [
        "0%",
        "under 1%",
        "50%",
        "over 99%",
        "100%",
    ]


def test_the_box_explains_the_game_and_credits_its_author():
    assert GAME.about.how_to_play
    assert any("Fabián Arias" in line for line in GAME.about.credits)


def test_loading_the_rules_does_not_load_numpy():
    code = "import sys, parlour.games.diamond.game; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
