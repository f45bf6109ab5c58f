"""The life of one worker process."""

import multiprocessing
import os
import signal
import socket
import threading
from contextlib import closing, suppress
from multiprocessing.connection import Connection

from parlour.club.db.opening import open_database
from parlour.engine.errors import ParlourError
from parlour.web.server import logs
from parlour.web.server.listeners import Listeners


def work(url: str, listeners: Listeners, sockets: list[socket.socket], parent: Connection) -> None:
    """Serve until told to stop. The parent is sent "" once that has begun, or else why not."""
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # Ctrl-C reaches every process, and is the parent's to pass on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    from parlour.web.live.hub import Hub
    from parlour.web.server.process import run_loop, serving, stopped

    async def run(hub: Hub) -> None:
        stop = stopped(signal.SIGTERM)
        async with serving(hub, listeners, *sockets):
            with suppress(OSError):
                parent.send("")
            await stop

    try:
        with closing(open_database(url)) as database:
            logs.start()
            run_loop(run(Hub(database, listeners)))
    except ParlourError as error:
        with suppress(OSError):
            parent.send(error.message)


def _end_with_parent() -> None:
    """A parent that is killed outright tells nobody, and an orphan would keep its port."""
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os.kill(os.getpid(), signal.SIGTERM)
