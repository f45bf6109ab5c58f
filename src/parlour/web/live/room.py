"""A table while somebody is looking at it: its screens, its bots and its clock."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from parlour.club.errors import NotFound, OverLimit, StoreError
from parlour.club.history.reviews import Ending
from parlour.club.people.devices import Device
from parlour.club.tables.scheduler import Scheduler
from parlour.club.tables.session import Session
from parlour.club.tables.table import Table
from parlour.engine.game import Review
from parlour.engine.protocols import SlowWork
from parlour.web import limits
from parlour.web.handoff import BOTS, MOVES, PAGES, REVIEWS, Lane, has_threads
from parlour.web.live import audiences

T = TypeVar("T")

BOT_SECONDS = 1.6
"""The pause before each move of a bot, so that people can follow it."""

WATCHING_SECONDS = 0.25
"""How long a crowd's answers are gathered before the screens that count them are drawn again."""

RETRY_SECONDS = 2.0

log = logging.getLogger(__name__)


class Room:
    def __init__(self, session: Session, bot_seconds: float) -> None:
        self.session = session
        self.screens: dict[asyncio.Event, Device] = {}
        """Each screen's signal to draw itself again. It does so in its own time."""
        self.watchers: set[asyncio.Event] = set()
        """The signals of the screens that show a crowd as a whole: the host's, and onlookers'."""
        self._watching: asyncio.TimerHandle | None = None
        self._scheduler = Scheduler(session, bot_seconds)
        self._reviews: dict[int | None, asyncio.Future[Review | None]] = {}
        self.is_deleted = False
        self._turn = asyncio.Lock()
        self._changed = asyncio.Event()
        self._catching_up: asyncio.Task[None] | None = None
        self._preparing: asyncio.Future[None] | None = None
        self._driver = asyncio.create_task(self._drive())

    def admit(self, signal: asyncio.Event, device: Device) -> None:
        """A full room still has space for those who play."""
        table = self.session.table
        crowded = len(self.screens) >= limits.SCREENS_A_TABLE
        if crowded and not (table.seats_of(device) or table.is_hosted_by(device)):
            raise OverLimit("Too many screens are watching this table. Try again later.")
        if sum(other.id == device.id for other in self.screens.values()) >= limits.SCREENS_A_DEVICE:
            raise OverLimit("This table is open in too many tabs. Close some, then reload.")
        self.screens[signal] = device

    async def run(self, work: Callable[[], T], lane: Lane = MOVES) -> T:
        """Do one thing to the table, off the event loop, and show whatever it changed."""
        async with self._turn:
            before = self.session.table
            try:
                return await lane.run(work)
            except NotFound:
                self.is_deleted = not await lane.run(self.session.exists)
                if self.is_deleted:
                    self.redraw()
                raise
            finally:
                if self.session.table.version != before.version:
                    self._show(before)

    async def refresh(self) -> None:
        await self.run(self.session.refresh)

    def catch_up(self) -> None:
        """Refresh without waiting, so that a busy table delays no other."""

        async def refresh() -> None:
            with suppress(StoreError, NotFound):
                await self.refresh()

        if self._catching_up is None or self._catching_up.done():
            self._catching_up = asyncio.create_task(refresh())

    def redraw(self) -> None:
        self._changed.set()
        for signal in self.screens:
            signal.set()

    def _show(self, before: Table) -> None:
        """In a crowd, a change that concerns a few players costs no more than their screens."""
        concerned = audiences.concerned(self.session, before)
        if concerned is None:
            self.redraw()
            return
        self._changed.set()
        for signal, device in self.screens.items():
            if device.id in concerned or device.owner_id in concerned:
                signal.set()
        if self._watching is None:
            loop = asyncio.get_running_loop()
            self._watching = loop.call_later(WATCHING_SECONDS, self._show_watchers)

    def _show_watchers(self) -> None:
        self._watching = None
        for signal in self.watchers:
            signal.set()

    def review(self, seat: int | None) -> Review | None:
        """A finished game's review if it is ready. If not, the screens are redrawn when it is."""
        table = self.session.table
        if table.status != "ended":
            return None
        seat = None if table.is_crowd else seat  # One review serves the whole room.
        if seat not in self._reviews:
            self._reviews[seat] = asyncio.create_task(_review(table, seat))
            self._reviews[seat].add_done_callback(lambda _: self.redraw())
        review = self._reviews[seat]
        return review.result() if review.done() and not review.exception() else None

    def close(self) -> None:
        self._driver.cancel()
        if self._preparing:
            self._preparing.cancel()
        for review in self._reviews.values():
            review.cancel()

    def _prepare_review(self) -> None:
        table = self.session.table
        if isinstance(game := table.game, SlowWork) and table.status == "playing":
            assert table.position
            self._preparing = REVIEWS.run(game.prepare_review, table.setup, table.position.state)

    async def _drive(self) -> None:
        while not self.is_deleted:
            if self._preparing is None and has_threads():  # Or the moves would wait for it.
                self._prepare_review()
            self._changed.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(self._scheduler.wait()):
                    await self._changed.wait()
                continue
            try:
                await self.run(self._scheduler.run, BOTS)
            except Exception as error:
                log.error(
                    "A table is held up: %s", error, exc_info=not isinstance(error, StoreError)
                )
                await asyncio.sleep(RETRY_SECONDS)


async def _review(table: Table, seat: int | None) -> Review | None:
    ending = await PAGES.run(Ending, table, seat)
    return ending.review() if ending.is_reviewed else await REVIEWS.run(ending.review)
