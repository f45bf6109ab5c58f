"""`play --json`: one object at the start, and one for each line read."""

import sys
from typing import Any

import msgspec

from parlour.engine.errors import ParlourError
from parlour.terminal import reading
from parlour.terminal.desk import Desk


def run(desk: Desk) -> None:
    _write(_answer(desk, None))
    for line in reading.lines():
        _write(_answer(desk, line))


def _answer(desk: Desk, line: str | None) -> dict[str, Any]:
    error, extra = None, []
    try:
        if line is not None and line.strip().casefold() == "review" and (review := desk.review()):
            details = msgspec.to_builtins(review) | {"seed": desk.table.seed}
            extra.append({"type": "review", "text": " ".join(review.sentences)} | details)
        elif line is not None:
            desk.play(line)
        while desk.sitting.play_bot():
            pass
    except ParlourError as refusal:
        error = {"code": refusal.code, "message": refusal.message}
    table, seat = desk.table, desk.seat
    assert table.position is not None
    view = table.view(seat)
    events = [
        msgspec.to_builtins(event) | {"text": table.game.narrate(event, table.names)}
        for event in desk.news(seat, seat)
    ]
    return {
        "move": table.move,
        "seat": seat if table.is_interval else table.to_act,
        "view": view,
        "events": events + extra,
        "choices": table.game.choices(view),
        "outcome": table.game.outcome(table.position.state),
        "error": error,
    }


def _write(answer: dict[str, Any]) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\n")
    sys.stdout.buffer.flush()
