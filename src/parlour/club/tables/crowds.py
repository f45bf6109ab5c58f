"""Who is in a crowd: joining at any time, and the host's say over that.

A name here is a label on a seat. It enrols nobody, so two classes can each have their Sam, and a
deleted table takes its names with it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, count

from msgspec.structs import replace
from sqlalchemy import Connection

from parlour.club.db import steps
from parlour.club.db.database import Database
from parlour.club.errors import NameTaken, NotAllowed, TableFull
from parlour.club.people.devices import Device
from parlour.club.people.players import DEFAULT_NAME, check_names, enrol
from parlour.club.tables import store
from parlour.club.tables.seating import check_host, has_joined, named
from parlour.club.tables.table import UNFINISHED, Position, Seat, Table
from parlour.engine.dice import Dice
from parlour.engine.match import Match, Ruling
from parlour.engine.protocols import Clocks
from parlour.engine.text import clean_name, name_key

_EMPTY = Seat()


def join(database: Database, table_id: str, device: Device, name: str) -> None:
    """A seat that the host has freed waits for its name, even behind a closed door."""
    name = clean_name(name)
    with _changing(database, table_id) as (connection, table):
        if has_joined(table, device):
            return
        check_names(connection, device, [name])
        number = _called(table, name)
        if number is not None and not table.seats[number].is_free:
            raise NameTaken(
                f"{table.names[number]} is here already. Add an initial, or use a nickname. "
                "If that is you, ask the host to give your seat to a new device."
            )
        if number is None and table.is_shut:
            raise NotAllowed("The host has closed the door. Ask them to open it, then try again.")
        if number is None:
            player = player_for(connection, table, device, name, now := database.now())
            _admit(connection, table, Seat(name, device.id, None, player), now)
        else:
            table.check_seat_open(device, number)
            seat = replace(table.seats[number], device=device.id)
            store.write_seat(connection, table_id, number, seat)


def player_for(
    connection: Connection, table: Table | None, device: Device, name: str, now: int
) -> str:
    """The device's own player if this is their name, or else a nameless one of its own."""
    seated = {seat.player for seat in table.seats} if table else set()
    if device.player and name_key(name) == name_key(device.name) and device.player not in seated:
        return device.player
    labels = chain([DEFAULT_NAME], (f"{DEFAULT_NAME} {number}" for number in count(2)))
    nameless = (enrol(connection, label, device.id, now) for label in labels)
    return next(player for player in nameless if player not in seated)


def add_bot(database: Database, table_id: str, host: Device, strength: int) -> None:
    with _changing(database, table_id, host) as (connection, table):
        _admit(connection, table, named([*table.seats, Seat(bot=strength)])[-1], database.now())


def rename(database: Database, table_id: str, host: Device, number: int, name: str) -> None:
    name = clean_name(name)
    with _changing(database, table_id, host) as (connection, table):
        seat = _taken(table, number)
        if _called(table, name) not in (None, number):
            raise NameTaken(f"Another player here is called {name}. Choose another name.")
        store.write_seat(connection, table_id, number, replace(seat, name=name))


def remove(database: Database, table_id: str, host: Device, number: int) -> None:
    with _changing(database, table_id, host) as (connection, table):
        _taken(table, number)
        store.write_seat(connection, table_id, number, _EMPTY)
        _rule(connection, table, Ruling.DISMISS, number, database.now())


def set_door(database: Database, table_id: str, host: Device, is_shut: bool) -> None:
    with _changing(database, table_id, host) as (connection, _):
        store.update(connection, table_id, is_shut=is_shut)


def set_remote(database: Database, table_id: str, host: Device, number: int | None) -> None:
    """Let this seat's device steer the table too, even once the seat is given up."""
    with _changing(database, table_id, host) as (connection, table):
        device = None if number is None else _taken(table, number).device
        store.update(connection, table_id, remote=device)


@contextmanager
def _changing(
    database: Database, table_id: str, host: Device | None = None
) -> Iterator[tuple[Connection, Table]]:
    with store.changing(database, table_id) as (connection, table):
        if host:
            check_host(table, host)
        if not table.is_crowd or table.parent:
            raise NotAllowed("That is for a table at which a whole room plays at once.")
        if table.status not in UNFINISHED:
            raise NotAllowed("This game is over, so its seats stay as they are.")
        yield connection, table


def _called(table: Table, name: str) -> int | None:
    key = name_key(name)
    return next((n for n, other in enumerate(table.names) if name_key(other) == key), None)


def _taken(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.seats) or table.seats[number] == _EMPTY:
        raise NotAllowed("There is nobody in that seat.")
    return table.seats[number]


def _admit(connection: Connection, table: Table, seat: Seat, now: int) -> None:
    number, most = (*table.seats, _EMPTY).index(_EMPTY), table.game.about.max_seats
    if number == most:
        raise TableFull(f"This table is full, with {most} players. You can watch.")
    store.write_seat(connection, table.id, number, seat)
    _rule(connection, table, Ruling.ADMIT, number, now)


def _rule(connection: Connection, table: Table, ruling: Ruling, seat: int, now: int) -> None:
    """Tell the game, if it has begun. That is a step like any other."""
    if (before := table.position) is None:
        return
    names, played = (*table.names, "")[: max(seat + 1, len(table.seats))], table.played(now)
    match = Match(table.game, names, table.setup, before.state, Dice(table.seed, before.dice))
    events = match.play(ruling, seat, played).events
    after = Position(before.step + 1, before.move + 1, match.state, before.dice, played)
    store.add_step(connection, table.id, after, events, seat, match.format(ruling))
    deadline = Clocks.of(table.game).deadline(match.state)
    store.update(connection, table.id, step=after.step, deadline=deadline, updated_at=now)
    if after.step % steps.SIZE == 0:
        steps.bundle(connection, table.id)
