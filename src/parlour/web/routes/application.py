"""Every route, as one Starlette application. A server and the static site each put it to use."""

from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute

from parlour import registry
from parlour.web.live.hub import Hub
from parlour.web.render.rooting import Rooted
from parlour.web.routes import (
    daily,
    evening,
    guests,
    halls,
    home,
    joining,
    new_game,
    records,
    replay,
    security,
    tables,
    transfer,
)
from parlour.web.routes.request import refusal_page

_FRAME = (
    *(home, halls, new_game, joining, tables, evening, daily),
    *(records, replay, transfer, security, guests),
)


def make_application(
    hub: Hub, middleware: Sequence[Middleware] = (), files: Sequence[BaseRoute] = ()
) -> Starlette:
    """Each scope must be given a `device_secret` and a `root` before it reaches a route."""
    games = (registry.part(game, "web.routes", "ROUTES") or () for game in registry.playable())
    app = Starlette(
        routes=[
            *(route for module in _FRAME for route in module.ROUTES),
            *(route for routes in games for route in routes),
            *files,
        ],
        middleware=[*middleware, Middleware(Rooted)],
        exception_handlers={HTTPException: _no_such_page, Exception: _our_fault},
    )
    app.state.hub = hub
    return app


async def _no_such_page(_request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return refusal_page("There is no such page in this parlour. Check the link.", error.status_code)


async def _our_fault(request: Request, _error: Exception) -> Response:
    """This one is sent from outside all middleware."""
    message = "Something went wrong in the parlour. Your saved moves are safe."
    return refusal_page(message, 500, request.scope.get("root", ""))
