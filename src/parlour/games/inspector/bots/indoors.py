"""What to do in every scene but the street and the arrest."""

from string import digits as keypad

from parlour.games.inspector.bots import needs
from parlour.games.inspector.bots.mind import Advice, Mind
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
from parlour.games.inspector.rules.goods import dollars
from parlour.games.inspector.rules.view import View

CHARGE_TO_BUY = 100
_NOTHING_MORE = Advice(Do("leave"), "There is nothing more to do here.")


def advise(view: View, mind: Mind) -> Advice:
    match scene := view.scene:
        case shown.BriefingView():
            return Advice(Do("ok"), "You will not be shown this again, so write a note first.")
        case shown.StationView(line_up) if line_up and mind.is_adviser:
            return Advice(None, "Pick the man who matches all five of Grinbow's features.")
        case shown.StationView(line_up) if mind.face in line_up:
            return Advice(Pick(line_up.index(mind.face) + 1), "That is Grinbow.")
        case shown.GalleryView() if mind.is_adviser:
            return Advice(None, "Pick one only if every detail matches the stolen one, or leave.")
        case shown.GalleryView(paintings) if mind.painting in paintings:
            return Advice(Pick(paintings.index(mind.painting) + 1), "That is the stolen one.")
        case shown.BeggarView() if mind.is_adviser:
            return Advice(None, "Type say, and the last password that a beggar told you.")
        case shown.BeggarView():
            return Advice(Say(mind.password or "please"), "It is the only hope.")
        case shown.BankView():
            return _bank(view, scene, mind)
        case shown.PawnView():
            return _pawn(view, scene)
        case shown.AlleyView():
            return _face_mugger(view)
        case shown.BribeView(least, most) if most >= least:
            return Advice(Offer(most), "A refused bribe ends everything, so offer all you can.")
        case shown.BribeView():
            return Advice(Do("refuse"), "You have too little cash for a bribe.")
        case shown.BombView(window, _, typed, ruled_out):
            guess = next(digit for digit in keypad if digit not in ruled_out)
            reason = "Type the digits that you know, and then one that you have not tried."
            return Advice(Code(window[typed:] + guess), reason)
        case shown.BarView():
            return Advice(Do("leave"), "The games are fair, so on average they gain you nothing.")
    return _NOTHING_MORE


def _bank(view: View, bank: shown.BankView, mind: Mind) -> Advice:
    amount = needs.transfer(view, mind)
    if amount > 0:
        return Advice(Deposit(amount), "Keep only what you may need in your pocket.")
    if amount < 0 and bank.tries_left:
        action = Withdraw(-amount, mind.passcode) if mind.passcode else None
        return Advice(action, f"Withdraw {dollars(-amount)}, with your passcode.")
    return _NOTHING_MORE


def _pawn(view: View, shop: shown.PawnView) -> Advice:
    for item in needs.for_sale(view):
        return Advice(Trade("sell", item, None), "You have more use for the cash.")
    charge = next(ware for ware in shop.wares if ware.item == "charge")
    count = min(CHARGE_TO_BUY, (view.cash - tuning.CAB_FARE) // charge.price)
    if view.at_large and not view.inventory.charge and count > 1:
        return Advice(Trade("buy", "charge", count), "The locator needs charge.")
    return _NOTHING_MORE


def _face_mugger(view: View) -> Advice:
    chance = min(100, 100 * view.strength // tuning.RUN_OUT_OF)
    reason = f"Running works {chance} times in 100 at your strength, and risks no wound."
    return Advice(Do("run"), reason)
