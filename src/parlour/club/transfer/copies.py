"""Which table here, if any, is the same game as one in the file.

When two copies of a game have been played on differently, both are kept: the second under the
first's id with "x2" after it, and so on. A copy is known by its steps, not by its id.
"""

import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import IO, Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, Row, bindparam, select

from parlour.club.db import steps
from parlour.club.db.schema import setups, tables
from parlour.club.transfer import played
from parlour.club.transfer.records import Bundle, Step, Table, text_of

_IN_MEMORY = 4 * 2**20
_DECODER: msgspec.json.Decoder[Bundle | Step] = msgspec.json.Decoder(Bundle | Step)
_COPY = select(tables).where(tables.c.id == bindparam("id")).with_for_update()


class Held:
    """A table's steps, which can be gone through again without all being held in memory."""

    def __init__(self, table: Table, file: IO[bytes]) -> None:
        self._table, self._file = table, file

    def __iter__(self) -> Iterator[played.Part]:
        self._file.seek(0)
        return played.take(self._table, map(_DECODER.decode, self._file))


@contextmanager
def holding(table: Table, parts: Iterable[played.Part]) -> Iterator[Iterable[played.Part]]:
    with tempfile.SpooledTemporaryFile(_IN_MEMORY) as file:
        for part in parts:
            file.write(msgspec.json.encode(played.as_record(part)) + b"\n")
        yield Held(table, file)


def first_id(table_id: str) -> str:
    return re.sub(r"(?<=.)x\d+$", "", table_id)


def family(connection: Connection, table_id: str) -> tuple[list[Row[Any]], str]:
    """The copies that are here, held against other writers, and the id for one more."""
    first = next_id = first_id(table_id)
    found, numbers = [], count(2)
    while row := connection.execute(_COPY, {"id": next_id}).first():
        found.append(row)
        next_id = f"{first}x{next(numbers)}"
    return found, next_id


def agree(
    connection: Connection, here: Row[Any], table: Table, parts: Iterable[played.Part]
) -> bool:
    """Whether one of the two is the other, or continues it. When a move was made does not count."""
    if (here.game, here.seed, here.options) != (table.game, table.seed, text_of(table.options)):
        return False
    shorter = here if here.step < table.step else table
    if here.step != table.step and shorter.status == "ended":
        return False
    if shorter.step < 0:
        return True
    if connection.scalar(select(setups.c.setup).filter_by(table_id=here.id)) != text_of(
        table.setup
    ):
        return False
    pairs = zip(steps.read(connection, here.id), played.unpacked(parts), strict=False)
    return all(_what_happened(ours) == _what_happened(theirs) for ours, theirs in pairs)


def _what_happened(step: steps.Step) -> steps.Step:
    return replace(step, head=replace(step.head, played=0, request=None))
