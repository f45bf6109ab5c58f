"""`play --plain`: words, only ever appended, for screen readers and pipes."""

import sys
import time
from collections.abc import Iterable, Iterator

from parlour.club.db.notifications import POLL_SECONDS
from parlour.terminal import stdin
from parlour.terminal.play.dialogue import Dialogue

_CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


def run(dialogue: Dialogue, resumed: bool) -> None:
    client, typed = dialogue.client, stdin.lines()
    dialogue.is_scripted = not (sys.stdin and sys.stdin.isatty())
    _say([f"{client.table.game.about.title}. Type help for what you can say, or rules."])
    if resumed:
        dialogue.take_up()
        client.news(client.open_seat)
        _say(dialogue.hear("look").lines)
    reviewed = None
    while True:
        _catch_up(dialogue)
        if dialogue.take_bells() and sys.stdout.isatty():
            print("\a", end="")
        if client.table.status == "ended" and reviewed != client.table.id:
            reviewed = client.table.id
            _say([*dialogue.hear("review").lines, "Type again for another game, or quit."])
        line = _ask(
            typed, f"{client.table.names[client.seat or 0]}> " if client.is_shared else "> "
        )
        if line is None:
            return
        reply = dialogue.hear(line)
        if reply.kind == "quit":
            return
        if reply.kind == "secret" and sys.stdout.isatty():
            _show_secret(reply.lines, client.table.names[client.seat or 0], typed)
        else:
            _say(reply.lines)


def _catch_up(dialogue: Dialogue) -> None:
    """Tell what has happened, until it is this keyboard's turn."""
    client, waited_for = dialogue.client, None
    client.session.refresh()
    _say(dialogue.news())
    while client.is_waiting:
        if not (client.scheduler.run() or client.session.refresh()):
            if waited_for != client.table.to_act:
                waited_for = client.table.to_act
                _say([f"Waiting for {client.table.names[waited_for or 0]}, on another device."])
            time.sleep(POLL_SECONDS)
        _say(dialogue.news())


def _show_secret(lines: Iterable[str], name: str, typed: Iterator[str]) -> None:
    """The one time that plain mode takes anything back: nobody may scroll up to a card."""
    _say([f"This is for {name} alone. Press Enter when the others are looking away."])
    _ask(typed, "")
    try:
        _say([*lines, "Press Enter to clear it."])
        _ask(typed, "")
    finally:
        print(_CLEAR_SCREEN_AND_SCROLLBACK, end="")
    _say(["Cleared."])


def _ask(typed: Iterator[str], prompt: str) -> str | None:
    if sys.stdin and sys.stdin.isatty():
        print(prompt, end="", flush=True)
    return next(typed, None)


def _say(lines: Iterable[str]) -> None:
    for line in lines:
        print(line, flush=True)
