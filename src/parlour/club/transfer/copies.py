"""Which table here, if any, is the same game as one in the file.

When two copies of a game have been played on differently, both are kept: the second under the
first's id with "x2" after it, and so on. A copy is known by its steps, not by its id.
"""

import re
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import count
from typing import IO, Any

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection, Row, select

from parlour.club.db.schema import setups, tables
from parlour.club.transfer import rows
from parlour.club.transfer.records import Step, Table, text_of

_IN_MEMORY = 4 * 2**20
_DECODER = msgspec.json.Decoder(Step)


class Steps:
    """A table's steps, which can be gone through again without all being held in memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file

    def __iter__(self) -> Iterator[Step]:
        self._file.seek(0)
        return map(_DECODER.decode, self._file)


@contextmanager
def holding(steps: Iterable[Step]) -> Iterator[Steps]:
    with tempfile.SpooledTemporaryFile(_IN_MEMORY) as file:
        for step in steps:
            file.write(msgspec.json.encode(step) + b"\n")
        yield Steps(file)


def first_id(table_id: str) -> str:
    return re.sub(r"(?<=.)x\d+$", "", table_id)


def family(connection: Connection, table_id: str) -> tuple[list[Row[Any]], str]:
    """The copies that are here, held against other writers, and the id for one more."""
    first = next_id = first_id(table_id)
    found, numbers = [], count(2)
    while row := connection.execute(select(tables).filter_by(id=next_id).with_for_update()).first():
        found.append(row)
        next_id = f"{first}x{next(numbers)}"
    return found, next_id


def agree(connection: Connection, here: Row[Any], table: Table, steps: Steps) -> bool:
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
    with closing(rows.steps(connection, here.id)) as ours:
        return all(
            replace(a, played=b.played, by_a_bot=b.by_a_bot) == b
            for a, b in zip(ours, steps, strict=False)
        )
