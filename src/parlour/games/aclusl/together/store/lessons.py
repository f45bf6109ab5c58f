"""A stored game as a lesson: who played each puzzle, in class or as homework, and how it went."""

from collections import Counter
from collections.abc import Iterator

import msgspec
from msgspec import Struct
from sqlalchemy import Connection, func, select

from parlour.club.db import steps
from parlour.club.db.database import Database
from parlour.club.db.schema import seats, setups, tables
from parlour.club.errors import NotAllowed, NotFound
from parlour.club.people.devices import Device
from parlour.club.tables import store
from parlour.club.tables.table import Table
from parlour.engine.text import name_key
from parlour.games.aclusl.rules.pack import Cover
from parlour.games.aclusl.together.about import ABOUT
from parlour.games.aclusl.together.rules import scoring
from parlour.games.aclusl.together.rules.state import Setup, State, Try

LISTED = 200


class Entry(Struct, frozen=True):
    """A lesson in the list of them."""

    table_id: str
    pack: str
    began: int
    pupils: int
    homework: int
    is_on: bool


class Go(Struct, frozen=True):
    """How one puzzle went for one pupil."""

    tries: tuple[Try, ...]
    find: Try | None

    @property
    def points(self) -> int:
        return self.find.worth if self.find else 0

    @property
    def wrong(self) -> list[str]:
        """Up to the answer that counted."""
        before = (each for each in self.tries if not self.find or each.clue < self.find.clue)
        return [each.text for each in before if each.text]


class Sitting(Struct, frozen=True):
    """One pupil's part in the class, or one of their tries at the homework."""

    name: str
    homework: int
    """Which try, from 1. The class is 0."""
    team: int | None
    goes: dict[int, Go]
    """By puzzle. One for which they were away is left out."""

    @property
    def where(self) -> str:
        again = f", try {self.homework}" * (self.homework > 1)
        return f"Homework{again}" if self.homework else "In class"

    @property
    def points(self) -> int:
        return sum(go.points for go in self.goes.values())

    @property
    def found(self) -> int:
        return sum(go.find is not None for go in self.goes.values())


class Lesson(Struct, frozen=True):
    table: Table
    began: int
    sittings: tuple[Sitting, ...]
    """By name."""

    @property
    def setup(self) -> Setup:
        setup: Setup = self.table.setup
        return setup


class _Titled(Struct):
    pack: Cover


class _Numbered(Struct):
    number: int


def of_host(database: Database, device: Device) -> list[Entry]:
    """The latest first."""
    homework = tables.alias()
    pupils = select(func.count()).where(
        seats.c.table_id == tables.c.id, seats.c.player_id.is_not(None)
    )
    handed_in = select(func.count()).where(homework.c.parent == tables.c.id)
    query = (
        select(*tables.c["id", "created_at", "status"], setups.c.setup)
        .add_columns(pupils.scalar_subquery(), handed_in.scalar_subquery())
        .join_from(tables, setups)
        .where(tables.c.game == ABOUT.name, tables.c.owner == device.owner_id)
        .where(tables.c.parent.is_(None))
        .order_by(tables.c.created_at.desc())
        .limit(LISTED)
    )
    with database.read() as connection:
        rows = connection.execute(query).all()
    return [
        Entry(table_id, _title(setup), began, people, tries, status == "playing")
        for table_id, began, status, setup, people, tries in rows
    ]


def find(database: Database, table_id: str, device: Device) -> Table:
    try:
        table = store.load_for(database, table_id, device)
        if table.name == ABOUT.name and not table.parent:
            return table
    except NotFound:
        pass
    raise NotFound("There is no such lesson. Its host may have deleted it.")


def hosted(database: Database, table_id: str, device: Device) -> Table:
    table = find(database, table_id, device)
    if not table.is_owned_by(device):
        raise NotAllowed("Only the host of this lesson can see that.")
    return table


def read(database: Database, table_id: str, device: Device) -> Lesson:
    """A puzzle that is still on is left out, since the host may be playing too."""
    table = hosted(database, table_id, device)
    if table.position is None:
        raise NotAllowed("This lesson has not begun, so it has no report.")
    tries = Counter[str]()
    with database.read() as connection:
        began = connection.scalar(select(tables.c.created_at).filter_by(id=table.id)) or 0
        sittings = list(_sittings(connection, table, 0))
        set_from_it = select(tables.c.id).filter_by(parent=table.id).order_by(tables.c.created_at)
        for homework_id in connection.scalars(set_from_it).all():
            homework = store.read_table(connection, homework_id)
            tries[key := name_key(homework.names[0])] += 1
            sittings += _sittings(connection, homework, tries[key])
    sittings.sort(key=lambda each: (name_key(each.name), each.homework))
    return Lesson(table, began, tuple(sittings))


def _sittings(connection: Connection, table: Table, homework: int) -> Iterator[Sitting]:
    """Silence is a miss, unless it lasts through the puzzles on either side too."""
    assert table.position is not None
    last: State = table.position.state
    ended = _ended_puzzles(connection, table)
    finds = {number: scoring.finds(table.setup, state) for number, state in ended.items()}
    for number, seat in enumerate(table.seats):
        if (since := last.since[number]) is None or not seat.is_person:
            continue
        tried = {
            puzzle: tuple(each for each in state.tries if each.seat == number)
            for puzzle, state in ended.items()
            if puzzle >= since
        }
        goes = {
            puzzle: Go(tries, finds[puzzle].get(number))
            for puzzle, tries in tried.items()
            if tries
            or (not ended[puzzle].waiting and (tried.get(puzzle - 1) or tried.get(puzzle + 1)))
        }
        yield Sitting(seat.name, homework, last.teams[number] if last.teams else None, goes)


def _ended_puzzles(connection: Connection, table: Table) -> dict[int, State]:
    """The last state of each. In one that was cut short, some seats are still `waiting`."""
    numbered = msgspec.json.Decoder(_Numbered)
    stored = steps.read(connection, table.id, last=table.step)
    last = {numbered.decode(step.state).number: step for step in stored}
    states = (store.position_at(table.game, step).state for step in last.values())
    return {state.number: state for state in states if state.phase != "guessing"}


def _title(setup: str) -> str:
    return msgspec.json.decode(setup, type=_Titled).pack.title
