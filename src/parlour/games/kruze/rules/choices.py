"""What a seat can do now. There are few cases, so each is built once."""

from functools import cache

from parlour.engine.choices import Choice, Field
from parlour.games.kruze.rules.view import View

_HINT = Choice("hint", "aside", "Ask for the odds", "hint")
_SAVE = Choice("save", "table", "Save to the present day", "save")
_REDO = Choice("redo", "move", "Go back to the last save", "redo")
_LEAVE = Choice(
    "leave",
    "table",
    "Leave, saving to the present day or not",
    "leave saved",
    (Field("how", ("saved", "unsaved")),),
)
_IN_PHASE = {
    "roll": (Choice("roll", "move", "Roll the die", "roll"),),
    "special": (Choice("roll", "move", "Roll for this day's result", "roll"),),
    "doubtful": (
        Choice("risk", "move", "Risk it", "risk"),
        Choice("pass", "move", "Pass it by", "pass"),
        _HINT,
    ),
    "transporter": (
        Choice("ride", "move", "Ride the transporter", "ride"),
        Choice("stay", "move", "Stay here", "stay"),
        _HINT,
    ),
    "stretch": (
        Choice("roll", "move", "Roll for December 31", "roll"),
        Choice("concede", "move", "Concede, and pay the penalty", "concede"),
        _HINT,
    ),
}
_WAITING = (_LEAVE,)


def choices(view: View) -> tuple[Choice, ...]:
    if view.seat is None or view.to_act is None:
        return ()
    if view.seat != view.to_act:
        return _WAITING
    return _in_turn(view.phase, view.saved_day is not None, view.unsaved)


@cache
def _in_turn(phase: str, can_save: bool, can_redo: bool) -> tuple[Choice, ...]:
    return _IN_PHASE[phase] + (_SAVE,) * can_save + (_REDO,) * can_redo + (_LEAVE,)
