"""The hand-off, with no threads: all work is done on the event loop, one piece at a time."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from parlour.club.errors import StoreError
from parlour.web import handoff
from parlour.web.site.adapter.browser import Storage
from parlour.web.site.adapter.parts import Unfetched

T = TypeVar("T")

LULL_SECONDS = 0.03
"""Nothing interrupts slow work, so it waits for a lull this long. Pages are sent meanwhile."""

_SLOW = handoff.REVIEWS, handoff.BULK
_HELD_ELSEWHERE = (
    "Another tab of this parlour is busy with your games. Close that tab, then try again."
)
_UNFETCHED = (
    "That needs a part of Parlour which this device does not have yet, and could not fetch. "
    "Check the network, then try it again. Your games are safe."
)


class Turns:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._worked_at = 0.0

    def run(self, lane: handoff.Lane, work: Callable[[], T]) -> asyncio.Future[T]:
        return asyncio.ensure_future(self._in_turn(lane, work))

    async def _in_turn(self, lane: handoff.Lane, work: Callable[[], T]) -> T:
        if lane in _SLOW:
            await self._lull()
        if not self._storage.held:
            await self._storage.hold()
            if not self._storage.held:
                raise StoreError(_HELD_ELSEWHERE)
        try:
            return work()
        except Unfetched:
            raise StoreError(_UNFETCHED) from None
        finally:
            self._worked_at = time.monotonic()
            self._storage.rest()

    async def _lull(self) -> None:
        give_up = time.monotonic() + handoff.COURTESY_SECONDS
        await asyncio.sleep(LULL_SECONDS)
        while time.monotonic() < min(give_up, self._worked_at + LULL_SECONDS):
            await asyncio.sleep(LULL_SECONDS)
