"""The Starlette application."""

import mimetypes

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Mount
from starlette.staticfiles import StaticFiles

from parlour.club import settings
from parlour.web.guard import Guard
from parlour.web.house import House
from parlour.web.pages import refusal_page
from parlour.web.routes import (
    daily,
    halls,
    home,
    joining,
    kruze,
    new_game,
    packs,
    records,
    replay,
    security,
    tables,
    transfer,
)


def make_app(house: House) -> Starlette:
    # Windows takes these from its registry, where they are often wrong.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("image/svg+xml", ".svg")
    # Cookies cross ports, so two parlours on one machine need two names.
    cookie = f"parlour_{settings.token(house.database, 'id', 4)}"
    app = Starlette(
        routes=[
            *home.ROUTES,
            *halls.ROUTES,
            *new_game.ROUTES,
            *joining.ROUTES,
            *tables.ROUTES,
            *packs.ROUTES,
            *kruze.ROUTES,
            *daily.ROUTES,
            *records.ROUTES,
            *replay.ROUTES,
            *transfer.ROUTES,
            *security.ROUTES,
            Mount("/static", StaticFiles(packages=[("parlour.web", "static")])),
        ],
        middleware=[Middleware(Guard, house.doors, cookie), Middleware(GZipMiddleware)],
        exception_handlers={HTTPException: _no_such_page, Exception: _our_fault},
    )
    app.state.house = house
    return app


async def _no_such_page(_request: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    return refusal_page("There is no such page in this parlour. Check the link.", error.status_code)


async def _our_fault(_request: Request, _error: Exception) -> Response:
    return refusal_page("Something went wrong in the parlour. Your saved moves are safe.", 500)
