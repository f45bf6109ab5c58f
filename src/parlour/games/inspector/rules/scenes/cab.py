"""A cab. A ride is not a step: it costs no strength or charge, and earns no interest."""

from msgspec.structs import replace

from parlour.engine.choices import Choice, Field
from parlour.engine.errors import IllegalAction
from parlour.games.inspector.rules.actions import Do, Move, Ride
from parlour.games.inspector.rules.buttons import LEAVE
from parlour.games.inspector.rules.city import Corner
from parlour.games.inspector.rules.moment import Moment, leave
from parlour.games.inspector.rules.scenes import walking
from parlour.games.inspector.rules.state import Cab, State
from parlour.games.inspector.rules.tuning import CAB_FARE
from parlour.games.inspector.rules.view import View


def enter(state: State, moment: Moment) -> State:
    moment.notice("entered-cab")
    return replace(state, scene=Cab())


def ride(state: State, to: Corner, moment: Moment) -> State:
    if to == state.position:
        raise IllegalAction("You are on that corner already. Name another.")
    state = replace(state, position=to, cash=state.cash - CAB_FARE, rain=False)
    return walking.arrive(state, None, moment)


def act(state: State, move: Move, moment: Moment) -> State | None:
    match move:
        case Do("leave"):
            return leave(state, moment)
        case Ride(to):
            return ride(state, to, moment)
    return None


def choices(view: View) -> list[Choice]:
    example = "cab 7 12" if view.position == Corner(12, 7) else "cab 12 7"
    return [Choice("cab", "move", "Drive", example, (Field("avenue"), Field("street"))), LEAVE]
