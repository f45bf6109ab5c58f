"""What one server process holds: the database, the network, and the rooms that are in use."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Protocol

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp

from parlour.club.db import notifications, shrinking
from parlour.club.db.database import Database
from parlour.club.errors import NotFound, StoreError
from parlour.club.history import marks
from parlour.club.people import devices
from parlour.club.people.devices import Device
from parlour.club.tables import lobbies, presence
from parlour.club.tables.session import Session
from parlour.web.handoff import BULK, MOVES, PAGES
from parlour.web.live.room import BOT_SECONDS, Room
from parlour.web.render.screens import Address

SWEEP_SECONDS = 600
SETTLE_SECONDS = 5
_REPLY_SECONDS = 0.1

log = logging.getLogger(__name__)


class Network(Protocol):
    """How other devices reach this process."""

    lan_address: str | None

    @property
    def guest_url(self) -> str | None: ...

    @property
    def has_switch(self) -> bool: ...

    def open_lan(self, app: ASGIApp) -> None: ...

    async def close_lan(self) -> None: ...


class Hub:
    def __init__(
        self,
        database: Database,
        network: Network,
        bot_seconds: float = BOT_SECONDS,
        tell: Callable[[str], object] | None = None,
    ) -> None:
        self.tell = tell
        """Where a long job says how it is going, if a page cannot ask meanwhile."""
        self.database = database
        self.network = network
        self.rooms: dict[str, Room] = {}
        self.presence = presence.Presence(database)
        self._heard: dict[str, int] = {}
        """The latest version heard of, for each room that has yet to be checked against it."""
        self._catching_up: dict[str, asyncio.Task[None]] = {}
        self.closing = asyncio.Event()
        self._bot_seconds = bot_seconds

    def device(self, request: HTTPConnection) -> Device:
        return devices.recognise(self.database, request.scope["device_secret"])

    def address(self, request: HTTPConnection, device: Device) -> Address:
        guest_url = self.network.guest_url
        url = guest_url or f"http://{request.headers['host']}"
        return Address(url, guest_url is not None, device.is_host and self.network.has_switch)

    @asynccontextmanager
    async def room(
        self, table_id: str, signal: asyncio.Event, device: Device
    ) -> AsyncIterator[Room]:
        """Put a screen in a table's room. The room leaves memory with its last screen."""
        if table_id not in self.rooms:
            session = await PAGES.run(Session, self.database, table_id, self.presence)
            if table_id not in self.rooms:
                self.rooms[table_id] = Room(session, self._bot_seconds)
        room = self.rooms[table_id]
        try:
            room.admit(signal, device)
            yield room
        finally:
            room.screens.pop(signal, None)
            room.watchers.discard(signal)
            if not room.screens:
                self.rooms.pop(table_id).close()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()

        def tell(table_id: str, version: int) -> None:
            room = self.rooms.get(table_id)
            if room and version > room.session.table.version:
                with suppress(RuntimeError):  # The loop has just closed.
                    loop.call_soon_threadsafe(self._hear, table_id, version)

        watcher = notifications.Watcher(self.database, self.rooms.copy, tell)
        watcher.start()
        try:
            async with self.doing_chores():
                yield
        finally:
            watcher.stop()
            for task in self._catching_up.values():
                task.cancel()

    @asynccontextmanager
    async def doing_chores(self) -> AsyncIterator[None]:
        chores = [
            asyncio.create_task(_every(presence.BEAT / 1000, self._beat)),
            asyncio.create_task(_every(SWEEP_SECONDS, self._sweep)),
        ]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()

    async def wind_down(self) -> None:
        """Let each move that has begun be saved and answered, then end every visit.

        A move that comes later is either answered too, or sent again by its page.
        """
        self.closing.set()
        if self.rooms:
            turns = [asyncio.create_task(room.run(lambda: None)) for room in self.rooms.values()]
            await asyncio.wait(turns, timeout=SETTLE_SECONDS)
            await asyncio.sleep(_REPLY_SECONDS)
        with suppress(StoreError):
            await MOVES.run(self.presence.close)

    def _hear(self, table_id: str, version: int) -> None:
        if self.closing.is_set():
            return
        self._heard[table_id] = max(version, self._heard.get(table_id, 0))
        if table_id not in self._catching_up:
            self._catching_up[table_id] = asyncio.create_task(self._catch_up(table_id))

    async def _catch_up(self, table_id: str) -> None:
        """A notice comes only once, so it is kept until the table has been read."""
        try:
            while (version := self._heard.pop(table_id, 0)) and table_id in self.rooms:
                room = self.rooms[table_id]
                try:
                    if version > room.session.table.version:
                        await room.run(partial(_read_if_behind, room.session, version))
                except StoreError:
                    self._heard.setdefault(table_id, version)
                    await asyncio.sleep(notifications.RETRY_SECONDS)
                except NotFound:
                    pass  # It has been deleted, and its screens have been told.
        finally:
            del self._catching_up[table_id]

    async def _sweep(self) -> None:
        await PAGES.run(lobbies.clear_abandoned, self.database)
        while await BULK.run(marks.mark_some, self.database):
            await asyncio.sleep(marks.PAUSE_SECONDS)
        await BULK.run(shrinking.bundle_idle_games, self.database)

    async def _beat(self) -> None:
        if self.rooms:
            await MOVES.run(self.presence.beat)


def _read_if_behind(session: Session, version: int) -> None:
    """The notice of our own write can outrun the write's return. In its turn, that is over."""
    if version > session.table.version:
        session.refresh()


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    """A database that is down is tried again next time; the players hear of it when they move."""
    while True:
        try:
            with suppress(StoreError):
                await chore()
        except Exception:
            log.exception("A background chore failed.")
        await asyncio.sleep(seconds)
