"""The one place where work leaves the event loop.

Each kind of work has a lane, and queues only behind its own kind. All lanes share one
interpreter, so those that only compute are one thread wide: a second would finish nothing sooner,
and would take turns from the moves.
"""

import asyncio
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

SWITCH_SECONDS = 0.0005
"""A move lets go of the interpreter at each query, and then waits this long for a busy lane."""


class Lane:
    def __init__(self, name: str, threads: int) -> None:
        self._threads = ThreadPoolExecutor(threads, name)

    def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> asyncio.Future[T]:
        """Work that is cancelled before its turn is never begun."""
        return asyncio.get_running_loop().run_in_executor(self._threads, work, *arguments)


MOVES = Lane("move", 8)
"""People's actions at a table, and all that those wait for."""
BOTS = Lane("bot", 2)
"""Bots' moves, and clocks that run out."""
PAGES = Lane("page", 3)
HINTS = Lane("hint", 1)
REVIEWS = Lane("review", 1)
FILES = Lane("file", 2)
"""Work on a file that a player is waiting for, such as a spreadsheet."""
BULK = Lane("bulk", 1)
"""Exports and imports, which may take minutes."""


def favour_short_work() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
