import pytest
from msgspec.structs import replace

from parlour.engine.game import Outcome
from parlour.engine.match import Ruling
from parlour.games.inspector.game import GAME
from parlour.games.inspector.rules.events import Found
from parlour.games.inspector.rules.goods import ITEMS, Inventory, Lot
from parlour.games.inspector.rules.state import CARD_UNITS, Alley, Beggar, Bomb, Street
from tests.games.inspector.staging import KIT, at, change, fork, on_duty, played
from tests.games.inspector.trials import assert_chance, notices, one_west, outcomes, refusal

LOADED = replace(KIT, drug=2)
ROBBED = replace(KIT, jewel=0)
FULL = Inventory(jewel=5, drug=5, charge=500, phaser=5, bullet=50, handcuffs=5, food=10)
SAVINGS = 700 * CARD_UNITS


def mugged(**fields):
    return at("alley", **{"scene": Alley(True), "inventory": LOADED, "card": SAVINGS} | fields)


def finds(states):
    return [event for state in states for event in state.last if isinstance(event, Found)]


def test_food_costs_25_dollars_and_ten_portions_fit():
    match = played(at("store"), "food", "food 5")
    assert (match.state.cash, match.state.inventory.food) == (12_000 - 150, 10)
    assert "no room" in refusal(match, "food")


@pytest.mark.parametrize(("before", "after"), [(10, 35), (139, 164), (140, 110)])
def test_eating_adds_strength_unless_you_are_full(before, after):
    state = played(on_duty(strength=before), "eat").state
    assert (state.strength, state.inventory.food) == (after, KIT.food - 1)


def test_you_cannot_eat_or_give_what_you_do_not_have():
    for word in ("eat", "give"):
        assert "no food" in refusal(at("beggar", inventory=Inventory()), word)


def test_strength_falls_every_second_step_and_at_nothing_you_are_wounded():
    match = on_duty(strength=2)
    assert [played(match, way).state.strength for way in ("north", "south") * 2] == [2, 1, 1, 0]
    assert match.state.scene == Beggar("hunger")


def test_a_fed_beggar_tells_the_password():
    match = played(at("beggar"), "give")
    assert (match.view().scene.password, match.state.inventory.food) == (match.state.password, 3)


def test_passing_a_beggar_changes_the_password_one_time_in_ten_unannounced():
    match = one_west(at("beggar"))
    states = outcomes(match, "east")
    assert_chance((state.password != match.state.password for state in states), 0.1)
    calm = [state for state in states if not (state.dust or state.rain)]
    assert len({GAME.view(match.setup, state, 0) for state in calm}) == 1


@pytest.mark.parametrize(("before", "after"), [(0, 50), (120, 120)])
def test_the_right_password_heals_you_and_then_changes(before, after):
    match = on_duty(scene=Beggar("blast"), strength=before)
    password = match.state.password
    state = played(match, password.upper()).state
    assert (state.scene, state.strength) == (Street(), after)
    assert state.password != password


def test_the_wrong_password_ends_the_game_with_no_score():
    match = on_duty(scene=Beggar("blast"))
    assert "password" in refusal(match, "north")
    assert played(match, "say sesame").outcome() == Outcome(())


@pytest.mark.parametrize(("digs", "chance"), [(0, 3 / 8), (20, 3 / 16), (180, 3 / 80)])
def test_finds_grow_scarcer_with_digging_but_bombs_do_not(digs, chance):
    states = outcomes(at("trash", digs=digs), "dig")
    assert_chance((isinstance(state.scene, Bomb) for state in states), 1 / 8)
    assert_chance((finds([state]) for state in states), chance)
    assert {(state.strength, state.digs) for state in states} == {(98, digs + 1)}


def test_the_trash_holds_every_kind_of_item_but_few_jewels():
    items = [find.taken[0].item for find in finds(outcomes(at("trash"), "dig"))]
    assert set(items) == set(ITEMS)
    assert_chance((item == "jewel" for item in items), 1 / 20)


def test_what_does_not_fit_is_not_taken():
    states = outcomes(at("trash", inventory=replace(FULL, charge=490)), "dig", trials=200)
    assert {state.inventory for state in states} == {replace(FULL, charge=490), FULL}
    assert Found("trash", 0, (Lot("charge", 10),), (Lot("charge", 40),)) in finds(states)


def test_digging_with_your_last_strength_wounds_you():
    assert played(at("trash", strength=2), "dig").state.scene == Beggar("hunger")


