"""Names, PINs and the Master Code. Secrets come only in the body of a POST."""

from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from parlour.club.db import folder
from parlour.club.errors import IsThatYou
from parlour.club.people import naming, players, security
from parlour.club.people.players import DEFAULT_NAME
from parlour.engine.errors import InvalidOption, ParlourError
from parlour.engine.text import clean_name
from parlour.web.routes.request import PageRequest, page, see

_NEWS = {
    "register": "You are registered.",
    "rename": "Your name is changed, and all your games have it.",
    "pin": "The PIN has been changed.",
    "lock": "This device is locked again.",
    "on": "Security is on.",
    "off": "Security is off.",
    "folder": "That folder will be used from the next start. Nothing has been moved.",
}


def unlock(request: PageRequest) -> Response:
    """Take a PIN, then send the browser back to the page or the form that needed it."""
    query = request.http.query_params
    way_on, repost = request.way_on(), "repost" in query
    if request.http.method == "GET":
        return request.ask_pin(query.getlist("name"), way_on, repost)
    try:
        name = request.form.get("unlock-name", "")
        security.unlock(request.database, request.device, name, request.form.get("pin", ""))
    except ParlourError as error:
        return request.ask_pin(query.getlist("name"), way_on, repost, error)
    return RedirectResponse(way_on, 307 if repost else 303)


def players_page(request: PageRequest) -> Response:
    refusal, deed = None, request.form.get("do", "")
    if request.http.method == "POST":
        try:
            _do(request, deed)
            return see(request.way_on(f"/players?done={deed}"))
        except IsThatYou:
            raise
        except ParlourError as error:
            refusal = error
    here = request.database.folder
    return request.page(
        "shell/players.html",
        refusal,
        deed=deed,
        way_on=request.way_on(""),
        news=_NEWS.get(request.http.query_params.get("done", "")),
        is_on=security.is_on(request.database),
        is_empty=folder.is_empty,
        STARTS_EMPTY=folder.STARTS_EMPTY,
        where=request.database.where,
        folder=here,
        next_folder=folder.find() if here and not here.is_fixed else None,
    )


def register(request: PageRequest) -> None:
    name = clean_name(request.form.get("name", "").strip() or DEFAULT_NAME)
    pin = request.form.get("pin", "")
    if pin.strip() and security.has_pin(request.database, name):
        request.device, pin = security.unlock(request.database, request.device, name, pin), ""
    security.check_new_pin(name, pin)
    request.take_name(name)
    security.register(request.database, request.device, name, pin)


def _do(request: PageRequest, deed: str) -> None:
    database, device = request.database, request.device
    name, pin, new_pin, code, again = (
        request.form.get(key, "") for key in ("name", "pin", "new-pin", "code", "code-again")
    )
    match deed:
        case "register":
            register(request)
        case "pin" if new_pin != request.form.get("new-pin-again", ""):
            raise InvalidOption("The two new PINs differ. Type the same one twice.")
        case "rename":
            naming.rename(database, device, request.player_id(), name, "joins" in request.form)
        case "pin":
            with database.read() as connection:
                is_first = not players.get(connection, clean_name(name), device.owner_id).pin_hash
            if is_first and new_pin and not pin:
                request.vouch_for(name)
            security.change_pin(database, device, name, pin, new_pin)
        case "lock":
            security.lock(database, device)
        case "on" if code != again:
            raise InvalidOption("The two Master Codes differ. Type the same one twice.")
        case "on":
            security.switch_on(database, device, code)
        case "off":
            security.switch_off(database, device, code)
        case "folder":
            folder.choose(database.folder, device.is_host, request.form.get("folder", ""))
        case _:
            raise InvalidOption("That form could not be read. Reload the page.")


ROUTES = [
    Route("/unlock", page(unlock), methods=["GET", "POST"]),
    Route("/players", page(players_page), methods=["GET", "POST"]),
]
