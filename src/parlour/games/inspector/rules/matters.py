"""Pausing, saving and loading. Every move is stored anyway, so a save only stops the clock."""

from msgspec.structs import replace

from parlour.engine.effects import Pause
from parlour.engine.errors import IllegalAction
from parlour.engine.text import quoted
from parlour.games.inspector.rules.actions import Instruct, Load, Matter
from parlour.games.inspector.rules.moment import Moment
from parlour.games.inspector.rules.state import State


def apply(state: State, matter: Matter | Load | Instruct, moment: Moment) -> State:
    match matter:
        case Instruct(level):
            moment.notice("instructions", level)
            return replace(state, instructions=level)
        case Load() if name := name_asked(matter):
            raise IllegalAction(f"No game saved by {quoted(name)} can be reached from here.")
        case Load() | Matter("resume" | "pause") if state.paused:
            moment.notice("resumed")
            moment.effects.append(Pause(False))
            return replace(state, paused=False, saved=False)
        case Load():
            moment.notice("latest")
            return state
        case Matter("resume"):
            raise IllegalAction("The game is not paused.")
        case Matter("safe"):
            moment.notice("safe")
            return state
    is_save = matter == Matter("save")
    moment.notice("saved" if is_save else "paused")
    moment.effects.append(Pause(True))
    return replace(state, paused=True, saved=is_save)


def name_asked(load: Load) -> str:
    """Empty for the latest game, whoever played it."""
    return "" if load.name.casefold() == "safe" else load.name


def refusal_while_paused(state: State) -> str | None:
    if state.saved:
        return "This game is saved and put by. Type load to go on with it."
    return "The game is paused. Type resume to go on." if state.paused else None
