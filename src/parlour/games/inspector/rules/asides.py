"""The notebook, the trail's colour, and hints."""

from msgspec.structs import replace

from parlour.engine.errors import IllegalAction
from parlour.games.inspector.rules.actions import Aside, Erase, Note, Trail
from parlour.games.inspector.rules.chart import painted
from parlour.games.inspector.rules.events import Advised
from parlour.games.inspector.rules.moment import Moment
from parlour.games.inspector.rules.state import State
from parlour.games.inspector.rules.tuning import MAX_NOTES


def apply(state: State, aside: Aside, moment: Moment) -> State:
    match aside:
        case Trail(colour):
            moment.notice("trail", colour)
            return replace(state, colour=colour, trail=painted(state.trail, state.position, colour))
        case Note(text):
            if len(state.notebook) >= MAX_NOTES:
                raise IllegalAction("The notebook is full. Make room first, as in: erase 1")
            moment.notice("noted", len(state.notebook) + 1)
            return replace(state, notebook=(*state.notebook, text))
        case Erase(number):
            if number > len(state.notebook):
                raise IllegalAction(f"There is no note {number}. Type notebook to see them.")
            moment.notice("erased", number)
            return replace(state, notebook=state.notebook[: number - 1] + state.notebook[number:])
    return state


def give_hint(state: State, advice: Advised, moment: Moment) -> State:
    moment.events.append(advice)
    return replace(state, hint=advice, hints=state.hints + 1)
