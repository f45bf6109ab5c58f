"""A table's steps as a file has them, and as the store does: first bundles, then single steps."""

from collections.abc import Iterable, Iterator

from msgspec import Raw

from parlour.club.db import steps
from parlour.club.tables.store import bots_request
from parlour.club.transfer.errors import Damaged
from parlour.club.transfer.records import Bundle, Head, Record, Step, Table
from parlour.club.transfer.report import describe

Part = steps.Bundle | steps.Step


def take(table: Table, rest: Iterator[Record]) -> Iterator[Part]:
    """The table's own, from the records that follow it."""
    due, record = 0, None
    while due <= table.step:
        after_a_step, record = isinstance(record, Step), next(rest, None)
        match record:
            case Bundle(number, heads, data) if (
                number * steps.SIZE == due and due + len(heads) <= table.step and not after_a_step
            ):
                yield steps.Bundle(number, [_head(*each) for each in enumerate(heads, due)], data)
                due += len(heads)
            case Step() if record.step == due:
                parts = map(bytes, (record.events, record.state, record.dice))
                yield steps.Step(due, _head(due, record), *parts)
                due += 1
            case _:
                raise Damaged(f"{describe(table)} has a step missing")


def as_record(part: Part) -> Bundle | Step:
    """Without the requests, which name devices."""
    if isinstance(part, steps.Bundle):
        heads = [
            Head(head.move, head.seat, head.line, head.played, head.request == bots_request(step))
            for step, head in enumerate(part.heads, part.number * steps.SIZE)
        ]
        return Bundle(part.number, heads, part.data)
    head, json = part.head, (Raw(part.events), Raw(part.state), Raw(part.dice))
    by_a_bot = head.request == bots_request(part.number)
    return Step(part.number, head.move, head.seat, head.line, *json, head.played, by_a_bot)


def unpacked(parts: Iterable[Part]) -> Iterator[steps.Step]:
    for part in parts:
        yield from part.unpack() if isinstance(part, steps.Bundle) else (part,)


def _head(step: int, of: Head | Step) -> steps.Head:
    request = bots_request(step) if of.by_a_bot else None
    return steps.Head(of.move, of.seat, of.line, of.played, request)
