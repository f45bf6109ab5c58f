"""A museum: the stolen painting at the first visit, and four to choose from at every other."""

from msgspec.structs import replace

from parlour.engine.choices import Choice
from parlour.engine.errors import IllegalAction
from parlour.games.inspector.rules.actions import Do, Move, Pick
from parlour.games.inspector.rules.buttons import LEAVE, form, numbers
from parlour.games.inspector.rules.events import Told
from parlour.games.inspector.rules.moment import Moment, brief, leave
from parlour.games.inspector.rules.state import Gallery, State, Street
from parlour.games.inspector.rules.tuning import (
    COPIES_DIFFER_BY,
    MUSEUM_TICKET,
    PAINTING_REWARD,
    WRONG_PAINTING_FINE,
)
from parlour.games.inspector.rules.view import View

WALL = len(COPIES_DIFFER_BY)


def enter(state: State, moment: Moment) -> State:
    moment.notice("ticket", MUSEUM_TICKET)
    searched = tuple(sorted({*state.searched, state.position}))
    state = replace(state, cash=state.cash - MUSEUM_TICKET, searched=searched)
    if state.hanging:
        moment.notice("entered-gallery")
        return replace(state, scene=Gallery())
    dice = moment.dice("museum")
    others = [each.corner for each in moment.setup.museums if each.corner != state.position]
    state = replace(state, hanging=(dice.pick(others), dice.below(WALL)))
    return brief(state, Told("painting", painting=moment.setup.stolen), moment)


def act(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Do("leave" | "ok"):
            return leave(state, moment)
        case Pick(number):
            return _pick(replace(state, scene=Street()), number, moment)
    return None


def choices(view: View) -> list[Choice]:
    return [LEAVE, form("pick", "That is the one", numbers("painting", range(1, WALL + 1)))]


def _pick(state: State, number: int, moment: Moment) -> State:
    if number > WALL:
        raise IllegalAction(f"There are {WALL} paintings here. Pick from 1 to {WALL}, or leave.")
    if state.hanging == (state.position, number - 1):
        moment.notice("painting-found", PAINTING_REWARD)
        takings = replace(state.takings, painting=PAINTING_REWARD)
        return replace(state, cash=state.cash + PAINTING_REWARD, takings=takings)
    fine = min(state.cash, WRONG_PAINTING_FINE)
    moment.notice("wrong-painting", fine)
    return replace(state, cash=state.cash - fine, barred=(*state.barred, state.position))
