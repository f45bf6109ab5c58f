"""Where to go next."""

from parlour.games.inspector.bots import needs
from parlour.games.inspector.bots.corner import HUNGRY
from parlour.games.inspector.bots.mind import Advice, Mind, because
from parlour.games.inspector.bots.routes import explore, follow_needle, head_for, nearest, visit
from parlour.games.inspector.rules import tuning
from parlour.games.inspector.rules.actions import Switch
from parlour.games.inspector.rules.chart import known
from parlour.games.inspector.rules.city import Corner
from parlour.games.inspector.rules.view import View

DETOUR = 3
MUSEUM_DETOUR = 5


def advise(view: View, mind: Mind) -> Advice:
    if not view.has_reported:
        return visit(view, "station", because("find-station"))
    if view.strength < HUNGRY and not view.inventory.food:
        if view.cash >= tuning.FOOD_PRICE:
            return visit(view, "store", because("hungry"))
        if mind.savings(view):
            return visit(view, "bank", because("cash-for-food"))
    if view.lights.drugs and (shops := needs.pawn_shops(view)):
        return visit(view, "pawn", because("sell-drugs"), shops)
    return _detour(view, mind) or (_hunt(view, mind) if view.at_large else _wind_up(view, mind))


def _detour(view: View, mind: Mind) -> Advice | None:
    """The nearest of the stops that are worth a few steps."""
    if view.dust:
        return None
    stops: dict[Corner, str] = {}

    def consider(corners: list[Corner], within: int, reason: str) -> None:
        stops.update((c, reason) for c in corners if view.position.distance(c) <= within)

    consider(needs.museums_left(view, mind), MUSEUM_DETOUR, "near-museum")
    if needs.transfer(view, mind) > 0:
        consider(known(view.chart, "bank"), DETOUR, "near-bank")
    if not view.inventory.food and view.cash >= tuning.FOOD_PRICE:
        consider(known(view.chart, "store"), DETOUR, "near-food")
    if needs.is_low_on_charge(view) and view.cash >= needs.CARTRIDGE:
        consider(known(view.chart, "hardware"), DETOUR, "near-charge")
    goal = nearest(view, stops)
    return head_for(view, goal, because(stops[goal], corner=goal)) if goal else None


def _hunt(view: View, mind: Mind) -> Advice:
    if not view.inventory.handcuffs:
        if view.locator.on:
            return Advice(Switch(), because("save-charge"))
        return visit(view, "station", because("need-handcuffs"))
    if view.locator.on:
        return follow_needle(view)
    if view.locator.charges:
        return Advice(Switch(), because("switch-on"))
    if view.cash >= needs.CARTRIDGE:
        return visit(view, "hardware", because("need-charge"))
    if mind.savings(view) >= needs.SMALL_CHANGE:
        return visit(view, "bank", because("cash-for-charge"))
    if view.cash >= needs.SMALL_CHANGE or needs.for_sale(view):
        reason = because("cheap-charge")
        return visit(view, "pawn", reason, needs.pawn_shops(view))
    return explore(view, because("explore"))


def _wind_up(view: View, mind: Mind) -> Advice:
    if mind.can_pick(view):
        return visit(view, "station", because("line-up"))
    if not needs.is_done(view, mind):
        if view.cash < tuning.MUSEUM_TICKET and mind.savings(view):
            return visit(view, "bank", because("cash-for-ticket"))
        reason = because("seek-painting")
        return visit(view, "museum", reason, needs.museums_left(view, mind))
    if needs.for_sale(view) and (shops := needs.pawn_shops(view)) and not view.is_late:
        return visit(view, "pawn", because("sell-goods"), shops)
    if mind.savings(view):
        return visit(view, "bank", because("empty-card"))
    return visit(view, "station", because("go-and-end"))
