"""The transport: what the worker's messages are to an ASGI application."""

import asyncio
import json
import logging
from collections.abc import Callable
from urllib.parse import unquote, urlsplit

from starlette.types import ASGIApp, Message, Scope

from parlour.web.render.policy import headers_for

DEVICE_SECRET = "this browser"
"""No server takes this for a cookie, so it opens nothing if the database is moved to one."""

HEADERS = headers_for(framed_by="'self'")
_ABNORMAL = 1006

log = logging.getLogger(__name__)


class Transport:
    """`root` is the path under which this tab's pages are."""

    def __init__(self, app: ASGIApp, root: str) -> None:
        self._app, self._root = app, root
        self._sockets: set[asyncio.Task[None]] = set()

    async def answer(self, method: str, url: str, headers: str, body: bytes) -> tuple[str, bytes]:
        """`headers` is a JSON object. Gives the status and headers as JSON, and the body."""
        sent = {**json.loads(headers), "content-length": str(len(body))}
        scope = {**self._scope("http", url, sent), "method": method}
        inbox: asyncio.Queue[Message] = asyncio.Queue()
        inbox.put_nowait({"type": "http.request", "body": bytes(body)})
        start: Message = {"status": 500, "headers": []}
        chunks: list[bytes] = []

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                start.update(message)
            else:
                chunks.append(message.get("body", b""))

        try:
            await self._app(scope, inbox.get, send)
        except Exception:  # The application has sent its apology already.
            log.exception("A request failed")
        given = {name.decode("latin-1"): each.decode("latin-1") for name, each in start["headers"]}
        return json.dumps({"status": start["status"], "headers": given | HEADERS}), b"".join(chunks)

    def connect(self, url: str, post: Callable[[str | int], object]) -> Callable[[object], None]:
        """Open a socket. Each way, text is a message, and a number closes it with that code."""
        inbox: asyncio.Queue[Message] = asyncio.Queue()
        inbox.put_nowait({"type": "websocket.connect"})

        async def send(message: Message) -> None:
            if message["type"] == "websocket.send":
                post(message["text"])
            elif message["type"] == "websocket.close":
                post(message["code"])

        async def serve() -> None:
            try:
                await self._app(self._scope("websocket", url, {}), inbox.get, send)
            except Exception:
                log.exception("A table's connection failed")
            post(_ABNORMAL)

        def hear(message: object) -> None:
            if isinstance(message, str):
                inbox.put_nowait({"type": "websocket.receive", "text": message})
            else:
                inbox.put_nowait({"type": "websocket.disconnect", "code": message})

        task = asyncio.ensure_future(serve())
        self._sockets.add(task)
        task.add_done_callback(self._sockets.discard)
        return hear

    def _scope(self, kind: str, url: str, headers: dict[str, str]) -> Scope:
        parts = urlsplit(url)
        pairs = (headers | {"host": parts.netloc}).items()
        return {
            "type": kind,
            "asgi": {"version": "3.0", "spec_version": "2.4"},
            "scheme": parts.scheme,
            "path": unquote(parts.path.removeprefix(self._root)),
            "query_string": parts.query.encode(),
            "headers": [(name.encode("latin-1"), each.encode("latin-1")) for name, each in pairs],
            "device_secret": DEVICE_SECRET,
            "root": self._root,
        }
