"""A finished game's replay: its page, and each step for the page to fetch."""

from typing import Any

from msgspec.structs import replace
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from parlour.club.history.replay import Frame, Replay
from parlour.club.tables.table import Seat
from parlour.engine.commentary import Curve, Spot
from parlour.web.render.scene import Scene, Viewer, scene_of
from parlour.web.render.screens import screen_context
from parlour.web.render.templates import render
from parlour.web.routes.request import PageRequest, page

# The curve's plotting area, within a picture of 300 by 64.
_LEFT, _RIGHT, _TOP, _BOTTOM = 6, 294, 6, 58


def replay_page(request: PageRequest) -> Response:
    context = _context(request, request.http.query_params.get("step", "0"))
    return request.page("shell/replay.html", about=context["scene"].about, **context)


def one_step(request: PageRequest) -> Response:
    context = _context(request, request.http.path_params["step"])
    return HTMLResponse(render("shell/replay_step.html", **context))


def _context(request: PageRequest, step: str) -> dict[str, Any]:
    replay = Replay(request.database, request.http.path_params["table_id"], request.device)
    frame = replay.frame(replay.step_named(step))
    plotted = _plotted(frame.curve) if frame.curve else None
    own = {"frame": frame, "last_step": replay.last, "plotted": plotted}
    return screen_context(_scene(request, replay, frame)) | own


def _scene(request: PageRequest, replay: Replay, frame: Frame) -> Scene:
    """The table as a television would have had it then, but with nothing hidden."""
    seats = tuple(Seat(name) for name in frame.names)
    then = replace(replay.table, position=frame.position, seats=seats, status="playing")
    scene = scene_of(then, Viewer(request.device, television=True))
    chairs = tuple(replace(chair, is_away=False, is_free=False) for chair in scene.chairs)
    return replace(scene, view=frame.view, chairs=chairs)


def _plotted(curve: Curve) -> dict[str, Any]:
    end = max(1, curve.here[0], curve.points[-1][0])

    def placed(spot: Spot) -> Spot:
        across, up = spot[0] / end, max(0, spot[1]) / (curve.top or 1)
        return round(_LEFT + across * (_RIGHT - _LEFT), 1), round(
            _BOTTOM - up * (_BOTTOM - _TOP), 1
        )

    return {"points": [placed(spot) for spot in curve.points], "here": placed(curve.here)}


ROUTES = [
    Route("/table/{table_id}/replay", page(replay_page)),
    Route("/table/{table_id}/replay/{step}", page(one_step)),
]
