"""The threads that carry out moves.

`asyncio.to_thread` takes its threads in rotation, so each comes to a move with cold caches, and it
passes the result through two futures. Here the thread that finished last is the next to be asked.
"""

import asyncio
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")

Errand = tuple[Callable[[], Any], asyncio.Future[Any]]
Inbox = SimpleQueue[Errand | None]


class Pool:
    """Only the event loop's own thread may call this."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._all: list[Inbox] = []
        self._idle: list[Inbox] = []
        self._waiting: deque[Errand] = deque()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        errand = work, asyncio.get_running_loop().create_future()
        if not self._idle and len(self._all) < self._most:
            inbox: Inbox = SimpleQueue()
            threading.Thread(target=self._carry, args=(inbox,), name="move", daemon=True).start()
            self._all.append(inbox)
            self._idle.append(inbox)
        if self._idle:
            self._idle.pop().put(errand)
        else:
            self._waiting.append(errand)
        return errand[1]

    def close(self) -> None:
        for inbox in self._all:
            inbox.put(None)

    def _carry(self, inbox: Inbox) -> None:
        while errand := inbox.get():
            work, future = errand
            try:
                outcome = future.set_result, work()
            except Exception as error:
                outcome = future.set_exception, error
            with suppress(RuntimeError):  # The loop has closed.
                future.get_loop().call_soon_threadsafe(self._report, inbox, future, *outcome)
            del errand, work, future, outcome  # Or an idle thread would keep its last table.

    def _report(
        self, inbox: Inbox, future: asyncio.Future[Any], settle: Callable[[Any], None], value: Any
    ) -> None:
        if not future.cancelled():
            settle(value)
        if self._waiting:
            inbox.put(self._waiting.popleft())
        else:
            self._idle.append(inbox)
