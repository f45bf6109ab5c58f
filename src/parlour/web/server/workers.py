"""Several server processes on one listening socket, and the parent that keeps them running."""

import logging
import multiprocessing
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from multiprocessing.connection import wait

from parlour.club.db import postgres
from parlour.club.db.database import Database
from parlour.club.people import devices
from parlour.engine.errors import InvalidOption, ParlourError
from parlour.web.server import network, process, worker
from parlour.web.server.banner import announce
from parlour.web.server.listeners import Listeners

REPLACE_SECONDS = 1.0
"""The least time between two starts in one worker's place, so that a failing one cannot spin."""

_LOOK_SECONDS = 0.2

log = logging.getLogger(__name__)


def serve(
    database: Database,
    count: int,
    host: str,
    port: int | None,
    lan: bool,
    browser: bool,
    public_url: str | None,
    proxies: tuple[str, ...] = (),
    show_link: bool = True,
) -> None:
    # There, a socket belongs to the completion port of the first process that listens on it.
    if sys.platform == "win32":
        raise InvalidOption(
            "On Windows, workers cannot share a port. Leave out --workers, or start a server on "
            "each of several ports, with one PostgreSQL database and a proxy in front."
        )
    if database.file:
        raise InvalidOption(
            "--workers above 1 needs PostgreSQL: SQLite takes one write at a time and cannot wake "
            "another process, so more would only wait. Add --database postgresql://USER@HOST/NAME"
        )
    with database.read() as connection:
        postgres.check_room(connection, count)
    key, stop = devices.host_key(database), threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: stop.set())
    with ExitStack() as stack:
        sockets = [stack.enter_context(process.take_port(database, host, port, public_url))]
        listeners = Listeners(
            host, sockets[0].getsockname()[1], public_url, proxies, is_shared=True
        )
        if lan and network.is_loopback(host):
            sockets.append(stack.enter_context(listeners.listen_to_lan()))
        database.close()
        workers = [Worker(database.url, listeners, sockets) for _ in range(count)]
        try:
            _supervise(workers, stop, lambda: announce(listeners, key, browser, show_link))
        finally:
            stack.close()
            for each in workers:
                each.dismiss()
            give_up = time.monotonic() + process.STOP_SECONDS + 2
            for each in workers:
                each.wait_until(give_up)


class Worker:
    """One worker, and each that comes to replace it."""

    def __init__(self, url: str, listeners: Listeners, sockets: list[socket.socket]) -> None:
        # The URL goes by a pipe: any user of the machine can read a command line.
        self._arguments = url, listeners, sockets
        self.start()

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._reports, theirs = context.Pipe(duplex=False)
        self.process = context.Process(target=worker.work, args=(*self._arguments, theirs))
        self.started_at = time.monotonic()
        self.is_ready = False
        self.complaint = ""
        with theirs:
            self.process.start()

    def look(self) -> bool:
        """Take its report, which is empty if it is serving. False once it has ended."""
        is_alive = self.process.is_alive()
        if not self._reports.closed and self._reports.poll():
            with self._reports:
                try:
                    self.complaint = self._reports.recv()
                    self.is_ready = not self.complaint
                except EOFError:
                    pass
        return is_alive

    def dismiss(self) -> None:
        self.process.terminate()

    def wait_until(self, give_up: float) -> None:
        self.process.join(max(0, give_up - time.monotonic()))
        self.process.kill()
        self.process.join()


def _supervise(workers: list[Worker], stop: threading.Event, on_ready: Callable[[], None]) -> None:
    is_open = False
    while not stop.is_set():
        ended = [each for each in workers if not each.look()]
        for each in ended:
            if each.complaint and not is_open:
                raise ParlourError(each.complaint)
            if time.monotonic() - each.started_at > REPLACE_SECONDS and not stop.is_set():
                status = each.process.exitcode
                if not (is_open or (status or 0) < 0):
                    raise ParlourError(f"A worker could not start. It ended with status {status}.")
                reason = each.complaint or f"Its status was {status}."
                log.warning("A worker ended, and is being replaced. %s", reason)
                each.start()
        if not is_open and all(each.is_ready for each in workers):
            is_open = True
            on_ready()
        if running := [each.process.sentinel for each in workers if each.process.is_alive()]:
            wait(running, _LOOK_SECONDS)
        else:
            time.sleep(_LOOK_SECONDS)
