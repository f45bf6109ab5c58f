"""Detective's screen. Its page is large and changes little, so it is put together from stencils."""

from typing import Any

from markupsafe import Markup

from parlour.games.detective.review.findings import judged, narrowed
from parlour.games.detective.rules import answers, names
from parlour.games.detective.rules.view import View
from parlour.games.detective.text import narration
from parlour.games.detective.web import board, claims, hand
from parlour.games.detective.web.standings import learnt
from parlour.web.render.changes import lines_of
from parlour.web.render.scene import Scene
from parlour.web.render.stencils import Lines, Memory, fill
from parlour.web.render.templates import render


def context(scene: Scene) -> dict[str, Any]:
    """For the templates that are drawn whole: the ending, a shared card, paper and the replay."""
    memory = Memory()
    knowledge = learnt(scene.view, memory)
    return {
        "game": names,
        "answers": answers,
        "words": narration,
        "judged": judged,
        "narrowed": narrowed,
        "known": knowledge.notebook,
        "standings": knowledge.standings,
        "players": lambda: Markup(" ".join(board.players(scene, memory))),
        "town": lambda: Markup(" ".join(board.town(scene, knowledge, memory))),
        "claims": lambda: Markup(" ".join(claims.record(scene, memory))),
    }


def lines(scene: Scene, memory: Memory) -> Lines:
    view: View = scene.view
    knowledge = learnt(view, memory)
    town, record = board.town(scene, knowledge, memory), claims.record(scene, memory)
    if view.ending:
        verdict = _whole("verdict", scene)
        return fill(board.CASE("over"), [*verdict, *town], record, _whole("review", scene))
    above = [*board.players(scene, memory), *town, *board.turn(scene, memory)]
    if not scene.held:
        return fill(board.CASE("watching"), above, record, ())
    above += (
        _whole("shared_hand", scene) if scene.is_shared else hand.card(scene, knowledge, memory)
    )
    dialogs = fill(claims.DIALOG(), record)
    if view.private:
        dialogs += hand.notebook(scene, knowledge, memory)
    return fill(board.CASE("shared" if scene.is_shared else ""), above, record, dialogs)


def _whole(part: str, scene: Scene) -> list[str]:
    html = render(f"detective/{part}.html", scene=scene, view=scene.view, **context(scene))
    return lines_of(html)
