"""The sheets of an .xlsx, .xls or .ods file, from a child process with little memory or time."""

import subprocess
import sys
import threading
from collections.abc import Generator
from contextlib import suppress
from pathlib import Path

import msgspec

from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.draft import Line, Unreadable

SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_CHILD = Path(__file__).with_name("workbook_child.py")
_SHEET = msgspec.json.Decoder(list[Line] | str)
_AFRESH = "Copy just the puzzles into a new workbook, or save their sheet as CSV."
_REFUSALS = {
    "unpacked": f"That workbook unpacks to over {limits.UNPACKED_BYTES // limits.MEGABYTE} MB. "
    + _AFRESH,
    "sprawling": "That workbook takes too much memory to open, which one stray cell far from "
    f"the rest can cause. {_AFRESH}",
    "slow": f"That workbook takes too long to open. {_AFRESH}",
    "password": "That workbook is locked with a password. Save a copy without one.",
    "damaged": "That file is damaged, or is not a spreadsheet. "
    "Open it in the program that made it, and save it as .xlsx or .csv.",
}


def read_sheets(data: bytes) -> Generator[list[Line], None, None]:
    """Each sheet's rows in turn. Closing the generator ends the child."""
    caps = (str(limits.WORKBOOK_MEMORY), str(limits.UNPACKED_BYTES))
    command = [sys.executable, "-P", str(_CHILD), *caps]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as child:
        assert child.stdin is not None
        assert child.stdout is not None
        is_late = threading.Event()

        def give_up() -> None:
            is_late.set()
            child.kill()

        timer = threading.Timer(limits.WORKBOOK_SECONDS, give_up)
        timer.start()
        try:
            with suppress(OSError), child.stdin:
                child.stdin.write(data)
            for line in child.stdout:
                if not line.endswith(b"\n"):
                    break
                sheet = _SHEET.decode(line)
                if isinstance(sheet, str):
                    raise Unreadable(_REFUSALS[sheet])
                yield sheet
            if status := child.wait():
                # Status 1 is a panic in calamine; running out of memory aborts it instead.
                cause = "slow" if is_late.is_set() else "damaged" if status == 1 else "sprawling"
                raise Unreadable(_REFUSALS[cause])
        finally:
            timer.cancel()
            child.kill()
