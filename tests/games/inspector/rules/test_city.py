from collections import Counter

import msgspec
import pytest
from msgspec.structs import replace

from parlour.engine.errors import IllegalAction
from parlour.engine.match import Ruling
from parlour.games.inspector.about import ABOUT, Options, instructions
from parlour.games.inspector.game import GAME
from parlour.games.inspector.rules import chart
from parlour.games.inspector.rules.city import BUILDINGS, CORNERS, OUTFITS, START, THINGS, Corner
from parlour.games.inspector.rules.events import Heard
from parlour.games.inspector.rules.goods import Inventory
from parlour.games.inspector.rules.state import Alley, Over, Street
from parlour.games.inspector.rules.view import Here, Lights
from parlour.games.inspector.text.wording import say_corner, say_places
from tests.games.inspector.staging import KIT, at, change, fresh, meeting, on_duty, played, put
from tests.games.inspector.trials import assert_chance, notices, one_west, outcomes, refusal


def test_every_city_has_its_share_of_everything_and_a_station_near_the_middle():
    cities = [fresh(f"city {number}").setup.city for number in range(40)]
    assert len(set(cities)) == len(cities)
    for city in cities:
        assert [len(row) for row in city.buildings + city.things] == [30] * 60
        assert [len(city.all_of(kind)) for kind in BUILDINGS] == [12, 20, 45, 25, 25, 8, 15]
        assert [len(city.all_of(kind)) for kind in THINGS] == [70, 90, 35, 45, 10, 35, 30, 8]
        assert min(map(START.distance, city.all_of("station"))) <= 6
        assert {city.outfit(corner) for corner in city.all_of("seller")} == set(OUTFITS)


def test_you_start_in_the_middle_with_cash_strength_and_food():
    view = fresh().view()
    assert (view.position, view.cash, view.strength) == (Corner(15, 15), 3_000, 100)
    assert (view.inventory, view.card, len(view.at_large)) == (Inventory(food=2), 0, 10)


@pytest.mark.parametrize(
    ("words", "corner"),
    [
        ("north up", (15, 14)),
        ("south down", (15, 16)),
        ("west left", (14, 15)),
        ("east right", (16, 15)),
    ],
)
def test_a_step_moves_one_corner(words, corner):
    assert {played(fresh(), word).view().position for word in words.split()} == {Corner(*corner)}


def test_the_city_has_an_edge():
    match = put(fresh(), Corner(1, 30))
    assert "city ends" in refusal(match, "west")
    assert [near.direction for near in match.view().nearby] == ["north", "east"]


def test_you_see_your_own_corner_and_the_buildings_on_the_next_four():
    match = one_west(at("museum"))
    assert {near.direction: near.building for near in match.view().nearby}["east"] == "museum"
    assert "a museum to the east" in " ".join(say_corner(match.view()))
    assert played(match, "east").view().here.building == "museum"
    at_first = fresh().view().chart
    assert sum(chart.is_seen(at_first, corner) for corner in CORNERS) == 5


def test_the_map_keeps_buildings_seen_and_alleys_passed():
    match = at("alley")
    alley, bank = match.state.position, match.setup.city.all_of("bank")[9]
    put(match, bank.toward("west"))
    places = chart.places(put(match, START).view().chart)
    assert {chart.Place(alley, "alley"), chart.Place(bank, "bank")} <= set(places)
    assert Counter(place.kind for place in places)["alley"] < 4


def test_the_maps_places_are_said_nearest_first():
    match = at("bank")
    said = say_places(match.view(), each=None)
    assert said[0].startswith("Bank at avenue")
    assert said[0].endswith("here.")
    steps = [int(line.split(": ")[1].split()[0]) for line in said if "step" in line]
    assert steps == sorted(steps)


def test_the_trail_keeps_the_colour_that_each_corner_was_walked_in():
    match = played(fresh(), "east", "trail 4", "east", "7")
    assert [colour for _, colour in chart.trail(match.view().chart)] == [1, 4, 7]


def test_the_four_lights():
    assert on_duty().view().lights == Lights(False, False, False, False)
    assert on_duty(strength=25).view().lights.weak
    assert on_duty(inventory=Inventory(drug=1)).view().lights.drugs
    assert meeting(2).view().lights == Lights(False, False, True, False)
    assert meeting(1).view().lights == Lights(False, False, True, True)


def test_you_hear_steps_on_his_corner():
    assert Heard("steps") in one_west(meeting(2)).play("east").events


def test_only_a_step_counts_as_a_move():
    match = played(at("store"), "food", "eat", "switch", "inventory", "hint", "north")
    assert match.view().moves == GAME.turns(match.state, 0) == 1


def test_it_gets_late_at_move_500():
    assert "late" not in notices(played(on_duty(moves=498), "north").state)
    assert "late" in notices(played(on_duty(moves=499), "north").state)


@pytest.mark.parametrize(("moves", "chance"), [(500, 0), (550, 0.05), (600, 0.1), (4_000, 0.1)])
def test_late_muggers_grow_likelier_until_move_600(moves, chance):
    states = outcomes(one_west(at("trash", moves=moves - 1)), "east")
    assert_chance((state.scene == Alley(at_alley=False) for state in states), chance)


def test_after_150_minutes_you_die_with_no_score():
    match, limit = on_duty(clocks=True), 150 * 60_000
    assert GAME.deadline(match.state) == match.view().limit == limit
    with pytest.raises(IllegalAction):
        match.play(Ruling.EXPIRE, now=limit - 1)
    match.play(Ruling.EXPIRE, now=limit)
    assert (match.state.scene, match.outcome().winners) == (Over("time"), ())
    assert match.outcome().scores is GAME.deadline(match.state) is None
    assert GAME.deadline(on_duty().state) is None


def test_wind_and_rain_each_come_one_step_in_a_hundred():
    states = outcomes(one_west(at("trash")), "east", trials=5000)
    assert_chance((state.dust for state in states), 0.01)
    assert_chance((state.rain for state in states), 0.01)
    assert {state.dust for state in states} == {0, 3, 4, 5}
    assert {(state.rain, state.inventory.food) for state in states} == {(False, 4), (True, 2)}


def test_dust_blanks_the_view_and_the_map_until_you_have_walked_on():
    match = change(one_west(at("bank")), dust=2)
    before = match.view().chart.buildings
    view = played(match, "east").view()
    assert (view.dust, view.here, view.chart.buildings) == (True, Here(), before)
    assert not any(near.building for near in view.nearby)
    assert refusal(match, "bank") == refusal(match, "pawn")
    assert "dust-cleared" in notices(played(match, "north").state)


def test_the_state_stays_small_however_long_the_game():
    match = on_duty(inventory=replace(KIT, charge=500), cash=0)
    sizes = []
    for row in range(30):
        put(match, Corner(1, row + 1))
        for _ in range(29):
            change(match, scene=Street(), strength=100).play("east")
        sizes.append(len(msgspec.json.encode(match.state)))
    assert max(sizes) < 2_600


def test_the_instructions_come_at_three_levels():
    texts = [" ".join(p for s in instructions(level) for p in s.paragraphs) for level in (1, 2, 3)]
    assert len(texts[0]) < len(texts[1]) < len(texts[2])
    assert ["row and column" in text for text in texts] == [False, False, True]
    assert (ABOUT.how_to_play, Options().instructions) == (instructions(1), 3)
    assert played(fresh(), "instructions 2").view().instructions == 2
