"""The one place where work leaves the event loop.

Each kind of work has a lane, and queues only behind its own kind. All lanes share one
interpreter, so those that only compute are one thread wide: a second would finish nothing sooner,
and would take turns from the moves.
"""

import asyncio
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar, TypeVarTuple

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

SWITCH_SECONDS = 0.0005
"""A move lets go of the interpreter at each query, and then waits this long for a busy lane."""

COURTESY_SECONDS = 0.25
"""The longest that a piece of work gives way, so that endless moves cannot starve it."""


class Lane:
    """One that `gives_way` to another begins nothing while that one has work."""

    def __init__(self, name: str, threads: int, gives_way: "Lane | None" = None) -> None:
        self._threads, self._ahead = ThreadPoolExecutor(threads, name), gives_way
        self._unfinished: set[object] = set()
        self._is_idle = threading.Event()
        self._is_idle.set()

    def run(self, work: Callable[[*Arguments], T], *arguments: *Arguments) -> asyncio.Future[T]:
        """Work that is cancelled before its turn is never begun."""
        if _stand_in:
            return _stand_in(self, lambda: work(*arguments))

        def in_turn() -> T:
            if self._ahead:
                self._ahead._is_idle.wait(COURTESY_SECONDS)
            return work(*arguments)

        future = asyncio.get_running_loop().run_in_executor(self._threads, in_turn)
        self._unfinished.add(future)
        self._is_idle.clear()
        future.add_done_callback(self._forget)
        return future

    def _forget(self, future: object) -> None:
        self._unfinished.discard(future)
        if not self._unfinished:
            self._is_idle.set()


MOVES = Lane("move", 8)
"""People's actions at a table, and all that those wait for."""
BOTS = Lane("bot", 2)
"""Bots' moves, and clocks that run out."""
PAGES = Lane("page", 3, gives_way=MOVES)
THINKING = Lane("thinking", 1, gives_way=MOVES)
"""Hints, and the actions that a game calls slow."""
REVIEWS = Lane("review", 1, gives_way=MOVES)
FILES = Lane("file", 2)
"""Work on a file that a player is waiting for, such as a spreadsheet."""
BULK = Lane("bulk", 1)
"""Exports and imports, which may take minutes."""

StandIn = Callable[[Lane, Callable[[], Any]], asyncio.Future[Any]]
_stand_in: StandIn | None = None


def do_without_threads(stand_in: StandIn) -> None:
    """For a runtime that has none. Every lane's work goes to `stand_in` from now on."""
    global _stand_in
    _stand_in = stand_in


def has_threads() -> bool:
    return _stand_in is None


def favour_short_work() -> None:
    sys.setswitchinterval(SWITCH_SECONDS)
