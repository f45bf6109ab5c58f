"""Choosing a game's options and seats, and opening its table."""

from starlette.responses import Response
from starlette.routing import Route

from parlour import registry
from parlour.club.errors import NotFound, Unproven
from parlour.club.people.players import is_default
from parlour.club.tables import lifecycle
from parlour.club.tables.seating import STRENGTH_NAMES, named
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
    return set_up(request, name, {}, f"/new/{name}")


def set_up(request: PageRequest, game: str, fixed: dict[str, str], action: str) -> Response:
    """The form for a new game, or what comes of sending it to `action`. Some fields are `fixed`."""
    about, refusal = registry.about(game), None
    is_sent = request.http.method == "POST"
    # A link may fill the form in.
    request.form = (request.form if is_sent else dict(request.http.query_params)) | fixed
    if is_sent:
        try:
            return see(f"/table/{_open(request, about)}")
        except Unproven:
            raise
        except ParlourError as error:
            refusal = error
    options = options_of(about.options)
    return request.page("shell/new_game.html", refusal, about=about, options=options, action=action)


def _open(request: PageRequest, about: About) -> str:
    own = "" if is_default(request.name) else request.name
    form = {"seat-0": "here", "name-0": own} | request.form
    given = {key.removeprefix("option-"): form[key] for key in form if key.startswith("option-")}
    options, seed = read_options(about.options, given), form.get("seed", "").strip() or None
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
    named(seats)  # A form that will be refused names nobody.
    for number, seat in enumerate(seat for seat in seats if seat.device):
        (request.vouch_for if number else request.take_name)(seat.name)
    clocks = form.get("clocks") != "false"
    return lifecycle.open_table(
        request.database, request.device, about.name, options, seats, seed, clocks
    ).id


ROUTES = [Route("/new/{game}", page(new_game), methods=["GET", "POST"])]
