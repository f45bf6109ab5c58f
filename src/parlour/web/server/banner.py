"""Telling whoever started the server where it is, without leaving the host's key in a log."""

import os
import stat
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path

from parlour.web.server.listeners import Listeners

_TERMINAL = Path("/dev/tty")


def announce(listeners: Listeners, key: str, browser: bool, show_link: bool) -> None:
    link = f"{listeners.own_url}/#key={key}"
    secret = f"This link is the host's, so keep it to yourself:\n  {link}"
    if listeners.public_url:
        secret += f"\nOr, from another machine:\n  {listeners.public_url}/#key={key}"
    if show_link and not _output_is_the_log():
        print(f"Parlour is open. {secret}")
    else:
        print(
            f"Parlour is open. For the host's link, run parlour serve --link\n  {listeners.own_url}"
        )
        if show_link:
            with suppress(OSError), _TERMINAL.open("r+b", buffering=0) as terminal:
                terminal.write(f"{secret}\n".encode())
    if listeners.guest_url:
        print(f"Other devices can join at:\n  {listeners.guest_url}")
    print("Every move is saved. Press Ctrl-C to close.", flush=True)
    if browser and _has_a_screen():
        threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()


def _output_is_the_log() -> bool:
    """As it is under systemd, nohup or `> log 2>&1`. A pipe is taken to lead to a reader."""
    try:
        output, log = os.fstat(sys.stdout.fileno()), os.fstat(sys.stderr.fileno())
    except (OSError, ValueError):
        return False
    is_kept = stat.S_ISREG(output.st_mode) or stat.S_ISSOCK(output.st_mode)
    return is_kept and os.path.samestat(output, log)


def _has_a_screen() -> bool:
    """Without one, `webbrowser` would start a text browser on top of our own output."""
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
    return named or sys.platform in ("win32", "darwin")
