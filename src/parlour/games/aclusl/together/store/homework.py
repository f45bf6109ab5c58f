"""Homework: a lesson's puzzles again, for one pupil, at a table of their own and with no clock."""

from msgspec.structs import replace
from sqlalchemy import select

from parlour.club.db.database import Database
from parlour.club.db.schema import seats, tables
from parlour.club.errors import NameTaken, NotAllowed, OverLimit
from parlour.club.people.devices import Device
from parlour.club.tables import crowds, lifecycle
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat, Table
from parlour.engine.game import DEFAULT_STRENGTH
from parlour.engine.text import clean_name, name_key
from parlour.games.aclusl.rules.pack import Pack
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.together.about import ABOUT, Options
from parlour.games.aclusl.together.store.words import pack_of

TRIES_A_DEVICE = 60
"""At one lesson's homework. A whole class may share a tablet."""
TRIES = 600


def check_set(lesson: Table) -> None:
    if lesson.status != "ended":
        raise NotAllowed("This lesson's homework opens once the game has been played to its end.")


def pack_for(lesson: Table) -> Pack:
    return pack_of(lesson.setup, [task.puzzle for task in lesson.setup.tasks])


def options_for(lesson: Table) -> Options:
    own: Options = lesson.options
    return Options(puzzles=0, exact=own.exact, choices=own.choices, shuffle=False, homework=True)


def skip_the_class(database: Database, lobby: Table, host: Device) -> None:
    """Deal a lesson and end it. A game needs a seat, so a bot takes one."""
    if lobby.status == "lobby":
        if any(seat.is_person for seat in lobby.seats):
            raise NotAllowed("Players have joined. Start the game, and set the homework after it.")
        crowds.add_bot(database, lobby.id, host, DEFAULT_STRENGTH)
        lifecycle.start(database, lobby.id, host)
        Session(database, lobby.id).play(host, -1, "end")


def unfinished(database: Database, lesson: Table, device: Device) -> dict[str, str]:
    """The tables of the tries that this device has yet to finish, by name."""
    theirs = select(seats.c.name, tables.c.id).join_from(tables, seats)
    theirs = theirs.where(tables.c.parent == lesson.id, tables.c.owner == device.owner_id)
    with database.read() as connection:
        return dict(connection.execute(theirs.where(tables.c.status == "playing")).all())


def begin(database: Database, lesson: Table, device: Device, name: str, is_sure: bool) -> str:
    """The id of this pupil's table. One that they have yet to finish is theirs again.

    The report takes tries under one name for one pupil's, so another device is asked first.
    """
    check_set(lesson)
    name = clean_name(name)
    so_far = select(*tables.c["id", "owner", "status"], seats.c.name).join(seats)
    with database.write() as connection:
        tries = connection.execute(so_far.where(tables.c.parent == lesson.id)).all()
        player = crowds.player_for(connection, None, device, name, database.now())
    own = [each for each in tries if each.owner == device.owner_id]
    for each in own:
        if each.status == "playing" and name_key(each.name) == name_key(name):
            return str(each.id)
    namesakes = {each.owner for each in tries if name_key(each.name) == name_key(name)}
    if namesakes and device.owner_id not in namesakes and not is_sure:
        raise NameTaken(
            f"{name} has begun this homework on another device. Not you? Then add an initial."
        )
    if len(tries) >= TRIES or len(own) >= TRIES_A_DEVICE:
        raise OverLimit("This homework has been tried as often as it can be. Tell your teacher.")
    options = replace(options_for(lesson), pack=installed.lend(database, pack_for(lesson)).version)
    seat = Seat(name, device.owner_id, None, player)
    return lifecycle.open_table(
        database, device, ABOUT.name, options, [seat], clocks=False, parent=lesson.id
    ).id
