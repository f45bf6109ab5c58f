"""Windows, as far as it can be played on another system."""

import asyncio
import socket
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import pytest

from parlour.engine.errors import InvalidOption
from parlour.web.server import workers
from parlour.web.server.windows import next_connection
from tests.support.serving import PATIENCE


def run_apart(coroutine):
    """Once a browser test has run, Playwright's event loop has this thread."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, coroutine).result()


def accept_after_a_reset(listener):
    """Run asyncio's own accepting for Windows, on a stand-in for the system. Who gets in?"""

    async def run():
        arrivals = [OSError(22, "The network name is no longer available"), (Mock(), "Ann")]
        loop = Mock(_accept_futures={}, call_soon=lambda begin: begin(), is_closed=lambda: False)
        over = asyncio.Event()

        async def accept(_listener):
            if not arrivals:
                over.set()
                await asyncio.Future()
            if isinstance(arrival := arrivals.pop(0), OSError):
                raise arrival
            return arrival

        loop._proactor.accept = lambda sock: asyncio.ensure_future(next_connection(accept, sock))
        loop.call_exception_handler = lambda _context: over.set()
        BaseProactorEventLoop._start_serving(loop, Mock(), listener)
        await asyncio.wait_for(over.wait(), PATIENCE)
        calls = loop._make_socket_transport.call_args_list
        return [call.kwargs["extra"]["peername"] for call in calls], listener.fileno() != -1

    return run_apart(run())


def test_a_client_that_resets_before_it_is_accepted_shuts_nobody_else_out():
    with socket.socket() as listener:
        assert accept_after_a_reset(listener) == (["Ann"], True)
        assert listener.fileno() == -1, "stopping still closes it"


def test_accepting_ends_once_the_listener_is_closed():
    with socket.socket() as listener:
        pass
    with pytest.raises(OSError, match="Bad file descriptor"):
        run_apart(next_connection(socket.socket.accept, listener))


def test_several_workers_are_refused_with_what_to_do_instead(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(InvalidOption, match="several ports"):
        workers.serve(Mock(file=None), 2, "127.0.0.1", 0, False, False, None)
