"""What to do in every scene but the street and the arrest."""

from string import digits as keypad

from parlour.games.inspector.bots import needs
from parlour.games.inspector.bots.mind import Advice, Mind, because
from parlour.games.inspector.rules import scene_views as shown
from parlour.games.inspector.rules import tuning
from parlour.games.inspector.rules.actions import (
    Code,
    Deposit,
    Do,
    Offer,
    Pick,
    Say,
    Trade,
    Withdraw,
)
from parlour.games.inspector.rules.view import View

CHARGE_TO_BUY = 100
_NOTHING_MORE = Advice(Do("leave"), because("nothing-more"))


def advise(view: View, mind: Mind) -> Advice:
    match scene := view.scene:
        case shown.BriefingView():
            return Advice(Do("ok"), because("write-note"))
        case shown.StationView(line_up) if line_up and mind.is_adviser:
            return Advice(None, because("match-face"))
        case shown.StationView(line_up) if mind.face in line_up:
            return Advice(Pick(line_up.index(mind.face) + 1), because("is-grinbow"))
        case shown.GalleryView() if mind.is_adviser:
            return Advice(None, because("match-painting"))
        case shown.GalleryView(paintings) if mind.painting in paintings:
            return Advice(Pick(paintings.index(mind.painting) + 1), because("is-painting"))
        case shown.BeggarView() if mind.is_adviser:
            return Advice(None, because("say-password"))
        case shown.BeggarView():
            return Advice(Say(mind.password or "please"), because("only-hope"))
        case shown.BankView():
            return _bank(view, scene, mind)
        case shown.PawnView():
            return _pawn(view, scene)
        case shown.AlleyView():
            return _face_mugger(view)
        case shown.BribeView(least, most) if most >= least:
            return Advice(Offer(most), because("bribe"))
        case shown.BribeView():
            return Advice(Do("refuse"), because("no-bribe"))
        case shown.BombView(window, _, typed, ruled_out):
            guess = next(digit for digit in keypad if digit not in ruled_out)
            reason = because("defuse")
            return Advice(Code(window[typed:] + guess), reason)
        case shown.BarView():
            return Advice(Do("leave"), because("fair-games"))
    return _NOTHING_MORE


def _bank(view: View, bank: shown.BankView, mind: Mind) -> Advice:
    amount = needs.transfer(view, mind)
    if amount > 0:
        return Advice(Deposit(amount), because("keep-little"))
    if amount < 0 and bank.tries_left:
        action = Withdraw(-amount, mind.passcode) if mind.passcode else None
        return Advice(action, because("withdraw-sum", -amount))
    return _NOTHING_MORE


def _pawn(view: View, shop: shown.PawnView) -> Advice:
    for item in needs.for_sale(view):
        return Advice(Trade("sell", item, None), because("sell"))
    charge = next(ware for ware in shop.wares if ware.item == "charge")
    count = min(CHARGE_TO_BUY, (view.cash - tuning.CAB_FARE) // charge.price)
    if view.at_large and not view.inventory.charge and count > 1:
        return Advice(Trade("buy", "charge", count), because("need-charge"))
    return _NOTHING_MORE


def _face_mugger(view: View) -> Advice:
    chance = min(100, 100 * view.strength // tuning.RUN_OUT_OF)
    return Advice(Do("run"), because("run", chance))
