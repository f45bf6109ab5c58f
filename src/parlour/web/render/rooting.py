"""A parlour whose address has a path, its *root*, as in https://school.example/games.

Routes, templates and plug-ins write each path from the parlour's top, as `/daily`. The root is
taken off a request as it comes in, and put on the paths of a page as it goes out.
"""

import re
from urllib.parse import urlsplit

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

# Users' text cannot match, since its quotation marks have been escaped.
_IN_MARKUP = re.compile(r"""((?:href|src|action|poster)=["'])(?=/(?!/))""")
_IN_CODE = re.compile(r"""(["'`(])(?=/static/)""")
_PATTERNS = {
    "text/html": _IN_MARKUP,
    "image/svg+xml": _IN_MARKUP,
    "text/css": _IN_CODE,
    "text/javascript": _IN_CODE,
}


def rooted(text: str, root: str, kind: str = "text/html") -> str:
    return _PATTERNS[kind].sub(lambda found: found[1] + root, text) if root else text


def has_paths(kind: str | None) -> bool:
    return kind in _PATTERNS


class Rooted:
    """Middleware for a scope with a `root`. A proxy may have taken that off the path already."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not (root := scope["root"]):
            await self._app(scope, receive, send)
            return
        if f"{scope['path']}/".startswith(f"{root}/"):
            scope["path"] = scope["path"].removeprefix(root) or "/"
        start: Message = {}
        body, kind = bytearray(), ""

        async def send_rooted(message: Message) -> None:
            nonlocal start, kind
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                if "location" in headers:
                    headers["location"] = _rooted_url(headers["location"], root, scope)
                kind = headers.get("content-type", "").partition(";")[0]
                if has_paths(kind) and message["status"] != 206 and scope["method"] != "HEAD":
                    start = message
                    return
            elif start:
                body.extend(message.get("body", b""))
                if message.get("more_body"):
                    return
                whole = rooted(body.decode("latin-1"), root, kind).encode("latin-1")
                MutableHeaders(scope=start)["content-length"] = str(len(whole))
                await send(start)
                message = {**message, "body": whole}
            await send(message)

        await self._app(scope, receive, send_rooted)


def _rooted_url(url: str, root: str, scope: Scope) -> str:
    parts = urlsplit(url)
    is_ours = not parts.netloc or (b"host", parts.netloc.encode()) in scope["headers"]
    if is_ours and parts.path.startswith("/"):
        return parts._replace(path=root + parts.path).geturl()
    return url
