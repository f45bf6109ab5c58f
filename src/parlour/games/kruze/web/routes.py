"""Kalendar Kruze's own pages: registering, the options menu and the Records Office."""

from urllib.parse import urlencode

from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from parlour import games
from parlour.club import security
from parlour.club.errors import Locked, NotFound
from parlour.club.halls import PLACES
from parlour.club.kruze import office
from parlour.club.kruze.files import GAME, STATUSES, Folio, describe, drives, other_status
from parlour.club.players import DEFAULT_NAME
from parlour.engine.errors import InvalidOption, ParlourError
from parlour.games.kruze.scoring import LEVEL_SPAN
from parlour.web.pages import Visit, page, see
from parlour.web.routes.security import register
from parlour.web.screens.kruze import blank_pages

_NEWS = {"3": "Your game is back at January 1.", "8": "Your game file is deleted."}


def register_page(visit: Visit) -> Response:
    refusal = None
    if visit.request.method == "POST":
        try:
            register(visit)
            return see("/kruze")
        except ParlourError as error:
            refusal = error
    return _book(visit, refusal)


def _book(visit: Visit, refusal: ParlourError | None) -> Response:
    is_on = security.is_on(visit.database)
    return visit.page("kruze/register.html", refusal, about=games.about(GAME), is_on=is_on)


def menu(visit: Visit) -> Response:
    if not visit.preferences.name:
        return see("/kruze/register")
    try:
        folio = Folio(visit.database, visit.device, visit.preferences.name)
    except Locked as locked:
        return _book(visit, locked)
    refusal: ParlourError | None = None
    if visit.request.method == "POST":
        try:
            return see(_choose(folio, visit.form.get("item", "")))
        except NotFound as error:
            refusal = InvalidOption(error.message)  # The game is missing, but this page is not.
        except ParlourError as error:
            refusal = error
    file = folio.file()
    return visit.page(
        "kruze/menu.html",
        refusal,
        about=games.about(GAME),
        news=_NEWS.get(visit.request.query_params.get("done", "")),
        status=folio.status(),
        other=other_status(folio.status()),
        file=file and describe(file),
        is_under_way=file is not None and file.status == "playing",
        is_on=security.is_on(visit.database),
        drives=drives(visit.database) if visit.device.is_host else None,
        trouble=visit.device.is_host and visit.database.folder and visit.database.folder.trouble,
    )


def _choose(folio: Folio, item: str) -> str:
    match item:
        case "2":
            folio.switch_status()
        case "3":
            folio.reset()
        case "4":
            return f"/table/{folio.new_game()}"
        case "5":
            return f"/table/{folio.go_on()}"
        case "8":
            folio.delete()
        case _:
            raise InvalidOption("Choose one of the nine options.")
    return f"/kruze?done={item}"


def records_office(visit: Visit) -> Response:
    query, name = visit.request.query_params, visit.preferences.name or DEFAULT_NAME
    table_id, status = query.get("table"), STATUSES[0]
    if table_id is None:
        try:
            folio = Folio(visit.database, visit.device, name)
            file, status = folio.file(), folio.status()
            table_id = file.id if file else None
        except Locked:
            pass  # The lists are anybody's to read.
    claims = office.claims(visit.database, visit.device, table_id, name) if table_id else []
    status = query.get("status", claims[0].status if claims else status)
    level = query.get("level", str(claims[0].level if claims else office.LEVELS[0]))
    if status not in STATUSES or level not in map(str, office.LEVELS):
        raise NotFound("The Records Office has no such list.")

    def link(**changes: str | int) -> str:
        here = {"table": query.get("table"), "status": status, "level": level} | changes
        return f"/kruze/office?{urlencode({key: here[key] for key in here if here[key]})}"

    refusal = None
    if visit.request.method == "POST":
        try:
            if "seat" not in visit.form:
                code = visit.form.get("code", "")
                office.delete_list(visit.database, visit.device, status, int(level), code)
                return see(link())
            claim = _enter(visit, claims)
            return see(link(status=claim.status, level=claim.level))
        except Locked:
            raise
        except ParlourError as error:
            refusal = error
    return visit.page(
        "kruze/office.html",
        refusal,
        about=games.about(GAME),
        claims=claims,
        status=status,
        other=other_status(status),
        level=int(level),
        levels=office.LEVELS,
        span=LEVEL_SPAN,
        champions=office.champions(visit.database, status, int(level)),
        places=PLACES,
        is_on=security.is_on(visit.database),
        link=link,
    )


def _enter(visit: Visit, claims: list[office.Claim]) -> office.Claim:
    for claim in claims:
        if str(claim.seat) == visit.form["seat"]:
            office.challenge(visit.database, visit.device, claim, visit.form.get("name", ""))
            return claim
    raise NotFound("Only a completed game can challenge the champions.")


def calendar_pages(_visit: Visit) -> Response:
    """Fetched once, and compressed. As part of a scene they would cross the socket at full size."""
    return HTMLResponse(blank_pages())


ROUTES = [
    Route("/kruze/pages", page(calendar_pages)),
    Route("/kruze", page(menu), methods=["GET", "POST"]),
    Route("/kruze/register", page(register_page), methods=["GET", "POST"]),
    Route("/kruze/office", page(records_office), methods=["GET", "POST"]),
]
