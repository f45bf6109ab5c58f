"""A pawn shop, with new prices at every visit."""

from msgspec.structs import replace

from parlour.engine.choices import Choice, Field
from parlour.engine.errors import IllegalAction
from parlour.games.inspector.rules.actions import Do, Move, Trade
from parlour.games.inspector.rules.buttons import LEAVE, form
from parlour.games.inspector.rules.events import Traded
from parlour.games.inspector.rules.goods import NAMES, PAWNABLE, Lot, no_room, say_lot, too_dear
from parlour.games.inspector.rules.moment import Moment, leave, refuse_if
from parlour.games.inspector.rules.scene_views import PawnView, Ware
from parlour.games.inspector.rules.state import Pawn, State
from parlour.games.inspector.rules.tuning import PAWN_PRICES
from parlour.games.inspector.rules.view import View
from parlour.games.inspector.rules.viewing import wares_of


def enter(state: State, moment: Moment) -> State:
    dice, visits = moment.dice("pawn"), dict(state.pawn_visits)
    ranges = (PAWN_PRICES[item] for item in PAWNABLE)
    prices = tuple(dice.pick(range(low, high + 1, step)) for low, high, step in ranges)
    visits[state.position] = visits.pop(state.position, 0) + 1
    moment.notice("entered-pawn")
    return replace(state, scene=Pawn(prices), pawn_visits=tuple(visits.items()))


def act(state: State, move: Move, moment: Moment) -> State | None:
    assert isinstance(state.scene, Pawn)
    match move:
        case Do("leave" | "ok"):
            return leave(state, moment)
        case Do("buy"):
            raise IllegalAction("Say what to buy, like this: buy jewel 2")
        case Trade(verb, item, count):
            ware = wares_of(state, state.scene)[PAWNABLE.index(item)]
            return (_buy if verb == "buy" else _sell)(state, ware, count, moment)
    return None


def choices(view: View) -> list[Choice]:
    assert isinstance(view.scene, PawnView)
    found, count = [LEAVE], Field("count", ("1", "all"))
    if items := tuple(ware.item for ware in view.scene.wares if ware.can_buy):
        found.append(form("buy", "Buy", Field("item", items), count))
    if items := tuple(ware.item for ware in view.scene.wares if ware.can_sell):
        found.append(form("sell", "Sell", Field("item", items), count))
    return found


def _buy(state: State, ware: Ware, count: int | None, moment: Moment) -> State:
    lot = Lot(ware.item, count or ware.can_buy or 1)
    price = lot.count * ware.price
    refuse_if(no_room(state.inventory, lot) or too_dear(state.cash, say_lot(lot), price))
    moment.events.append(Traded("buy", lot, price))
    inventory = state.inventory.plus(lot.item, lot.count)
    return replace(state, cash=state.cash - price, inventory=inventory)


def _sell(state: State, ware: Ware, count: int | None, moment: Moment) -> State:
    lot, held = Lot(ware.item, count or ware.can_sell or 1), state.inventory.count(ware.item)
    if not held:
        raise IllegalAction(f"You have no {NAMES[ware.item][1]} to sell.")
    if lot.count > held:
        raise IllegalAction(f"You have only {say_lot(Lot(ware.item, held))} to sell.")
    if lot.count > ware.can_sell:
        raise IllegalAction("The shop will not take the handcuffs that the police issued.")
    price = lot.count * ware.offer
    moment.events.append(Traded("sell", lot, price))
    inventory = state.inventory.plus(lot.item, -lot.count)
    return replace(state, cash=state.cash + price, inventory=inventory)
