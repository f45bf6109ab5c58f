"""`play --json`: one object at the start, and one for each line read."""

import sys
from typing import Any

import msgspec

from parlour.engine.errors import ParlourError
from parlour.terminal import stdin
from parlour.terminal.client import Client


def run(client: Client) -> None:
    _write(_answer(client, None))
    for line in stdin.lines():
        _write(_answer(client, line))


def _answer(client: Client, line: str | None) -> dict[str, Any]:
    error, extra = None, []
    try:
        if line is not None and line.strip().casefold() == "review" and (review := client.review()):
            details = msgspec.to_builtins(review) | {"seed": client.table.seed}
            extra.append({"type": "review", "text": " ".join(review.sentences)} | details)
        elif line is not None:
            client.submit(line, confirmed=True)
        while client.scheduler.run():
            pass
    except ParlourError as refusal:
        error = {"code": refusal.code, "message": refusal.message}
    table, seat = client.table, client.seat
    assert table.position is not None
    view = table.view(seat)
    events = [
        msgspec.to_builtins(event) | {"text": table.game.narrate(event, table.names)}
        for event in client.news(seat, seat)
    ]
    return {
        "move": table.move,
        "seat": seat if table.is_interval else table.next_of(client.held),
        "view": view,
        "events": events + extra,
        "choices": table.choices(seat),
        "outcome": table.game.outcome(table.position.state),
        "error": error,
    }


def _write(answer: dict[str, Any]) -> None:
    sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\n")
    sys.stdout.buffer.flush()
