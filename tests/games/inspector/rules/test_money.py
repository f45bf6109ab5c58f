import pytest
from msgspec.structs import replace

from parlour.games.inspector.rules.city import Corner
from parlour.games.inspector.rules.events import Heard
from parlour.games.inspector.rules.goods import Inventory
from parlour.games.inspector.rules.paintings import details_of, say_painting
from parlour.games.inspector.rules.scenes.bribe import BAN
from parlour.games.inspector.rules.state import CARD_UNITS, Bribe, Over, Street
from tests.games.inspector.staging import (
    ALL_CAUGHT,
    KIT,
    SCENES,
    at,
    change,
    corners,
    fork,
    fresh,
    on_duty,
    played,
    put,
)
from tests.games.inspector.trials import assert_chance, notices, one_west, outcomes, refusal


def test_a_bank_moves_money_to_the_card_and_back_for_the_passcode():
    match = played(at("bank"), "bank", "deposit $5,000", f"withdraw 1000 {fresh().setup.passcode}")
    assert (match.view().cash, match.view().card) == (8_000, 4_000)
    assert "only $8,000" in refusal(match, "deposit 8001")
    assert "only $4,000" in refusal(match, "withdraw 4001 000")
    assert played(match, "deposit all").view().card == 12_000


def test_three_wrong_passcodes_shut_the_till_until_you_have_walked():
    match = played(SCENES["bank"](), *["withdraw all 000"] * 3)
    right = f"withdraw all {match.setup.passcode}"
    assert match.view().card == 5_000
    assert "no more guesses" in refusal(played(match, "leave", "bank"), right)
    played(match, "leave", "north", "south", "bank", right)
    assert match.view().card == 0


@pytest.mark.parametrize(("moves", "balance"), [(0, 20_010), (999, 20_010), (1_000, 20_000)])
def test_the_card_earns_interest_on_each_of_the_first_thousand_steps(moves, balance):
    assert played(on_duty(card=20_000 * CARD_UNITS, moves=moves), "north").view().card == balance


def test_a_small_balance_earns_interest_too():
    match = on_duty(card=100 * CARD_UNITS)
    for way in ("north", "south") * 10:
        change(match, scene=Street()).play(way)
    assert match.view().card == 101


def test_a_bank_replaces_a_lost_card_with_an_empty_one():
    match = played(at("bank", card=None), "bank")
    assert (match.view().card, notices(match.state)[-1]) == (0, "new-card")


def test_an_old_friend_tells_the_passcode():
    assert played(at("friend"), "ask").view().scene.passcode == fresh().setup.passcode


@pytest.mark.parametrize("lines", [["cab 12 7"], ["cab", "cab 12, 7"]])
def test_a_cab_goes_anywhere_for_100_dollars_and_is_no_step(lines):
    match = played(at("cab", card=20_000 * CARD_UNITS), "switch")
    before, view = match.view(), played(match, *lines).view()
    assert (view.position, view.cash, view.scene.name) == (Corner(12, 7), 11_900, "street")
    assert (view.moves, view.card, view.inventory) == (0, 20_000, before.inventory)


def test_a_cab_wants_its_fare_and_somewhere_else_to_go():
    match = at("cab")
    assert "already" in refusal(match, f"cab {match.state.position.x} {match.state.position.y}")
    assert played(match, "cab", "leave").state.cash == 12_000
    assert "$100" in refusal(at("cab", cash=99), "cab 12 7")


@pytest.mark.parametrize(
    ("word", "bought", "price"),
    [
        ("locator", Inventory(charge=100), 2_500),
        ("gun", Inventory(phaser=1), 1_500),
        ("bullet", Inventory(bullet=10), 1_000),
    ],
)
def test_a_hardware_store_sells_only_while_one_of_the_ten_is_at_large(word, bought, price):
    state = played(at("hardware", inventory=Inventory(), cash=price), word).state
    assert (state.inventory, state.cash) == (bought, 0)
    assert "all ten are caught" in refusal(at("hardware", wanted=ALL_CAUGHT), word)
    assert "You need" in refusal(at("hardware", cash=price - 1), word)
    full = Inventory(charge=401, phaser=5, bullet=41)
    assert "no room" in refusal(at("hardware", inventory=full), word)


def test_pawn_prices_are_drawn_anew_over_their_whole_range():
    drawn = zip(*(state.scene.prices for state in outcomes(at("pawn"), "pawn")), strict=True)
    ranges = [(1_000, 6_000), (1_000, 6_000), (20, 60), (500, 3_000), (20, 220), (500, 2_000)]
    for prices, (low, high) in zip(drawn, ranges, strict=True):
        assert low <= min(prices) <= low * 1.05
        assert high * 0.98 <= max(prices) <= high


def test_a_pawn_shop_buys_at_half_its_price():
    match = SCENES["pawn"]()
    price = match.view().scene.wares[0].price
    assert played(match, "buy 2 jewels").state.cash == 12_000 - 2 * price
    assert played(match, "sell jewel 2").state.cash == 12_000 - price
    assert "only 1 jewel" in refusal(match, "sell jewel 2")
    assert "no room" in refusal(match, "buy jewel 5")
    assert "You have no" in refusal(match, "sell drugs")
    assert "You need" in refusal(change(match, cash=19), "buy charge all")


