"""Finding a table by its code, and taking a seat with just a name."""

from starlette.responses import Response
from starlette.routing import Route

from parlour.club.errors import Locked, NotFound, OverLimit
from parlour.club.tables import codes, seating, store
from parlour.club.tables.table import UNFINISHED
from parlour.engine.errors import ParlourError
from parlour.engine.text import clean_name
from parlour.web.routes.request import PageRequest, page, see


def join(request: PageRequest) -> Response:
    http = request.http
    code = http.path_params.get("code") or http.query_params.get("code", "")
    if not code.strip():
        return request.page("shell/code.html", code="")
    try:
        table_id = codes.find(request.database, code, http.client.host if http.client else "")
    except (NotFound, OverLimit) as error:
        return request.page("shell/code.html", error, code=code[:40])

    refusal = None
    if http.method == "POST":
        try:
            name = clean_name(request.form.get("name", ""))
            seating.join(request.database, table_id, request.device, name)
            request.remember_name(name)
        except Locked:
            raise
        except ParlourError as error:
            refusal = error
    table = store.load(request.database, table_id)
    has_free_seat = any(seat.is_free for seat in table.seats)
    # Another of the host's browsers may want a seat of its own, so it is asked like anyone else.
    is_seated = any(seat.device == request.device.id for seat in table.seats) or (
        table.seats_of(request.device) and not has_free_seat
    )
    if is_seated or table.status not in UNFINISHED:
        return see(f"/table/{table.id}")
    return request.page(
        "shell/join.html",
        refusal,
        about=table.game.about,
        table_id=table.id,
        code=table.code,
        seated=[seat.name for seat in table.seats if not seat.is_free],
        waiting=[seat.name for seat in table.seats if seat.is_free and seat.name],
        has_free_seat=has_free_seat,
    )


ROUTES = [
    Route("/join", page(join)),
    Route("/join/{code}", page(join), methods=["GET", "POST"]),
]
