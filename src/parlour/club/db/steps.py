"""A game's steps: the latest as rows, and the earlier ones compressed in bundles.

Bundle n holds the steps from n * SIZE, and only a game's last bundle may be short. Its last step is
always a row, so a game's present state is one join away.
"""

import zlib
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection, Row, bindparam, select

from parlour.club.db.schema import bundles, steps
from parlour.club.errors import DamagedGame

SIZE = 64
"""Twice as many would be a tenth smaller, and twice as slow to read one step from."""

MOST_BYTES = 256 * 2**20
"""Of one bundle, unpacked."""

_ALL = 2**31 - 1


class Head(Struct, frozen=True, array_like=True):
    """The small part of a step, which a bundle gives without being unpacked."""

    move: int
    seat: int | None
    line: str
    played: int
    request: str | None


class Step(Struct, frozen=True):
    number: int
    head: Head
    events: bytes
    state: bytes
    dice: bytes


class Bundle(Struct, frozen=True):
    number: int
    heads: Sequence[Head]
    data: bytes
    """In zlib, three lines of JSON for each step: its events, its state and its dice."""

    def unpack(self) -> list[Step]:
        inflating = zlib.decompressobj()
        try:
            lines = inflating.decompress(self.data, MOST_BYTES).split(b"\n", 3 * SIZE)
        except zlib.error:
            raise DamagedGame from None
        if not inflating.eof or len(lines) != 3 * len(self.heads):
            raise DamagedGame
        return [
            Step(self.number * SIZE + n, head, *lines[3 * n : 3 * n + 3])
            for n, head in enumerate(self.heads)
        ]


_HEADS = msgspec.json.Decoder(list[Head])
_ROWS = (
    select(steps)
    .where(steps.c.table_id == bindparam("id"))
    .where(steps.c.step.between(bindparam("first"), bindparam("last")))
    .order_by(steps.c.step)
)
_BUNDLES = (
    select(bundles)
    .where(bundles.c.table_id == bindparam("id"))
    .where(bundles.c.number.between(bindparam("first"), bindparam("last")))
    .order_by(bundles.c.number)
)
_ADD_ROW, _ADD_BUNDLE = steps.insert(), bundles.insert()


def read(connection: Connection, table_id: str, first: int = 0, last: int = _ALL) -> Iterator[Step]:
    """The steps from `first` to `last`, in order."""
    rows = read_rows(connection, table_id, first, last)
    if not rows or rows[0].number > first:
        for each in read_bundles(connection, table_id, first, last):
            yield from (step for step in each.unpack() if first <= step.number <= last)
    yield from rows


def heads(connection: Connection, table_id: str, first: int = 0) -> list[Head]:
    """Of the steps from `first` on."""
    rows = read_rows(connection, table_id, first)
    earlier = [] if rows and rows[0].number <= first else read_bundles(connection, table_id, first)
    bundled = [head for each in earlier for head in each.heads]
    return bundled[first % SIZE :] + [row.head for row in rows]


def read_rows(
    connection: Connection, table_id: str, first: int = 0, last: int = _ALL
) -> list[Step]:
    return [
        Step(number, Head(move, seat, line, played, request), *map(_line, (events, state, dice)))
        for _, number, move, seat, line, request, events, state, dice, played in connection.execute(
            _ROWS, {"id": table_id, "first": first, "last": last}
        )
    ]


def read_bundles(
    connection: Connection, table_id: str, first: int = 0, last: int = _ALL
) -> list[Bundle]:
    """Those that hold the steps from `first` to `last`."""
    span = {"id": table_id, "first": first // SIZE, "last": last // SIZE}
    return [_bundle_in(row) for row in connection.execute(_BUNDLES, span).all()]


def add(connection: Connection, table_id: str, step: Step) -> None:
    head = step.head
    row = {
        "table_id": table_id,
        "step": step.number,
        "move": head.move,
        "seat": head.seat,
        "line": head.line,
        "request": head.request,
        "events": step.events.decode(),
        "state": step.state.decode(),
        "dice": step.dice.decode(),
        "played": head.played,
    }
    connection.execute(_ADD_ROW, row)


def add_bundles(connection: Connection, table_id: str, added: Sequence[Bundle]) -> None:
    rows = [
        {"table_id": table_id, "number": each.number, "heads": _pack(each.heads), "data": each.data}
        for each in added
    ]
    if rows:
        connection.execute(_ADD_BUNDLE, rows)


def bundle(connection: Connection, table_id: str) -> None:
    """Move all rows but the last into bundles. A game with a step missing is left as it is."""
    loose = read_rows(connection, table_id)[:-1]
    if not loose:
        return
    start = loose[0].number // SIZE * SIZE
    due = [step for short in read_bundles(connection, table_id, start) for step in short.unpack()]
    due += loose
    if [step.number for step in due] != list(range(start, start + len(due))):
        return
    ours = bundles.delete().filter_by(table_id=table_id)
    connection.execute(ours.where(bundles.c.number == start // SIZE))
    groups = groupby(due, lambda step: step.number // SIZE)
    add_bundles(connection, table_id, [_bundled(number, list(some)) for number, some in groups])
    ours = steps.delete().filter_by(table_id=table_id)
    connection.execute(ours.where(steps.c.step <= due[-1].number))


def forget_requests(connection: Connection, table_id: str, prefix: str) -> None:
    theirs = steps.update().filter_by(table_id=table_id).where(steps.c.request.startswith(prefix))
    connection.execute(theirs.values(request=None))
    for each in read_bundles(connection, table_id):
        kept = [
            replace(head, request=None) if (head.request or "").startswith(prefix) else head
            for head in each.heads
        ]
        row = bundles.update().filter_by(table_id=table_id, number=each.number)
        connection.execute(row.values(heads=_pack(kept)))


def _bundled(number: int, some: Sequence[Step]) -> Bundle:
    lines = (part for step in some for part in (step.events, step.state, step.dice))
    return Bundle(number, [step.head for step in some], zlib.compress(b"\n".join(lines)))


def _line(json: Any) -> bytes:
    """Damaged text is kept too, and must not pass for two lines."""
    return str(json).encode().replace(b"\n", b" ")


def _pack(some: Sequence[Head]) -> bytes:
    return zlib.compress(msgspec.json.encode(some))


def _bundle_in(row: Row[Any]) -> Bundle:
    try:
        return Bundle(row.number, _HEADS.decode(zlib.decompress(row.heads)), bytes(row.data))
    except (zlib.error, msgspec.DecodeError, TypeError):
        raise DamagedGame from None