def test_a_pawn_shop_lets_you_in_three_times_but_never_twice_running():
    match = on_duty()
    first, second = corners(match, "pawn")[:2]
    for shop in (first, second) * 2:
        assert "Visit another" in refusal(played(put(match, shop), "pawn", "leave"), "pawn")
    for shop in (first, second):
        played(put(match, shop), "pawn", "leave")
    assert "3 times" in refusal(put(match, first), "pawn")


def test_only_sellers_in_one_outfit_sell_drugs():
    match = on_duty()
    for corner, outfit in match.setup.city.sellers:
        state = played(put(fork(match), corner), "buy").state
        deals = outfit == match.setup.dealer
        assert (state.inventory.drug, state.cash) == ((1, 11_500) if deals else (0, 12_000))


def test_with_drugs_police_cars_are_loud_and_catch_you_one_time_in_ten():
    states = outcomes(one_west(at("police", inventory=Inventory(drug=1))), "east")
    assert_chance((state.scene == Bribe() for state in states), 0.1)
    assert all({Heard("siren"), Heard("dog")} <= set(state.last) for state in states)
    clean = outcomes(one_west(at("police")), "east", trials=100)
    assert not any(state.scene != Street() or Heard("dog") in state.last for state in clean)


@pytest.mark.parametrize("offer", [1_000, 6_000, 10_000])
def test_a_bribe_works_in_proportion_to_its_size(offer):
    states = outcomes(SCENES["bribe"](), f"bribe {offer}")
    assert_chance((state.scene == Street() for state in states), offer / 10_000)
    free = {(s.cash, s.inventory) for s in states if s.scene != Over("banned")}
    assert free == {(12_000 - offer, replace(KIT, drug=0))}


def test_a_bribe_is_in_cash_and_within_limits():
    match = change(SCENES["bribe"](), cash=999, card=10**10)
    assert "from $1,000 to $10,000" in refusal(match, "bribe 999")
    assert "from $1,000 to $10,000" in refusal(match, "bribe 10001")
    assert "in cash" in refusal(match, "bribe 1000")
    assert [choice.verb for choice in match.choices() if choice.kind == "move"] == ["refuse"]


def test_no_bribe_or_a_refused_one_bans_the_name():
    assert SCENES["bribe"]().play("refuse").effects == (BAN,)
    tries = {fork(SCENES["bribe"](), luck).play("bribe 5000").effects for luck in range(12)}
    assert tries == {(), (BAN,)}


def test_the_first_museum_shows_the_painting_which_hangs_in_another():
    match = at("museum")
    elsewhere = set(match.setup.city.all_of("museum")) - {match.state.position}
    assert {state.hanging[0] for state in outcomes(match, "mus", trials=100)} == elsewhere
    view = played(match, "mus").view()
    assert (view.scene.painting, view.cash) == (match.setup.stolen, 11_500)
    assert "$500" in refusal(at("museum", cash=499), "mus")


def test_each_museum_keeps_four_paintings_and_only_one_anywhere_is_the_stolen_one():
    match = played(at("museum"), "mus", "ok")
    stolen, hung = details_of(match.setup.stolen), []
    for museum in match.setup.city.all_of("museum"):
        wall = played(put(match, museum), "mus").view().scene.paintings
        assert played(match, "leave", "mus").view().scene.paintings == wall
        assert len({say_painting(painting) for painting in wall}) == 4
        gaps = [sum(map(str.__ne__, details_of(painting), stolen)) for painting in wall]
        assert 1 in gaps
        hung += gaps
        match.play("leave")
    assert hung.count(0) == 1


def test_the_right_pick_pays_25000_dollars_and_closes_every_museum():
    match = SCENES["gallery"]()
    cash, wall = match.state.cash, match.view().scene.paintings
    assert "1 to 4" in refusal(match, "pick 5")
    assert played(match, str(wall.index(match.setup.stolen) + 1)).state.cash == cash + 25_000
    assert "closed" in refusal(put(match, corners(match, "museum")[0]), "mus")


@pytest.mark.parametrize(("cash", "left"), [(4_000, 1_500), (900, 0)])
def test_a_wrong_pick_is_fined_and_bars_you_even_from_the_right_museum(cash, left):
    match = change(SCENES["gallery"](), cash=cash)
    match.play(f"pick {(match.state.hanging[1] + 1) % 4 + 1}")
    assert match.state.cash == left
    assert "barred" in refusal(match, "mus")


@pytest.mark.parametrize(
    ("bet", "times"), [("circle 3", 6), ("track 6", 6), ("track odd", 2), ("track even", 2)]
)
def test_the_bars_games_are_fair(bet, times):
    states = outcomes(played(at("bar"), "bar"), f"{bet} 100")
    assert_chance((state.cash > 12_000 for state in states), 1 / times)
    assert {state.cash for state in states} == {11_900, 11_900 + 100 * times}
    assert {state.scene.last.order[0] for state in states} == {1, 2, 3, 4, 5, 6}


def test_a_bet_is_from_one_dollar_to_all_your_cash():
    match = played(at("bar"), "bar")
    assert "you have $12,000" in refusal(match, "circle 1 12001")
    assert played(fork(match), "circle 1 1").view().scene.last.stake == 1
    assert played(match, "track odd all").view().scene.last.stake == 12_000
    assert "no cash" in refusal(change(match, cash=0), "track odd all")
