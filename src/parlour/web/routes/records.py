"""A player's records."""

from urllib.parse import urlencode

from starlette.responses import Response
from starlette.routing import Route

from parlour import registry
from parlour.club.errors import Locked, NotFound
from parlour.club.history.records import page_of, records_of, regulars
from parlour.engine.errors import InvalidOption, ParlourError
from parlour.engine.text import name_key, quoted
from parlour.engine.words import whole_number
from parlour.web.routes.request import PageRequest, page

OFFERED = 12
"""How many players are offered by name. The rest are found by typing."""


def records(request: PageRequest) -> Response:
    query = request.http.query_params
    asked = query.get("name", "").strip()
    name = asked or request.name
    game = registry.find(query["game"]) if query.get("game") else None
    number = whole_number(query.get("page", "1"))
    if number is None:
        raise InvalidOption(f"A page is a whole number, not {quoted(query['page'])}.")

    found, is_locked = None, False
    refusal: ParlourError | None = None
    try:
        found = records_of(request.database, request.device, name, request.today)
    except Locked:
        if asked:
            raise
        # Whoever has picked up this device can still choose another player.
        is_locked = True
    except (NotFound, InvalidOption) as error:
        refusal = error if asked else None

    def link(name: str, game: str | None = None, page: int = 1) -> str:
        parts = {"name": name, "game": game, "page": page > 1 and page, "today": query.get("today")}
        return f"/records?{urlencode({key: value for key, value in parts.items() if value})}"

    latest = regulars(request.database, request.device, OFFERED + 1)
    return request.page(
        "shell/records.html",
        refusal,
        name=found.name if found else name,
        records=found,
        today=request.today,
        is_locked=is_locked,
        page=found and page_of(request.database, found, number, game),
        game=game,
        boxes={each: registry.about(each) for each in registry.shelf()},
        members=sorted(latest[:OFFERED], key=lambda member: name_key(member.name)),
        has_more=len(latest) > OFFERED,
        link=link,
    )


ROUTES = [Route("/records", page(records))]
