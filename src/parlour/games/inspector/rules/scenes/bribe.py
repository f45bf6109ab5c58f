"""Caught with drugs: a bribe, or a ban for good."""

from msgspec.structs import replace

from parlour.engine import effects
from parlour.engine.choices import Choice
from parlour.engine.effects import Keep, Library
from parlour.engine.errors import IllegalAction
from parlour.games.inspector.rules.actions import Do, Move, Offer
from parlour.games.inspector.rules.buttons import button, form, sums
from parlour.games.inspector.rules.events import Heard
from parlour.games.inspector.rules.goods import dollars, too_dear
from parlour.games.inspector.rules.moment import Moment, end, refuse_if
from parlour.games.inspector.rules.scene_views import BribeView
from parlour.games.inspector.rules.state import Bribe, State, Street
from parlour.games.inspector.rules.tuning import LEAST_BRIBE, SNIFFED_OUT, SURE_BRIBE
from parlour.games.inspector.rules.view import View

BAN = Keep(effects.BANNED, b"drugs", seat=0)
BANNED = "This name is banned from Inspector X for carrying drugs. Play under another name."
USUAL_OFFERS = (LEAST_BRIBE, 2_500, 5_000, 7_500)


def is_banned(library: Library) -> bool:
    return library.kept(BAN.key, BAN.seat) is not None


def pass_police(state: State, moment: Moment) -> State:
    if not state.inventory.drug:
        return state
    moment.events += [Heard("siren"), Heard("dog")]
    if not moment.dice("police").chance(SNIFFED_OUT):
        return state
    moment.notice("sniffed-out")
    return replace(state, scene=Bribe())


def act(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Do("refuse"):
            return _ban(state, moment)
        case Offer(amount):
            return _offer(state, amount, moment)
    return None


def choices(view: View) -> list[Choice]:
    assert isinstance(view.scene, BribeView)
    refusal = button("refuse", "No bribe")
    if view.scene.most < view.scene.least:
        return [refusal]
    return [form("bribe", "Offer", sums("amount", USUAL_OFFERS, view.scene.most)), refusal]


def _offer(state: State, amount: int, moment: Moment) -> State:
    if not LEAST_BRIBE <= amount <= SURE_BRIBE:
        raise IllegalAction(f"A bribe is from {dollars(LEAST_BRIBE)} to {dollars(SURE_BRIBE)}.")
    refuse_if(too_dear(state.cash, "that bribe", amount))
    if not moment.dice("police").chance(amount, SURE_BRIBE):
        moment.notice("bribe-refused", amount)
        return _ban(state, moment)
    moment.notice("bribe-taken", amount)
    inventory = replace(state.inventory, drug=0)
    return replace(state, scene=Street(), cash=state.cash - amount, inventory=inventory)


def _ban(state: State, moment: Moment) -> State:
    moment.effects.append(BAN)
    return end(state, "banned", moment)
