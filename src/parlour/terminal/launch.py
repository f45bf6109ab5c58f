"""One visit to a table from the terminal, in whichever way it is to be shown."""

import os
import shlex
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

from parlour.club.players import DEFAULT_NAME
from parlour.terminal.desk import Desk

if TYPE_CHECKING:
    from parlour.terminal.dialogue import Dialogue

Manner = Literal["screen", "contrast", "plain", "json"]


def has_screen() -> bool:
    is_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return is_terminal and os.environ.get("TERM") != "dumb"


def play_at(desk: Desk, manner: Manner, resumed: bool = False) -> None:
    """Each way is imported only when it is used, so that a program does not wait for Rich."""
    if manner == "json":
        from parlour.terminal import json_lines

        with suppress(KeyboardInterrupt):
            json_lines.run(desk)
        return
    dialogue = visit(desk, manner, resumed)
    if dialogue.exit != "quit":
        dialogue.screen.go_to(dialogue.exit, desk, manner)
    elif line := how_to_resume(desk):
        print(line)


def visit(desk: Desk, manner: Manner, resumed: bool) -> "Dialogue":
    """Seat a person at the table until they leave it. The dialogue knows by which word."""
    from parlour.terminal import plain
    from parlour.terminal.dialogue import Dialogue

    dialogue = Dialogue(desk)
    with suppress(KeyboardInterrupt), desk.attending():
        if manner == "plain" or not has_screen():
            plain.run(dialogue, resumed)
        else:
            from parlour.terminal import full_screen

            full_screen.run(dialogue, resumed, manner == "contrast")
    return dialogue


def how_to_resume(desk: Desk) -> str:
    """Nothing, for a game that is over."""
    table = desk.table
    if table.status != "playing":
        return ""
    who = table.names[desk.seat or 0]
    flag = "" if who == DEFAULT_NAME else f" --name {shlex.quote(who)}"
    command = os.environ.get("PARLOUR_COMMAND", "parlour")  # ./play sets it to itself.
    return f"Your game is saved. To go on: {command} play {table.name} --resume{flag}"
