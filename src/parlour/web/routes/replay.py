"""A finished game's replay: its page, and each step for the page to fetch."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Route

from parlour.club.history.replay import Frame, Replay
from parlour.club.tables.table import Seat
from parlour.engine.commentary import Curve, Spot
from parlour.web.handoff import REVIEWS
from parlour.web.render.scene import Scene, Viewer, scene_of
from parlour.web.render.screens import screen_context
from parlour.web.render.templates import render
from parlour.web.routes.request import PageRequest, page

# The curve's plotting area, within a picture of 300 by 64.
_LEFT, _RIGHT, _TOP, _BOTTOM = 6, 294, 6, 58


def replay_page(request: PageRequest, replay: Replay) -> Response:
    context = _context(request, replay, request.http.query_params.get("step", "0"))
    return request.page("shell/replay.html", about=context["scene"].about, **context)


def one_step(request: PageRequest, replay: Replay) -> Response:
    context = _context(request, replay, request.http.path_params["step"])
    return HTMLResponse(render("shell/replay_step.html", **context))


def _route(path: str, handler: Callable[[PageRequest, Replay], Response]) -> Route:
    """It answers at once with what it has, unless it is asked to `wait` for the review."""

    @page
    def answer(request: PageRequest) -> Response:
        http = request.http
        replay = Replay(request.database, http.path_params["table_id"], request.device)
        if "wait" in http.query_params and replay.awaits_review and not http.state.awaited:
            http.state.awaited = replay.ending
            return Response()
        return handler(request, replay)

    async def endpoint(http: Request) -> Response:
        http.state.awaited = None
        response = await answer(http)
        if http.state.awaited:
            await REVIEWS.run(http.state.awaited.review)
            response = await answer(http)
        return response

    return Route(path, endpoint)


def _context(request: PageRequest, replay: Replay, step: str) -> dict[str, Any]:
    is_coming = replay.awaits_review
    frame = replay.frame(replay.step_named(step), with_review=not is_coming)
    plotted = _plotted(frame.curve) if frame.curve else None
    own = {"frame": frame, "last_step": replay.last, "plotted": plotted, "is_coming": is_coming}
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
    _route("/table/{table_id}/replay", replay_page),
    _route("/table/{table_id}/replay/{step}", one_step),
]
