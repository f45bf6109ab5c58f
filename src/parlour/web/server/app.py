"""The Starlette application."""

import mimetypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount
from starlette.staticfiles import StaticFiles

from parlour import registry
from parlour.club.db import settings
from parlour.web.live.hub import Hub
from parlour.web.routes import (
    daily,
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
from parlour.web.server.guard import Guard
from parlour.web.server.listeners import Listeners

_STATIC = Path(__file__).parents[1] / "static"


def make_app(hub: Hub, listeners: Listeners) -> Starlette:
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/svg+xml", ".svg")
    # Cookies cross ports, so two parlours on one machine need two names.
    cookie = f"parlour_{settings.token(hub.database, 'id', 4)}"
    app = Starlette(
        routes=[
            *home.ROUTES,
            *halls.ROUTES,
            *new_game.ROUTES,
            *joining.ROUTES,
            *tables.ROUTES,
            *daily.ROUTES,
            *records.ROUTES,
            *replay.ROUTES,
            *transfer.ROUTES,
            *security.ROUTES,
            *guests.ROUTES,
            *(route for game in registry.shelf() for route in _routes_of(game)),
            Mount("/static", StaticFiles(directory=_STATIC)),
        ],
        middleware=[Middleware(Guard, listeners, cookie), Middleware(GZipMiddleware)],
        exception_handlers={HTTPException: _no_such_page, Exception: _our_fault},
    )
    app.state.hub = hub
    return app


def _routes_of(game: str) -> list[BaseRoute]:
    """Its own pages, and its static files. One that it lacks is taken from the default screen."""
    static = StaticFiles()
    static.all_directories = [*registry.folders(game, "web/static"), _STATIC / "default"]
    return [*(registry.part(game, "web.routes", "ROUTES") or ()), Mount(f"/static/{game}", static)]


async def _no_such_page(_request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return refusal_page("There is no such page in this parlour. Check the link.", error.status_code)


async def _our_fault(_request: Request, _error: Exception) -> Response:
    return refusal_page("Something went wrong in the parlour. Your saved moves are safe.", 500)
