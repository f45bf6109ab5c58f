"""One tab's parlour. Tabs share a database just as a server and a terminal do."""

import gc
import time
from collections.abc import Callable
from contextlib import AsyncExitStack
from functools import partial
from typing import Any

import anyio.to_thread
from starlette.types import ASGIApp

from parlour.club import children
from parlour.club.progress import Progress
from parlour.engine.errors import ParlourError
from parlour.web import handoff
from parlour.web.live.hub import Hub
from parlour.web.render.templates import TEMPLATES
from parlour.web.routes.application import make_application
from parlour.web.site.adapter import child, precompiled
from parlour.web.site.adapter.browser import Browser
from parlour.web.site.adapter.database import BrowserDatabase
from parlour.web.site.adapter.transport import Transport
from parlour.web.site.adapter.turns import Turns

YOUNG_OBJECTS = 10_000


class NoNetwork:
    """No other device can reach a tab. Its links lead to the site, where each has a parlour."""

    lan_address: str | None = None
    has_switch = False

    def __init__(self, address: str) -> None:
        self.guest_url = f"{address}#"

    def open_lan(self, app: ASGIApp) -> None:
        raise NotImplementedError

    async def close_lan(self) -> None:
        raise NotImplementedError


class Tab:
    """`address` is the site's, and `root` is the path under which this tab's pages are."""

    transport: Transport

    def __init__(self, browser: Browser, file: str, address: str, root: str) -> None:
        self._database, self._root = BrowserDatabase(file), root
        self._hub = Hub(self._database, NoNetwork(address), tell=browser.tell)
        self._running = AsyncExitStack()
        handoff.do_without_threads(Turns(browser.storage).run)
        anyio.to_thread.run_sync = _hand_off  # type: ignore[assignment]
        # Nothing else can use a pause. Pyodide's own sleep would let the files go in mid-job.
        time.sleep = lambda _seconds: None
        children.start_with(partial(child.lines_from, browser))
        TEMPLATES.globals["IS_SITE"] = True
        precompiled.use_templates()

    async def open(self) -> str:
        """Gives the reason, if the parlour cannot open."""
        try:
            await handoff.PAGES.run(self._database.open, Progress(self._hub.tell))
        except ParlourError as error:
            return error.message
        self.transport = Transport(make_application(self._hub), self._root)
        await self._running.enter_async_context(self._hub.doing_chores())
        gc.freeze()
        gc.set_threshold(YOUNG_OBJECTS)
        return ""

    def let_go(self) -> None:
        """Another tab is to have the files, so nothing that was read from them can be kept."""
        self._database.engine.dispose()

    def catch_up(self) -> None:
        """Another tab has saved something."""
        for room in self._hub.rooms.values():
            room.catch_up()


async def _hand_off(work: Callable[..., Any], *arguments: Any, **_options: Any) -> Any:
    """For a plug-in's route that is no coroutine, which Starlette would give to a thread."""
    return await handoff.PAGES.run(work, *arguments)
