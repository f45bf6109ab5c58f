"""An evening's tally, the choice of its next game, and its podium."""

from starlette.responses import Response
from starlette.routing import Route

from parlour import registry
from parlour.club.tables import evenings
from parlour.club.tables.table import UNFINISHED
from parlour.engine.leaders import leaders
from parlour.web.routes.request import PageRequest, page, see


def tally(request: PageRequest) -> Response:
    device = request.device
    evening = evenings.read(request.database, request.http.path_params["table_id"], device)
    last, devices = evening.last, [seat.device for seat in evening.people.values()]
    own = device.id if device.id in devices else device.owner_id
    return request.page(
        "shell/evening.html",
        evening=evening,
        leaders=leaders(evening.points),
        names={player: seat.name for player, seat in evening.people.items()},
        own=[player for player, seat in evening.people.items() if seat.device == own],
        is_host=last.is_hosted_by(device),
        is_on=last.status in UNFINISHED,
        is_over=last.afterwards == "finale",
        boxes=registry.playable(),
        title_of=registry.title,
    )


def finish(request: PageRequest) -> Response:
    table_id = request.http.path_params["table_id"]
    evenings.finish(request.database, table_id, request.device)
    return see(f"/evening/{table_id}")


ROUTES = [
    Route("/evening/{table_id}", page(tally)),
    Route("/evening/{table_id}/finish", page(finish), methods=["POST"]),
]
