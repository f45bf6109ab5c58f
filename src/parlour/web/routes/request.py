"""What the routes share: who is asking, the form that they sent, and the page that answers."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from typing import Any
from urllib.parse import parse_qsl, quote, urlencode

from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from parlour.club.errors import (
    Locked,
    NameTaken,
    NotAllowed,
    NotFound,
    OverLimit,
    StoreError,
    TableFull,
)
from parlour.club.people import devices, players
from parlour.engine.errors import InvalidOption, ParlourError
from parlour.web import limits
from parlour.web.live.hub import Hub
from parlour.web.render.templates import render

_STATUS = {
    NotAllowed: 403,
    NotFound: 404,
    NameTaken: 409,
    TableFull: 409,
    OverLimit: 429,
    StoreError: 503,
}

SECRETS = ("pin", "new-pin", "new-pin-again", "code", "code-again")
"""The fields of a form that no template is given."""

_OWN_PATH = re.compile(r"/(?![/\\])[!-~]*")


class PageRequest:
    """One request. It is handled in a thread, so it may wait for the database."""

    def __init__(self, http: Request, form: dict[str, str]) -> None:
        self.http = http
        self.form = form
        self.hub: Hub = http.app.state.hub
        self.database = self.hub.database
        self.device = self.hub.device(http)
        self.preferences = devices.preferences(self.database, self.device)

    def page(self, template: str, refusal: ParlourError | None = None, **context: Any) -> Response:
        """A whole page. With a `refusal`, it is the form again, with all that was typed."""
        form = {key: value for key, value in self.form.items() if key not in SECRETS}
        html = render(
            template,
            preferences=self.preferences,
            device=self.device,
            refusal=refusal,
            form=form,
            **context,
        )
        return HTMLResponse(html, status_of(refusal) if refusal else 200)

    def ask_pin(
        self, names: Sequence[str], way_on: str, repost: bool, refusal: ParlourError | None = None
    ) -> Response:
        """The page that unlocks one of `names`, then goes on, with this form if `repost`."""
        query = [("next", way_on), *(("name", name) for name in names), *[("repost", "")] * repost]
        action = f"/unlock?{urlencode(query)}"
        response = self.page("shell/unlock.html", refusal, names=names, action=action)
        response.status_code = response.status_code if refusal else 403
        return response

    def way_on(self, default: str = "/") -> str:
        """Where the link says to go next, if that is in this parlour."""
        path = self.http.query_params.get("next", "")
        return path if _OWN_PATH.fullmatch(path) else default

    def player_id(self) -> str:
        """Of this browser's own player, named or not."""
        name = self.preferences.name or players.DEFAULT_NAME
        with self.database.write() as connection:
            players.check_names(connection, self.device, [name])
            return players.enrol(connection, name, self.database.now())

    def remember_name(self, name: str) -> None:
        if name != self.preferences.name:
            devices.prefer(self.database, self.device, name=name)


def page(handler: Callable[[PageRequest], Response]) -> Callable[[Request], Awaitable[Response]]:
    """Make an endpoint of `handler`."""

    def handle(http: Request, form: dict[str, str]) -> Response:
        request = PageRequest(http, form)
        try:
            return handler(request)
        except Locked as locked:
            here = quote(http.url.path) + (f"?{http.url.query}" if http.url.query else "")
            return request.ask_pin(locked.names, here, http.method == "POST")

    async def endpoint(http: Request) -> Response:
        try:
            form = await _read_form(http) if http.method == "POST" else {}
            return await asyncio.to_thread(handle, http, form)
        except ParlourError as error:
            return refusal_page(error.message, status_of(error))
        except ClientDisconnect:
            return Response(status_code=400)

    return endpoint


def see(path: str) -> Response:
    return RedirectResponse(path, 303)


def refusal_page(message: str, status: int) -> Response:
    html = render("shell/refusal.html", message=message, preferences=devices.Preferences())
    return HTMLResponse(html, status)


def status_of(error: ParlourError) -> int:
    return next((status for kind, status in _STATUS.items() if isinstance(error, kind)), 400)


async def _read_form(http: Request) -> dict[str, str]:
    body = b""
    async for chunk in http.stream():
        body += chunk
        if len(body) > limits.FORM_BYTES:
            raise InvalidOption("That form is too large. Go back and shorten what you typed.")
    try:
        return dict(parse_qsl(body.decode(), keep_blank_values=True, errors="strict"))
    except ValueError:
        raise InvalidOption("That form is not UTF-8 text. Go back and type it again.") from None
