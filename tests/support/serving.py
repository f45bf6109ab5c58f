"""Servers for tests, on loopback, and a client that speaks to one as a page does."""

import asyncio
import itertools
import json
import os
import subprocess
import sys
import threading
import time
import warnings
from urllib.parse import urlsplit

import httpx
import pytest
from websockets.sync.client import connect

from parlour.club.people import devices
from parlour.web.live.hub import Hub
from parlour.web.server import network
from parlour.web.server.listeners import Listeners
from parlour.web.server.process import serving

PARLOUR = [sys.executable, "-m", "parlour"]
PATIENCE = 30


def required(program, missing):
    """Without a program that it needs, a test is skipped with a warning, or in CI fails."""
    if program is None:
        if os.environ.get("CI"):
            pytest.fail(missing)
        warnings.warn(missing, stacklevel=1)
        pytest.skip(missing)
    return program


def eventually(condition):
    give_up = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)


def with_html(frame, last_html):
    """A message from the server. A page gets the `html` that its changes make of the last."""
    message, old = json.loads(frame), last_html.split("\n")
    if "lines" in message:
        parts = (
            [each] if isinstance(each, str) else old[slice(*each)] for each in message["lines"]
        )
        message["html"] = "\n".join(line for part in parts for line in part)
    return message


class Server:
    """The real server in a thread of the test's process, with quick bots."""

    def __init__(self, database, bot_seconds=0.02):
        self._listener = network.listen(network.LOOPBACK, 0)
        port = self._listener.getsockname()[1]
        self.database = database
        self.listeners = Listeners(network.LOOPBACK, port)
        self.hub = Hub(database, self.listeners, bot_seconds)
        self.url = self.listeners.own_url
        self.host_link = f"{self.url}/#key={devices.host_key(database)}"
        self._clients = []
        self._stop = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()))
        self._thread.start()

    async def _run(self):
        async with serving(self.hub, self.listeners, self._listener):
            while not self._stop.is_set():
                await asyncio.sleep(0.02)

    def client(self, host=False):
        self._clients.append(Client(self.url, self.host_link if host else None))
        return self._clients[-1]

    def stop(self):
        """Begin to stop, as on a signal, with the clients still there."""
        self._stop.set()

    def close(self):
        for client in self._clients:
            client.close()
        self.stop()
        self._thread.join()


class ServerProcess:
    """`parlour serve` as a user runs it, so that it can be killed."""

    def __init__(self, home, *arguments):
        self.process = subprocess.Popen(
            [*PARLOUR, "serve", "--no-browser", *arguments],
            env=os.environ | {"PARLOUR_HOME": str(home)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.said = ""
        while "Ctrl-C" not in self.said:
            line = self.process.stdout.readline()
            assert line, self.process.stderr.read()
            self.said += line
        self.host_link = self.said.splitlines()[1].strip()
        self.url = self.host_link.split("/#")[0]
        self.port = urlsplit(self.url).port

    def kill(self):
        """Returns all that it wrote to standard error."""
        self.process.kill()
        return self.process.communicate()[1]


class Client(httpx.Client):
    """One device: it keeps its cookie, and can open a table's socket."""

    def __init__(self, url, host_link=None, **options):
        options |= {"follow_redirects": True, "trust_env": False, "timeout": PATIENCE}
        options.setdefault("verify", False)  # Loading certificates takes longer than most tests.
        super().__init__(base_url=url, **options)
        self._sockets = []
        self.get("/health")
        if host_link:
            self.post("/host", data={"key": host_link.split("key=")[1]}).raise_for_status()

    def open_table(self, game, *seats, **form):
        """The path of a new table. Each seat is a kind, or a kind and a name: "here:Ann"."""
        for number, seat in enumerate(seats):
            form[f"seat-{number}"], _, form[f"name-{number}"] = seat.partition(":")
        return self.post(f"/new/{game}", data=form).raise_for_status().url.path

    def sit(self, table, query="", **options):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        url = f"{str(self.base_url).rstrip('/').replace('http', 'ws', 1)}{table}/socket{query}"
        socket = connect(url, additional_headers={"cookie": cookie}, proxy=None, **options)
        self._sockets.append(socket)
        return Screen(socket.__enter__())

    def close(self):
        for socket in self._sockets:
            socket.__exit__(None, None, None)
        super().close()


class Screen:
    """An open table, as its page sees it."""

    _ids = itertools.count()

    def __init__(self, socket):
        self.socket = socket
        self.received = []
        self.html = ""
        self._replies = []
        self.first = self.receive()

    def receive(self):
        """The next message. The replies that came with a page follow it."""
        if self._replies:
            return self._replies.pop(0)
        message = with_html(self.socket.recv(PATIENCE), self.html)
        self._replies = list(message.get("replies", ()))
        self.received.append(message)
        self.html = message.get("html", self.html)
        return message

    def number(self, name):
        return int(self.html.split(f'data-{name}="', 1)[1].split('"', 1)[0])

    def send(self, **message):
        """Send a request, and return its reply."""
        self.socket.send(json.dumps({"id": str(next(self._ids))} | message))
        return self.reply()

    def reply(self):
        while (message := self.receive())["type"] == "page":
            pass
        return message

    def play(self, line, **overrides):
        where = {"seat": self.number("seat"), "move": self.number("move")}
        return self.send(type="play", line=line, **where | overrides)

    def arrange(self, command, **details):
        return self.send(type="arrange", command=command, move=self.number("move"), **details)

    def wait_for(self, text):
        while text not in self.html:
            self.receive()
