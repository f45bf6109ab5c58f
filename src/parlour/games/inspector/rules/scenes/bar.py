"""A bar, with two fair games: the Circle and the Track."""

from msgspec.structs import replace

from parlour.engine.choices import Choice, Field
from parlour.engine.errors import IllegalAction
from parlour.games.inspector.rules.actions import Bet, Do, Move
from parlour.games.inspector.rules.buttons import LEAVE, form, numbers, sums
from parlour.games.inspector.rules.events import Gambled
from parlour.games.inspector.rules.goods import too_dear
from parlour.games.inspector.rules.moment import Moment, leave, refuse_if
from parlour.games.inspector.rules.state import Bar, State
from parlour.games.inspector.rules.tuning import BAR_NUMBERS
from parlour.games.inspector.rules.view import View

NUMBERS = range(1, BAR_NUMBERS + 1)
HALVES = {"odd": NUMBERS[::2], "even": NUMBERS[1::2]}
USUAL_STAKES = (10, 100, 1_000)


def enter(state: State, moment: Moment) -> State:
    moment.notice("entered-bar")
    return replace(state, scene=Bar())


def act(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Do("leave" | "ok"):
            return leave(state, moment)
        case Bet():
            return _bet(state, move, moment)
    return None


def choices(view: View) -> list[Choice]:
    if not view.cash:
        return [LEAVE]
    stake = sums("stake", USUAL_STAKES, view.cash)
    return [
        LEAVE,
        form("circle", "The Circle", numbers("number", NUMBERS), stake),
        form("track", "The Track", Field("runner", (*map(str, NUMBERS), *HALVES)), stake),
    ]


def _bet(state: State, bet: Bet, moment: Moment) -> State:
    assert isinstance(state.scene, Bar)
    stake = bet.stake or state.cash
    if not stake:
        raise IllegalAction("You have no cash to bet.")
    refuse_if(too_dear(state.cash, "that bet", stake))
    dice = moment.dice("bar")
    order = dice.shuffled(NUMBERS) if bet.table == "track" else [dice.pick(NUMBERS)]
    backed = HALVES.get(bet.on) or [int(bet.on)]
    payout = stake * len(NUMBERS) // len(backed) if order[0] in backed else 0
    result = Gambled(bet.table, bet.on, stake, tuple(order), payout)
    moment.events.append(result)
    return replace(
        state,
        scene=Bar(result, state.scene.bets + 1),
        cash=state.cash + payout - stake,
        takings=replace(state.takings, gambling=state.takings.gambling + payout - stake),
    )
