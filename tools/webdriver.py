"""Drives the system's Firefox and WebKitGTK by WebDriver. Playwright drives only its own builds.

Debian has no geckodriver, so Firefox is given its commands directly, over Marionette.
"""

import json
import os
import socket
import subprocess
import time
from base64 import b64decode
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import httpx

T = TypeVar("T")

PATIENCE = 60
LOOPBACK = "127.0.0.1"

# Each command, by its name in Marionette and its path over HTTP.
_PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
    "SwitchToFrame": "frame",
    "TakeScreenshot": "screenshot",
}
_FIREFOX_PREFERENCES = """
user_pref("marionette.port", 0);
user_pref("network.dns.disabled", true);
user_pref("network.proxy.type", 0);
user_pref("browser.download.folderList", 2);
"""


class Refused(Exception):
    """The browser did not carry out a command."""


class Browser:
    def __init__(self, send: Callable[[str, dict[str, Any]], Any], session: dict[str, Any]) -> None:
        self._send = send
        self.name = "{browserName} {browserVersion}".format_map(session["capabilities"])

    def go(self, url: str) -> None:
        self._send("Navigate", {"url": url})

    def run(self, function: str, *arguments: object) -> Any:
        script = f"return ({function})(...arguments)"
        return self._send("ExecuteScript", {"script": script, "args": arguments})

    def click(self, selector: str) -> None:
        """With the mouse. It is refused if the control is hidden, or another lies over it."""
        self._send("ElementClick", {"id": self._element(selector)})

    def type(self, selector: str, text: str) -> None:
        self._send("ElementSendKeys", {"id": self._element(selector), "text": text})

    def press(self, key: str) -> None:
        strokes = [{"type": each, "value": key} for each in ("keyDown", "keyUp")]
        self._send("PerformActions", {"actions": [{"type": "key", "id": "k", "actions": strokes}]})

    def enter(self, frame: str | None) -> None:
        """Later commands are for the page in this frame, or with None for the tab's own."""
        self._send("SwitchToFrame", {"id": None})
        if frame:
            found = self.run("(selector) => document.querySelector(selector)", frame)
            self._send("SwitchToFrame", {"id": found, "element": self._element(frame)})

    def resize(self, width: int, height: int) -> None:
        """The page gets this size, unless the window cannot be so small."""
        around = self.run("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        self._send("SetWindowRect", {"width": width + around[0], "height": height + around[1]})

    def screenshot(self) -> bytes:
        return b64decode(self._send("TakeScreenshot", {"full": False}))

    def _element(self, selector: str) -> str:
        if not (found := self.run("(selector) => document.querySelector(selector)", selector)):
            raise Refused(f"Nothing matches {selector}")
        return str(next(iter(found.values())))


@contextmanager
def firefox(program: str, downloads: Path | None = None) -> Iterator[Browser]:
    with TemporaryDirectory(prefix="parlour-firefox-", ignore_cleanup_errors=True) as name:
        folder = f'user_pref("browser.download.dir", {json.dumps(str(downloads or name))});'
        Path(name, "user.js").write_text(_FIREFOX_PREFERENCES + folder)
        with _running([program, "--headless", "--marionette", "--profile", name], {"HOME": name}):
            port = _once_ready(lambda: int(Path(name, "MarionetteActivePort").read_text()))
            with (
                socket.create_connection((LOOPBACK, port), PATIENCE) as connection,
                connection.makefile("rb") as replies,
            ):

                def receive() -> Any:
                    length = b""
                    while (digit := replies.read(1)).isdigit():
                        length += digit
                    return json.loads(replies.read(int(length)))

                def send(command: str, details: dict[str, Any]) -> Any:
                    message = json.dumps([0, 1, f"WebDriver:{command}", details]).encode()
                    connection.sendall(b"%d:%s" % (len(message), message))
                    _, _, error, result = receive()
                    if error:
                        raise Refused(f"{error['error']}: {error['message']}")
                    return result.get("value", result)

                receive()  # Its greeting.
                yield Browser(send, send("NewSession", {}))


@contextmanager
def webkit(program: str) -> Iterator[Browser]:
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    with (
        TemporaryDirectory(prefix="parlour-webkit-", ignore_cleanup_errors=True) as name,
        _virtual_screen() as screen,
        _running(
            [program, f"--port={port}"], {"HOME": name, "DISPLAY": screen, "GDK_BACKEND": "x11"}
        ),
        httpx.Client(base_url=f"http://{LOOPBACK}:{port}", timeout=PATIENCE, trust_env=False) as to,
    ):

        def value(reply: httpx.Response) -> Any:
            if reply.is_error:
                raise Refused("{error}: {message}".format_map(reply.json()["value"]))
            return reply.json()["value"]

        def send(command: str, details: dict[str, Any]) -> Any:
            path = f"{root}/{_PATHS[command].format_map(details)}"
            is_get = command == "TakeScreenshot"
            return value(to.get(path) if is_get else to.post(path, json=details))

        _once_ready(lambda: to.get("/status"))
        session = value(to.post("/session", json={"capabilities": {}}))
        root = f"/session/{session['sessionId']}"
        try:
            yield Browser(send, session)
        finally:
            to.delete(root)


@contextmanager
def _virtual_screen() -> Iterator[str]:
    with _running(["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1200x24"], {}, PIPE) as xvfb:
        assert xvfb.stdout
        yield f":{int(xvfb.stdout.readline())}"


@contextmanager
def _running(
    command: list[str], environment: dict[str, str], output: int | None = None
) -> Iterator[subprocess.Popen[bytes]]:
    with subprocess.Popen(command, stdout=output, env=os.environ | environment) as process:
        try:
            yield process
        finally:
            process.terminate()


def _once_ready(attempt: Callable[[], T]) -> T:
    give_up = time.monotonic() + PATIENCE
    while time.monotonic() < give_up:
        with suppress(FileNotFoundError, ValueError, httpx.ConnectError):
            return attempt()
        time.sleep(0.05)
    return attempt()
