"""Homework: the page on which the host gets its link, and the page that the link opens."""

from urllib.parse import urlencode

from starlette.responses import Response
from starlette.routing import Route

from parlour.club.errors import Unproven
from parlour.club.tables.table import Table
from parlour.engine.errors import ParlourError
from parlour.games.aclusl.together.about import ABOUT
from parlour.games.aclusl.together.store import homework, lessons
from parlour.games.aclusl.web.routes.links import link_to
from parlour.web.routes.request import PageRequest, page, see


def hand_out(request: PageRequest) -> Response:
    lesson = lessons.hosted(request.database, request.http.path_params["table_id"], request.device)
    if request.http.method == "POST":
        homework.skip_the_class(request.database, lesson, request.device)
        return see(request.here)
    homework.check_set(lesson)
    return request.page(
        "aclusl-together/lessons/hand_out.html",
        lesson=lesson,
        address=request.hub.address(request.http, request.device),
        carrying_link=lambda: _carrying_link(request, lesson),
    )


def begin(request: PageRequest) -> Response:
    lesson = lessons.find(request.database, request.http.path_params["table_id"], request.device)
    refusal = None
    homework.check_set(lesson)
    if request.http.method == "POST":
        try:
            name = request.form.get("name", "")
            is_sure = request.form.get("that-is-me") == name
            table_id = homework.begin(request.database, lesson, request.device, name, is_sure)
            return see(f"/table/{table_id}")
        except Unproven:
            raise
        except ParlourError as error:
            refusal = error
    return request.page(
        "aclusl-together/lessons/homework.html",
        refusal,
        about=ABOUT,
        title=lesson.setup.pack.title,
        puzzles=len(lesson.setup.tasks),
        name=next((lesson.names[seat] for seat in lesson.seats_of(request.device)), ""),
        unfinished=homework.unfinished(request.database, lesson, request.device),
        action=request.here,
    )


def _carrying_link(request: PageRequest, lesson: Table) -> str:
    """For the static site, which has no server to ask for the puzzles. Empty if they do not fit."""
    options = homework.options_for(lesson)
    query = {
        f"option-{name}": getattr(options, name)
        for name in ("puzzles", "exact", "choices", "shuffle")
    }
    rest = urlencode(query | {"option-together": True, "clocks": False}).lower()
    link = link_to(request, homework.pack_for(lesson))
    return link and f"{link}&{rest}"


ROUTES = [
    Route("/lessons/{table_id}/homework", page(hand_out), methods=["GET", "POST"]),
    Route("/homework/{table_id}", page(begin), methods=["GET", "POST"]),
]
