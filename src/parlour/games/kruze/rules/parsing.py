"""Reading a typed line."""

from typing import Literal

from parlour.engine.errors import InvalidAction
from parlour.engine.protocols import AskHint
from parlour.engine.words import look_up
from parlour.games.kruze.rules.actions import KINDS, Action

_WAYS_TO_LEAVE: dict[str, Action] = {"saved": "leave saved", "unsaved": "leave unsaved"}
_VERBS: dict[str, Action | Literal["hint", "leave"]] = {
    **{action: action for action in KINDS if " " not in action},
    "hint": "hint",
    "leave": "leave",
    "r": "roll",
}


def parse(text: str) -> Action | AskHint:
    first, *rest = text.split()
    verb = look_up(first, _VERBS, "word")
    if verb == "leave":
        if len(rest) != 1:
            raise InvalidAction("Type leave saved, or leave unsaved to go back to the last save.")
        return look_up(rest[0], _WAYS_TO_LEAVE, "way to leave")
    if rest:
        raise InvalidAction(f"Type {verb} with nothing after it.")
    return AskHint() if verb == "hint" else verb
