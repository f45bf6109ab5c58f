"""Where to go next."""

from parlour.games.inspector.bots import needs
from parlour.games.inspector.bots.corner import HUNGRY
from parlour.games.inspector.bots.mind import Advice, Mind
from parlour.games.inspector.bots.routes import explore, follow_needle, head_for, nearest, visit
from parlour.games.inspector.rules import tuning
from parlour.games.inspector.rules.actions import Switch
from parlour.games.inspector.rules.chart import known
from parlour.games.inspector.rules.city import Corner
from parlour.games.inspector.rules.view import View
from parlour.games.inspector.text.wording import say_address

DETOUR = 3
MUSEUM_DETOUR = 5


def advise(view: View, mind: Mind) -> Advice:
    if not view.has_reported:
        return visit(view, "station", "The job starts at a police station.")
    if view.strength < HUNGRY and not view.inventory.food:
        if view.cash >= tuning.FOOD_PRICE:
            return visit(view, "store", "You are running out of strength, and have no food.")
        if mind.savings(view):
            return visit(view, "bank", "You need cash for food.")
    if view.lights.drugs and (shops := needs.pawn_shops(view)):
        return visit(view, "pawn", "Sell those drugs before a police dog finds them.", shops)
    return _detour(view, mind) or (_hunt(view, mind) if view.at_large else _wind_up(view, mind))


def _detour(view: View, mind: Mind) -> Advice | None:
    """The nearest of the stops that are worth a few steps."""
    if view.dust:
        return None
    stops: dict[Corner, str] = {}

    def consider(corners: list[Corner], within: int, reason: str) -> None:
        stops.update((c, reason) for c in corners if view.position.distance(c) <= within)

    consider(needs.museums_left(view, mind), MUSEUM_DETOUR, "A museum is close")
    if needs.transfer(view, mind) > 0:
        consider(known(view.chart, "bank"), DETOUR, "Your cash draws muggers, and a bank is close")
    if not view.inventory.food and view.cash >= tuning.FOOD_PRICE:
        consider(known(view.chart, "store"), DETOUR, "You have no food, and a store is close")
    if needs.is_low_on_charge(view) and view.cash >= needs.CARTRIDGE:
        consider(known(view.chart, "hardware"), DETOUR, "You need charge, and a store is close")
    goal = nearest(view, stops)
    return head_for(view, goal, f"{stops[goal]}, at {say_address(goal)}.") if goal else None


def _hunt(view: View, mind: Mind) -> Advice:
    if not view.inventory.handcuffs:
        if view.locator.on:
            return Advice(Switch(), "You can arrest nobody without handcuffs, so save the charge.")
        return visit(view, "station", "You need your handcuffs back.")
    if view.locator.on:
        return follow_needle(view)
    if view.locator.charges:
        return Advice(Switch(), "The locator will point to one of the ten.")
    if view.cash >= needs.CARTRIDGE:
        return visit(view, "hardware", "The locator needs charge.")
    if mind.savings(view) >= needs.SMALL_CHANGE:
        return visit(view, "bank", "You need cash for locator charge.")
    if view.cash >= needs.SMALL_CHANGE or needs.for_sale(view):
        reason = "A pawn shop buys goods, and sells as little charge as you can afford."
        return visit(view, "pawn", reason, needs.pawn_shops(view))
    return explore(view, "Walk new streets: minor criminals pay, and you may hear one of the ten.")


def _wind_up(view: View, mind: Mind) -> Advice:
    if mind.can_pick(view):
        return visit(view, "station", "Grinbow is waiting in a line-up.")
    if not needs.is_done(view, mind):
        if view.cash < tuning.MUSEUM_TICKET and mind.savings(view):
            return visit(view, "bank", "You need cash for a museum ticket.")
        reason = "There is time to look for the stolen painting."
        return visit(view, "museum", reason, needs.museums_left(view, mind))
    if needs.for_sale(view) and (shops := needs.pawn_shops(view)) and not view.is_late:
        return visit(view, "pawn", "Only cash counts, so sell your goods.", shops)
    if mind.savings(view):
        return visit(view, "bank", "Only cash counts, so empty your card.")
    return visit(view, "station", "It is time to end the game.")
