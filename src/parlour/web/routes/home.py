"""The shelf, and a device's standing in the parlour."""

import asyncio

from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from parlour import registry
from parlour.club.db import settings
from parlour.club.errors import StoreError
from parlour.club.people import devices
from parlour.club.tables import unfinished
from parlour.engine.words import counted
from parlour.web.routes.request import PageRequest, page

HEALTH_SECONDS = 3

_UNITS = (("day", 86_400_000), ("hour", 3_600_000), ("minute", 60_000))


def shelf(request: PageRequest) -> Response:
    now = request.database.now()
    return request.page(
        "shell/home.html",
        boxes={name: registry.about(name) for name in registry.shelf()},
        bookmarks=[
            (bookmark, _ago(now - bookmark.updated_at))
            for bookmark in unfinished.of_device(request.database, request.device)
        ],
    )


def become_host(request: PageRequest) -> Response:
    devices.make_host(request.database, request.device, request.form.get("key", ""))
    return JSONResponse({"changed": not request.device.is_host})


def set_volumes(request: PageRequest) -> Response:
    volumes = {
        name: devices.read_volume(request.form[name])
        for name in ("music", "effects")
        if name in request.form
    }
    devices.prefer(request.database, request.device, **volumes)
    return Response(status_code=204)


async def health(http: Request) -> Response:
    """The reason stays in the log, since anybody may ask."""
    database = http.app.state.hub.database
    try:
        await asyncio.wait_for(asyncio.to_thread(settings.get, database, "id"), HEALTH_SECONDS)
    except (StoreError, TimeoutError):
        trouble = {"status": "unavailable", "reason": "The database does not answer."}
        return JSONResponse(trouble, 503)
    return JSONResponse({"status": "ok"})


def _ago(milliseconds: int) -> str:
    for unit, size in _UNITS:
        if milliseconds >= size:
            return f"{counted(milliseconds // size, unit)} ago"
    return "just now"


ROUTES = [
    Route("/", page(shelf)),
    Route("/host", page(become_host), methods=["POST"]),
    Route("/volumes", page(set_volumes), methods=["POST"]),
    Route("/health", health),
]
