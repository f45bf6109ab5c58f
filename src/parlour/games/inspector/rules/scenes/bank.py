"""A bank, and the card."""

from msgspec.structs import replace

from parlour.engine.choices import Choice, Field
from parlour.engine.errors import IllegalAction
from parlour.games.inspector.rules.actions import Deposit, Do, Move, Withdraw
from parlour.games.inspector.rules.buttons import LEAVE, form, sums
from parlour.games.inspector.rules.goods import dollars
from parlour.games.inspector.rules.moment import Moment, leave
from parlour.games.inspector.rules.scene_views import BankView
from parlour.games.inspector.rules.state import CARD_UNITS, Bank, State
from parlour.games.inspector.rules.tuning import INTEREST_PER_10_000, INTEREST_UNTIL, PASSCODE_TRIES
from parlour.games.inspector.rules.view import View

USUAL_SUMS = (1_000, 5_000, 10_000)


def enter(state: State, moment: Moment) -> State:
    moment.notice("entered-bank")
    if state.card is None:
        moment.notice("new-card")
    return replace(state, scene=Bank(), card=state.card or 0)


def add_interest(state: State) -> State:
    if not state.card or state.moves > INTEREST_UNTIL:
        return state
    return replace(state, card=state.card + state.card * INTEREST_PER_10_000 // 10_000)


def act(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Do("leave" | "ok"):
            return leave(state, moment)
        case Deposit(amount):
            amount = _within(amount, state.cash, "in cash")
            moment.notice("deposited", amount)
            return _transfer(state, amount)
        case Withdraw(amount, passcode):
            return _withdraw(state, amount, passcode, moment)
    return None


def choices(view: View) -> list[Choice]:
    assert isinstance(view.scene, BankView)
    found = [LEAVE]
    if view.cash:
        found.append(form("deposit", "Deposit", sums("amount", USUAL_SUMS, view.cash)))
    if view.card and view.scene.tries_left:
        fields = (sums("amount", USUAL_SUMS, view.card), Field("passcode"))
        found.append(Choice("withdraw", "move", "Withdraw", f"withdraw {view.card} 000", fields))
    return found


def _withdraw(state: State, amount: int | None, passcode: str, moment: Moment) -> State:
    if state.wrong_passcodes >= PASSCODE_TRIES:
        raise IllegalAction("The teller will hear no more guesses. Take a walk, and come back.")
    amount = _within(amount, (state.card or 0) // CARD_UNITS, "on your card")
    if passcode != moment.setup.passcode:
        moment.notice("wrong-passcode", PASSCODE_TRIES - state.wrong_passcodes - 1)
        return replace(state, wrong_passcodes=state.wrong_passcodes + 1)
    moment.notice("withdrew", amount)
    return _transfer(state, -amount)


def _within(amount: int | None, held: int, where: str) -> int:
    if not held:
        raise IllegalAction(f"You have nothing {where}.")
    if amount and amount > held:
        raise IllegalAction(f"You have only {dollars(held)} {where}, not {dollars(amount)}.")
    return amount or held


def _transfer(state: State, to_card: int) -> State:
    return replace(state, cash=state.cash - to_card, card=(state.card or 0) + to_card * CARD_UNITS)
