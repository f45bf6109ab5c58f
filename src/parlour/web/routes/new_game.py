"""Choosing a game's options and seats, and opening its table."""

from starlette.responses import Response
from starlette.routing import Route

from parlour import registry
from parlour.club.errors import Locked, NotFound
from parlour.club.tables import lifecycle
from parlour.club.tables.seating import STRENGTH_NAMES
from parlour.club.tables.table import Seat
from parlour.engine.about import About
from parlour.engine.errors import InvalidOption, ParlourError
from parlour.engine.options import options_of, read_options
from parlour.web.routes.request import PageRequest, page, see

_BOTS = {f"bot-{strength}": strength for strength in STRENGTH_NAMES}


def new_game(request: PageRequest) -> Response:
    name = request.http.path_params["game"]
    if name not in registry.shelf():
        raise NotFound("There is no such game on the shelf.")
    about, refusal = registry.about(name), None
    if request.http.method == "POST":
        try:
            return see(f"/table/{_open(request, about)}")
        except Locked:
            raise
        except ParlourError as error:
            refusal = error
    else:
        request.form = dict(request.http.query_params)  # A link may fill the form in.
    options = options_of(about.options)
    return request.page("shell/new_game.html", refusal, about=about, options=options)


def _open(request: PageRequest, about: About) -> str:
    form = {"seat-0": "here", "name-0": request.preferences.name} | request.form
    given = {key.removeprefix("option-"): form[key] for key in form if key.startswith("option-")}
    seats = []
    for number in range(about.max_seats):
        kind, name = form.get(f"seat-{number}", "empty"), form.get(f"name-{number}", "").strip()
        if kind == "here":
            seats.append(Seat(name, request.device.owner_id))
        elif kind == "joining":
            seats.append(Seat())
        elif kind in _BOTS:
            seats.append(Seat(bot=_BOTS[kind]))
        elif kind != "empty":
            raise InvalidOption("A seat is for someone here, someone joining, or a bot.")
    options, seed = read_options(about.options, given), form.get("seed", "").strip() or None
    clocks = form.get("clocks") != "false"
    table = lifecycle.open_table(
        request.database, request.device, about.name, options, seats, seed, clocks
    )
    if form["seat-0"] == "here" and seats[0].name:
        request.remember_name(table.seats[0].name)
    return table.id


ROUTES = [Route("/new/{game}", page(new_game), methods=["GET", "POST"])]
