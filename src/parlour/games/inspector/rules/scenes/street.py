"""The street: walking, and the words that each corner offers."""

from collections.abc import Callable
from functools import cache, partial

from msgspec.structs import replace

from parlour.engine.choices import Choice
from parlour.games.inspector.rules import locator, tuning
from parlour.games.inspector.rules.actions import BuyFood, Do, Go, Move, Ride, StreetWord, Switch
from parlour.games.inspector.rules.buttons import button
from parlour.games.inspector.rules.city import DIRECTIONS, Building, Thing
from parlour.games.inspector.rules.events import Told, Traded
from parlour.games.inspector.rules.goods import Item, Lot, dollars, say_lot
from parlour.games.inspector.rules.moment import Moment, brief, refuse_if, tire
from parlour.games.inspector.rules.obstacles import (
    HARDWARE_WORDS,
    NEEDS,
    obstacle,
    obstacle_to_food,
)
from parlour.games.inspector.rules.scenes import (
    alley,
    arrest,
    bank,
    bar,
    beggar,
    bomb,
    cab,
    gallery,
    pawn,
    station,
    walking,
)
from parlour.games.inspector.rules.state import State
from parlour.games.inspector.rules.view import View
from parlour.games.inspector.rules.viewing import view_of

_STEPS = {direction: button(direction, direction.capitalize()) for direction in DIRECTIONS}


def act(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Go(direction):
            return walking.step(state, direction, moment)
        case Switch(on):
            return locator.switch(state, on, moment)
        case BuyFood(count):
            refuse_if(obstacle_to_food(view_of(moment.setup, state), count))
            return _buy(state, Lot("food", count), count * tuning.FOOD_PRICE, moment)
        case Ride(to):
            refuse_if(obstacle(view_of(moment.setup, state), "cab"))
            return cab.ride(state, to, moment)
        case Do(said):
            for word, (rule, _) in _WORDS.items():
                if word == said:
                    refuse_if(obstacle(view_of(moment.setup, state), word))
                    return rule(state, moment)
    return None


def choices(view: View) -> list[Choice]:
    found = [_STEPS[near.direction] for near in view.nearby]
    if view.here.building == "store" and not obstacle_to_food(view, 1):
        found.append(button("food", f"Food {dollars(tuning.FOOD_PRICE)}"))
    for word, choice in _words_beside(view.here.building, view.here.thing):
        if not obstacle(view, word):
            found.append(choice)
    if view.locator.on or (view.locator.charges and view.at_large):
        found.append(button("switch", "Locator off" if view.locator.on else "Locator on"))
    return found


@cache
def _words_beside(
    building: Building | None, thing: Thing | None
) -> tuple[tuple[StreetWord, Choice], ...]:
    """The words that need nothing more than is on a corner, each with its button."""
    return tuple(
        (word, button(word, label))
        for word, (_, label) in _WORDS.items()
        if NEEDS.get(word) in (None, building, thing)
    )


def _buy(state: State, lot: Lot, price: int, moment: Moment) -> State:
    moment.events.append(Traded("buy", lot, price))
    inventory = state.inventory.plus(lot.item, lot.count)
    return replace(state, cash=state.cash - price, inventory=inventory)


def _buy_hardware(item: Item, state: State, moment: Moment) -> State:
    count, price = tuning.HARDWARE[item]
    return _buy(state, Lot(item, count), price, moment)


def _buy_drugs(state: State, moment: Moment) -> State:
    if moment.setup.city.outfit(state.position) != moment.setup.dealer:
        moment.notice("seller-refused")
        return state
    return _buy(state, Lot("drug", 1), tuning.DRUG_PRICE, moment)


def _eat(state: State, moment: Moment) -> State:
    state = replace(state, inventory=state.inventory.plus("food", -1))
    if state.strength >= tuning.FULL:
        moment.notice("threw-up", state.strength - tuning.SICKNESS)
        return tire(state, tuning.SICKNESS, moment)
    moment.notice("ate", state.strength + tuning.MEAL)
    return replace(state, strength=state.strength + tuning.MEAL)


def _ask(state: State, moment: Moment) -> State:
    return brief(state, Told("passcode", passcode=moment.setup.passcode), moment)


def _call(state: State, moment: Moment) -> State:
    if state.has_won_fight:
        return alley.take_loot(state, moment)
    moment.notice("criminal-taken", tuning.CRIMINAL_REWARD)
    cleared = (*state.cleared, state.position)
    return replace(state, cash=state.cash + tuning.CRIMINAL_REWARD, cleared=cleared)


Rule = Callable[[State, Moment], State]


def _hardware(word: str) -> tuple[Rule, str]:
    item = HARDWARE_WORDS[word]
    count, price = tuning.HARDWARE[item]
    return partial(_buy_hardware, item), f"{say_lot(Lot(item, count))} {dollars(price)}"


_WORDS: dict[StreetWord, tuple[Rule, str]] = {
    "arrest": (arrest.enter, "Arrest"),
    "report": (station.report, "Report"),
    "end": (station.finish, "End the game"),
    "bank": (bank.enter, "Bank"),
    "pawn": (pawn.enter, "Pawn shop"),
    "mus": (gallery.enter, f"Museum {dollars(tuning.MUSEUM_TICKET)}"),
    "bar": (bar.enter, "Bar"),
    "locator": _hardware("locator"),
    "gun": _hardware("gun"),
    "bullet": _hardware("bullet"),
    "call": (_call, "Call police"),
    "give": (beggar.give, "Give food"),
    "ask": (_ask, "Ask friend"),
    "buy": (_buy_drugs, f"Buy {dollars(tuning.DRUG_PRICE)}"),
    "dig": (bomb.dig, "Dig"),
    "cab": (cab.enter, f"Cab {dollars(tuning.CAB_FARE)}"),
    "eat": (_eat, "Eat"),
}
