"""The notebook, the trail's colour, the transmitter's pages, and hints."""

from msgspec.structs import replace

from parlour.engine.errors import IllegalAction
from parlour.games.inspector.bots.players import hint
from parlour.games.inspector.rules.actions import Aside, Consult, Erase, Note, Trail
from parlour.games.inspector.rules.chart import painted
from parlour.games.inspector.rules.events import Read
from parlour.games.inspector.rules.moment import Moment
from parlour.games.inspector.rules.state import State
from parlour.games.inspector.rules.tuning import MAX_NOTES
from parlour.games.inspector.rules.viewing import view_of
from parlour.games.inspector.text.scene_wording import say_scene
from parlour.games.inspector.text.wording import say_inventory, say_notebook, say_places

_PAGES = {
    "inventory": say_inventory,
    "notebook": say_notebook,
    "map": say_places,
    "look": say_scene,
}
_KEPT_OUT_OF_LOGS = "Something to remember is on show. Type ok when you have it by heart."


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
        case Consult(page):
            view = view_of(moment.setup, state)
            is_secret = page == "look" and view.scene.name == "briefing"
            sentences = [_KEPT_OUT_OF_LOGS] if is_secret else _PAGES[page](view)
            moment.events.append(Read(page, tuple(sentences)))
            return state
    moment.events.append(hinted := hint(view_of(moment.setup, state)))
    return replace(state, hint=hinted, hints=state.hints + 1)
