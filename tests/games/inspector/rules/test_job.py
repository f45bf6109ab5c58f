import pytest
from msgspec.structs import replace

from parlour.engine.game import Outcome
from parlour.games.inspector.game import GAME
from parlour.games.inspector.rules.city import START, Corner
from parlour.games.inspector.rules.faces import FEATURES, say_face
from parlour.games.inspector.rules.goods import Inventory
from parlour.games.inspector.rules.state import Arrest, Lock
from tests.games.inspector.staging import (
    ALL_CAUGHT,
    KIT,
    SCENES,
    at,
    change,
    fresh,
    meeting,
    on_duty,
    played,
)
from tests.games.inspector.trials import assert_chance, notices, one_west, outcomes, refusal


def tracking(corner, is_reversed=False):
    return on_duty(wanted=(corner, *ALL_CAUGHT[1:]), lock=Lock(True, 1, is_reversed))


def test_the_assignment_describes_grinbow_and_gives_the_passcode_and_two_handcuffs():
    match = SCENES["briefing"]()
    scene = match.view().scene
    assert (scene.face, scene.passcode) == (match.setup.grinbow, match.setup.passcode)
    assert match.view().inventory.handcuffs == 2
    assert "ok" in refusal(match, "north")
    assert played(match, "ok", "report").view().scene.name == "station"


def test_there_is_no_arrest_before_the_assignment_or_without_handcuffs_or_without_him():
    assert "reported" in refusal(meeting(2, has_reported=False), "arrest")
    assert "no handcuffs" in refusal(meeting(2, inventory=Inventory()), "arrest")
    assert "None of the ten" in refusal(on_duty(), "arrest")
    assert "CALL" in refusal(at("criminal"), "arrest")


def test_any_of_the_ten_can_be_arrested_whoever_the_locator_is_on():
    assert played(meeting(7), "switch", "arrest").view().scene.number == 7


def test_the_locator_takes_a_charge_to_switch_on_and_one_a_step_while_on():
    match = played(on_duty(), "l", "north", "south", "l", "north")
    assert match.view().locator.charges == KIT.charge - 3


def test_a_flat_locator_goes_dark_and_cannot_be_switched_on():
    match = played(on_duty(inventory=Inventory(charge=2)), "switch", "north")
    assert match.view().locator.on
    assert "locator-flat" in notices(played(match, "south").state)
    assert "no charge" in refusal(match, "switch")


def test_each_switching_on_locks_on_to_the_next_man_at_large():
    match = on_duty(wanted=(None, Corner(1, 1), None, Corner(2, 2), *ALL_CAUGHT[5:], Corner(3, 3)))
    numbers = []
    for _ in range(4):
        numbers.append(played(match, "switch on").view().locator.number)
        match.play("locator off")
    assert numbers == [2, 4, 10, 2]


@pytest.mark.parametrize(
    ("corner", "bearing", "compass"),
    [
        (Corner(15, 1), 0, "north"),
        (Corner(16, 15), 90, "east"),
        (Corner(10, 20), 225, "south-west"),
        (Corner(16, 13), 26.57, "north-north-east"),
        (Corner(14, 1), 355.91, "north"),
    ],
)
def test_the_needle_gives_his_exact_bearing(corner, bearing, compass):
    locator = tracking(corner).view().locator
    assert (locator.bearing, locator.compass, locator.on_his_corner) == (bearing, compass, False)


def test_the_needle_gives_no_distance():
    assert tracking(Corner(16, 13)).view() == tracking(Corner(20, 5)).view()


def test_two_locks_in_a_hundred_point_the_opposite_way():
    assert tracking(Corner(20, 15), is_reversed=True).view().locator.compass == "west"
    assert_chance((s.lock.is_reversed for s in outcomes(on_duty(), "switch", trials=6000)), 0.02)


def test_the_locators_face_changes_on_his_corner():
    locator = tracking(START).view().locator
    assert (locator.on_his_corner, locator.bearing) == (True, None)


def test_only_the_man_on_the_needle_moves_and_on_four_steps_in_ten():
    match = played(on_duty(), "switch")
    first, *others = match.state.wanted
    states = outcomes(match, "north")
    assert_chance((state.wanted[0] != first for state in states), 0.4)
    assert {state.wanted[0] for state in states} == {first, *map(first.toward, first.exits)}
    assert all(list(state.wanted[1:]) == others for state in states)
    assert {state.wanted[0] for state in outcomes(on_duty(), "north", trials=50)} == {first}


def test_he_never_leaves_the_city():
    states = outcomes(tracking(Corner(1, 1)), "north", trials=100)
    assert all(state.wanted[0].is_in_city for state in states)


def test_reporting_gives_back_as_many_handcuffs_as_fit():
    match = played(at("station", handcuffs_owed=4), "report")
    assert (match.view().inventory.handcuffs, match.view().handcuffs_owed) == (5, 1)


def test_pawn_shops_take_your_own_handcuffs_but_not_the_issued_two():
    match = played(at("pawn", inventory=Inventory(handcuffs=3)), "pawn", "sell handcuffs all")
    assert match.view().inventory.handcuffs == 2
    assert "police issued" in refusal(match, "sell handcuffs")
    assert played(change(match, handcuffs_owed=1), "sell cuffs all").state.inventory.handcuffs == 1


def test_grinbow_is_described_once_more_at_his_arrest():
    match = played(meeting(1), "arrest")
    assert match.view().scene.face == match.setup.grinbow
    played(match, "ok", "leave")
    change(match, position=match.state.wanted[0]).play("arrest")
    assert isinstance(match.state.scene, Arrest)


@pytest.mark.parametrize(("offset", "pay"), [(0, 10_000), (1, 0)])
def test_the_line_up_allows_one_pick(offset, pay):
    match = SCENES["station"]()
    line_up, cash = match.view().scene.line_up, match.state.cash
    assert "1 to 6" in refusal(match, "pick 7")
    match.play(f"pick {(line_up.index(match.setup.grinbow) + offset) % 6 + 1}")
    assert match.state.cash == cash + pay
    assert "one pick" in refusal(match, "pick 1")
    assert played(match, "leave", "report").view().scene.line_up == ()


def test_there_is_no_line_up_while_grinbow_is_at_large():
    assert "until you have arrested" in refusal(played(at("station"), "report"), "pick 1")


def test_a_line_up_is_of_near_alikes_who_differ_in_words_too():
    setups = [fresh(f"city {number}").setup for number in range(40)]
    for setup in setups:
        assert len({say_face(face) for face in setup.line_up}) == 6
        for face in setup.line_up:
            assert sum(getattr(face, f) != getattr(setup.grinbow, f) for f in FEATURES) <= 2
    assert {setup.line_up.index(setup.grinbow) for setup in setups} == set(range(6))


def test_the_game_ends_at_a_station_with_all_ten_caught_and_scores_cash_alone():
    assert "still to catch" in refusal(at("station"), "end")
    assert "no police station" in refusal(one_west(at("station", wanted=ALL_CAUGHT)), "e")
    rich = {"wanted": ALL_CAUGHT, "card": 10**9, "inventory": replace(KIT, jewel=5)}
    for lines in (["end"], ["report", "e"]):
        match = played(at("station", **rich), *lines)
        assert match.outcome() == Outcome((0,), (12_000,))
    assert "did not count" in " ".join(GAME.review(match.view()).sentences)
    assert GAME.review(on_duty().view()) is None
