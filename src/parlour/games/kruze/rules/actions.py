"""The lines of the game. None has a blank to fill, so an action is its own line."""

from typing import Literal, get_args

from parlour.engine.choices import Kind
from parlour.engine.errors import InvalidAction
from parlour.engine.words import look_up

Move = Literal["roll", "risk", "pass", "ride", "stay", "concede", "redo"]
Matter = Literal["save", "leave saved", "leave unsaved"]
Action = Literal[Move, Matter, "hint"]

KINDS: dict[Action, Kind] = {
    **dict.fromkeys(get_args(Move), "move"),
    **dict.fromkeys(get_args(Matter), "table"),
    "hint": "aside",
}

_WAYS_TO_LEAVE: dict[str, Action] = {"saved": "leave saved", "unsaved": "leave unsaved"}
_VERBS: dict[str, Action | Literal["leave"]] = {
    **{action: action for action in KINDS if " " not in action},
    "leave": "leave",
    "r": "roll",
}


def parse(text: str) -> Action:
    first, *rest = text.split()
    verb = look_up(first, _VERBS, "word")
    if verb == "leave":
        if len(rest) != 1:
            raise InvalidAction("Type leave saved, or leave unsaved to go back to the last save.")
        return look_up(rest[0], _WAYS_TO_LEAVE, "way to leave")
    if rest:
        raise InvalidAction(f"Type {verb} with nothing after it.")
    return verb
