"""The lines of the game. None has a blank to fill, so an action is its own line, or a hint."""

from typing import Literal, get_args

from parlour.engine.choices import Kind

Move = Literal["roll", "risk", "pass", "ride", "stay", "concede", "redo"]
Matter = Literal["save", "leave saved", "leave unsaved"]
Action = Literal[Move, Matter]

KINDS: dict[Action, Kind] = {
    **dict.fromkeys(get_args(Move), "move"),
    **dict.fromkeys(get_args(Matter), "table"),
}
