"""The door that a guest knocks at, and the host's page for admitting, renaming and barring."""

from starlette.responses import Response
from starlette.routing import Route

from parlour import registry
from parlour.club.db import settings
from parlour.club.errors import Unproven
from parlour.club.people import devices, guests, naming
from parlour.club.people.players import is_default
from parlour.engine.errors import InvalidOption, ParlourError
from parlour.web.routes.request import PageRequest, page, see

SHOWN = 60
"""How many players are listed. The rest are found by typing."""


def knock(request: PageRequest) -> Response:
    if request.device.standing == "outside":
        try:
            guests.knock(request.database, request.device, request.form.get("name", ""))
        except ParlourError as error:
            return request.wait_at_door(request.way_on(), error)
    return see(request.way_on())


def guests_page(request: PageRequest) -> Response:
    guests.check_host(request.device)
    refusal = None
    if request.http.method == "POST":
        try:
            _do(request, request.form.get("do", ""), request.form.get("who", ""))
            return see(request.way_on("/guests"))
        except Unproven:
            raise
        except ParlourError as error:
            refusal = error
    sought = request.http.query_params.get("find", "")[:100]
    found = guests.latest(request.database, request.device, SHOWN + 1, sought)
    return request.page(
        "shell/guests.html",
        refusal,
        is_shut=settings.get(request.database, devices.DOOR) is not None,
        waiting=guests.waiting(request.database),
        guests=found[:SHOWN],
        has_more=len(found) > SHOWN,
        sought=sought,
        now=request.database.now(),
        boxes=registry.shelf(),
        is_default=is_default,
    )


def _do(request: PageRequest, deed: str, who: str) -> None:
    host = request.database, request.device
    match deed:
        case "shut" | "open":
            guests.shut_door(*host, deed == "shut")
        case "admit" | "refuse":
            for guest in who.split():
                guests.answer(*host, guest, deed == "admit")
        case "rename":
            naming.rename(*host, who, request.form.get("name", ""), "joins" in request.form)
        case "bar" | "unbar":
            guests.bar(*host, who, deed == "bar")
        case "strike" | "restore":
            guests.strike(*host, who, registry.find(request.form.get("game", "")), deed == "strike")
        case _:
            raise InvalidOption("That form could not be read. Reload the page.")


ROUTES = [
    Route("/knock", page(knock, at_the_door=True), methods=["POST"]),
    Route("/guests", page(guests_page), methods=["GET", "POST"]),
]
