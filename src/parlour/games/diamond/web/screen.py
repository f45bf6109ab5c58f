"""Diamond Thief's screen: the sheet's squares, the plan at each hour, and the review's chart."""

from typing import Any

from msgspec import Struct

from parlour.games.diamond.review.debrief import Debrief
from parlour.games.diamond.rules import museum
from parlour.games.diamond.rules.actions import MAX_NOTE
from parlour.games.diamond.rules.view import View
from parlour.games.diamond.text import narration
from parlour.games.diamond.text.squares import plan_at, squares_of
from parlour.web.render.scene import Scene

# The chart's plotting area, within a picture of 400 by 260.
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 386, 12, 222


class Point(Struct, frozen=True):
    x: float
    y: float
    label: str


def context(scene: Scene) -> dict[str, Any]:
    view: View = scene.view
    review, squares = scene.review, squares_of(view)
    plans = [plan_at(view, hour) for hour in museum.HOURS]
    return {
        "museum": museum,
        "words": narration,
        "MAX_NOTE": MAX_NOTE,
        "squares": squares,
        "rows": {who: [squares[who, hour] for hour in museum.HOURS] for who in museum.SUSPECTS},
        "plans": plans,
        "gems": [(plan.hour, plan.diamond) for plan in plans],
        "points": _points(view, review) if isinstance(review, Debrief) else [],
    }


def _points(view: View, debrief: Debrief) -> list[Point]:
    asked = [f"{n}. The {a.suspect} at {a.hour}:00" for n, a in enumerate(view.sheet.answers, 1)]
    across = (_RIGHT - _LEFT) / max(1, debrief.questions)
    return [
        Point(round(_LEFT + n * across, 1), round(_BOTTOM - odds * (_BOTTOM - _TOP), 1), label)
        for n, (odds, label) in enumerate(zip(debrief.chart, ["At the start", *asked], strict=True))
    ]
