"""Starting a server process, and stopping it."""

import asyncio
import logging
import os
import signal
import socket
import sys
import threading
from collections.abc import AsyncIterator, Awaitable, Coroutine
from contextlib import asynccontextmanager, suppress

from starlette.applications import Starlette

from parlour.club.db import settings
from parlour.club.db.database import Database
from parlour.club.errors import StoreError
from parlour.club.people import devices
from parlour.club.tables import unfinished
from parlour.web import handoff
from parlour.web.live.hub import Hub
from parlour.web.server import network
from parlour.web.server.app import make_app
from parlour.web.server.banner import announce
from parlour.web.server.listeners import Listener, Listeners

STOP_SECONDS = 20
"""How long a stop may wait for a database that has hung."""

log = logging.getLogger(__name__)


def serve(
    database: Database,
    host: str,
    port: int | None,
    lan: bool,
    browser: bool,
    public_url: str | None,
    proxies: tuple[str, ...] = (),
    show_link: bool = True,
) -> None:
    """Serve in this process until interrupted."""
    with take_port(database, host, port, public_url) as sock:
        listeners = Listeners(host, sock.getsockname()[1], public_url, proxies)
        with suppress(KeyboardInterrupt):
            run_loop(_run(Hub(database, listeners), listeners, sock, lan, browser, show_link))


def run_loop(work: Coroutine[None, None, None]) -> None:
    if sys.platform == "win32":
        from parlour.web.server.windows import new_event_loop
    else:
        from uvloop import new_event_loop
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(work)


def last_port(database: Database) -> int:
    return int(settings.get(database, "port") or network.DEFAULT_PORT)


def take_port(
    database: Database, host: str, port: int | None, public_url: str | None
) -> socket.socket:
    """With no `port`, use the last one, so that phones find us again."""
    wanted = last_port(database) if port is None else port
    # A proxy looks on one port only, so behind one no other will do.
    sock = (network.listen if public_url else network.listen_on_any_port)(host, wanted)
    port = sock.getsockname()[1]
    if wanted not in (0, port):
        print(f"Port {wanted} is busy, so Parlour is using {port}.", file=sys.stderr)
    _remember(database, "port", str(port))
    return sock


@asynccontextmanager
async def serving(
    hub: Hub, listeners: Listeners, *sockets: socket.socket
) -> AsyncIterator[Starlette]:
    handoff.favour_short_work()
    network.allow_many_sockets()
    app = make_app(hub, listeners)
    async with hub.running():
        opened = [Listener(app, sock, listeners.proxies) for sock in sockets]
        try:
            yield app
        finally:
            await hub.wind_down()
            await asyncio.gather(*(each.close() for each in opened), listeners.close_lan())


def stopped(*signals: int) -> Awaitable[object]:
    """Done once one of these has come. From then, the process has `STOP_SECONDS` left."""
    stop = asyncio.Event()

    def begin_to_stop() -> None:
        stop.set()
        deadline = threading.Timer(STOP_SECONDS, _give_up)
        deadline.daemon = True
        deadline.start()

    with suppress(NotImplementedError):  # Windows has only Ctrl-C.
        for number in signals:
            asyncio.get_running_loop().add_signal_handler(number, begin_to_stop)
    return asyncio.ensure_future(stop.wait())


async def _run(
    hub: Hub, listeners: Listeners, sock: socket.socket, lan: bool, browser: bool, show_link: bool
) -> None:
    stop, key = _stopped(), devices.host_key(hub.database)
    async with serving(hub, listeners, sock) as app:
        if lan:
            listeners.open_lan(app)
        elif listeners.has_switch and _guests_are_waiting(hub.database):
            with suppress(network.CannotListen):
                listeners.open_lan(app)
        _remember(hub.database, "lan", listeners.lan_address or "")
        announce(listeners, key, browser, show_link)
        await stop


def _stopped() -> Awaitable[object]:
    return stopped(signal.SIGINT, signal.SIGTERM)


def _give_up() -> None:
    log.error("Stopping took too long, and was cut short. Every acknowledged move is saved.")
    os._exit(1)


def _remember(database: Database, key: str, value: str) -> None:
    """A full disk is no reason not to open: games can still be looked at, and played on later."""
    with suppress(StoreError):
        settings.put(database, key, value)


def _guests_are_waiting(database: Database) -> bool:
    """A restart opens to the network again only at the same address, and for a game in hand."""
    address = settings.get(database, "lan")
    return bool(address) and address == network.lan_address() and unfinished.has_guests(database)