def test_a_right_digit_shows_and_a_wrong_one_starts_you_again():
    match = played(on_duty(scene=Bomb("4071", None)), "9", "4", "0", "5")
    scene = match.view().scene
    assert (scene.window, scene.typed, scene.ruled_out, scene.wrong_left) == ("40", 0, "5", 28)
    assert played(match, "7").view().scene.window == "40"
    assert played(match, "code 40", "7 1").state.scene == Street()


def test_several_digits_stop_at_the_first_wrong_one():
    match = played(on_duty(scene=Bomb("4071", None)), "4540")
    assert match.state.scene == Bomb("4071", None, found=1, wrong=1, ruled_out="5")
    assert "only 4 digits" in refusal(match, "40710")
    assert "ticking" in refusal(match, "leave")


def test_with_clocks_off_a_bomb_stands_thirty_wrong_digits():
    match = played(on_duty(scene=Bomb("4071", None)), *"9" * 30)
    assert played(fork(match), "4071").state.scene == Street()
    assert played(match, "9").state.scene == Beggar("blast")


def test_with_clocks_on_a_bomb_gives_45_seconds():
    match = at("trash", clocks=True)
    while not isinstance(match.state.scene, Bomb):
        match.play("dig", now=1_000)
    played(match, *("0" if match.state.scene.code[0] != "0" else "1") * 40)
    assert GAME.deadline(match.state) == match.view().scene.deadline == 46_000
    match.play(Ruling.EXPIRE, now=46_000)
    assert (match.state.scene, GAME.deadline(match.state)) == (Beggar("blast"), match.state.limit)


@pytest.mark.parametrize(
    ("cash", "jewels", "chance"), [(0, 0, 0.05), (20_000, 0, 0.25), (0, 4, 0.12), (90_000, 0, 0.6)]
)
def test_the_more_you_carry_the_likelier_an_attack_at_an_alley(cash, jewels, chance):
    match = one_west(at("alley", cash=cash, inventory=Inventory(jewel=jewels), card=10**10))
    assert_chance((state.scene == Alley(True) for state in outcomes(match, "east")), chance)


@pytest.mark.parametrize("strength", [40, 120])
def test_running_takes_strength_and_if_caught_you_keep_only_the_card(strength):
    states = outcomes(mugged(strength=strength), "run")
    assert_chance((state.cash for state in states), strength / 160)
    assert {(s.scene, s.cash, s.inventory, s.card, s.has_won_fight) for s in states} == {
        (Street(), 12_000, LOADED, SAVINGS, False),
        (Street(), 0, ROBBED, SAVINGS, False),
    }


@pytest.mark.parametrize("strength", [40, 160])
def test_karate_takes_strength_and_losing_wounds_and_robs_you(strength):
    states = outcomes(mugged(strength=strength), "karate")
    assert_chance((state.has_won_fight for state in states), strength / 200)
    lost = {(s.scene, s.cash, s.inventory, s.card) for s in states if not s.has_won_fight}
    assert lost == {(Beggar("fight"), 0, ROBBED, SAVINGS)}


def test_a_phaser_wins_nine_times_in_ten_and_losing_costs_the_card_too():
    states = outcomes(mugged(), "phaser")
    assert_chance((state.has_won_fight for state in states), 0.9)
    assert {(s.scene, s.cash, s.card) for s in states if not s.has_won_fight} == {
        (Beggar("fight"), 0, None)
    }
    assert {state.inventory.bullet for state in states} == {KIT.bullet - 1}
    assert "takes a phaser" in refusal(mugged(inventory=Inventory(phaser=1)), "phaser")


def test_handing_over_loses_cash_jewels_and_drugs():
    state = played(mugged(), "hand over").state
    assert (state.scene, state.cash, state.inventory, state.card) == (Street(), 0, ROBBED, SAVINGS)


def test_calling_after_a_won_fight_gives_his_loot_once_drugs_included():
    match = at("alley", has_won_fight=True)
    loot = finds(outcomes(match, "call", trials=400))
    assert 1_900 < max(find.cash for find in loot) <= 2_000
    assert {len(find.taken) for find in loot} == {0, 1, 2}
    assert any(lot.item == "drug" for find in loot for lot in find.taken)
    assert "nobody here" in refusal(played(match, "call"), "call")
    assert not played(change(match, has_won_fight=True), "north").state.has_won_fight


def test_calling_has_a_minor_criminal_taken_away_for_250_dollars():
    match = played(at("criminal"), "call")
    assert (match.state.cash, notices(match.state)) == (12_250, ["criminal-taken"])
    assert match.view().here.thing is None
    assert "nobody here" in refusal(match, "call")
