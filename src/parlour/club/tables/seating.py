"""Who sits where: naming seats, joining, and the host's changes."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from msgspec.structs import replace
from sqlalchemy import Connection

from parlour.club.db.database import Database
from parlour.club.errors import NameTaken, NotAllowed, TableFull, WhichSeat
from parlour.club.people.devices import Device
from parlour.club.people.players import DEFAULT_NAME, check_names, enrol, find, is_default
from parlour.club.tables import store
from parlour.club.tables.table import UNFINISHED, Seat, Table
from parlour.engine.errors import InvalidOption
from parlour.engine.game import STRENGTHS
from parlour.engine.match import check_seats
from parlour.engine.text import clean_name, name_key
from parlour.engine.words import listed

STRENGTH_NAMES = dict(zip(STRENGTHS, ("easy", "fair", "sharp"), strict=True))

_BOT_NAMES = ("Cog", "Sprocket", "Ratchet", "Widget", "Rivet", "Piston", "Gasket", "Dynamo")


def named(seats: Sequence[Seat]) -> list[Seat]:
    """The seats with their names checked, and a name for each bot or person who gave none."""
    seats = [replace(seat, name=clean_name(seat.name) if seat.name else "") for seat in seats]
    taken: set[str] = set()
    for seat in seats:
        if seat.bot is not None and seat.bot not in STRENGTHS:
            raise InvalidOption("A bot's strength is 1, 2 or 3.")
        # `store.write_seats` knows whether two spellings are one player.
        if name_key(seat.name, exact=True) in taken:
            raise NameTaken(f"Two seats are called {seat.name}. Give each a name of its own.")
        if seat.name:
            taken.add(name_key(seat.name, exact=True))
    alone = sum(seat.bot is None for seat in seats) == 1
    for number, seat in enumerate(seats):
        if not seat.name and not seat.is_free:
            names = _spare_names(seat, number, alone)
            seats[number] = replace(seat, name=next(n for n in names if name_key(n) not in taken))
            taken.add(name_key(seats[number].name))
    return seats


def check_host(table: Table, device: Device) -> None:
    table.check_open(device)
    if not table.is_hosted_by(device):
        raise NotAllowed("Only the host of this table can do that.")


def join(
    database: Database, table_id: str, device: Device, name: str, wanted: int | None = None
) -> None:
    name = clean_name(name)
    with _reseating(database, table_id) as (connection, table, seats):
        check_names(connection, device, [name])
        if not has_joined(table, device):
            number = seat_for(connection, table, device, name, wanted)
            own = DEFAULT_NAME if is_default(name) else name
            player = enrol(connection, own, device.owner_id, database.now())
            seats[number] = Seat(name, device.id, None, player)


def has_joined(table: Table, device: Device) -> bool:
    """Another of the host's browsers may want a seat of its own. The one that opened it has one."""
    has_own = any(seat.device == device.id for seat in table.seats)
    return has_own or (device.id == table.opener and bool(table.seats_of(device)))


def seat_for(
    connection: Connection, table: Table, device: Device, name: str, wanted: int | None
) -> int:
    """The seat that waits for this name, or that its PIN opens, or else the free one `wanted`."""
    seats, player = table.seats, find(connection, name, device.owner_id)
    free = [number for number, seat in enumerate(seats) if seat.is_free]
    namesakes = [n for n, seat in enumerate(seats) if player and seat.player == player.id] or [
        n for n, seat in enumerate(seats) if name_key(seat.name, True) == name_key(name, True)
    ]
    if namesakes and namesakes[0] not in (*free, *table.protected):
        raise NameTaken(
            f"{seats[namesakes[0]].name} is already at this table. If that is you, ask the "
            "host to give your seat to a new device. If not, choose another name."
        )
    if not (free or namesakes):
        raise TableFull(
            "This table is full. You can watch, or ask the host to "
            f"{'add' if table.status == 'lobby' else 'free'} a seat."
        )
    if not namesakes and wanted not in free and table.position and len(free) > 1:
        waiting = listed(seats[number].name for number in free)
        raise WhichSeat(f"Seats are waiting for {waiting}, but none for {name}. Which is yours?")
    number = (namesakes or [wanted if wanted in free else free[0]])[0]
    assert number is not None
    table.check_seat_open(device, number)
    return number


def take_up(database: Database, table_id: str, device: Device) -> None:
    """Bring a game for one person to this device, from wherever it was last played."""
    with store.changing(database, table_id) as (connection, table):
        table.check_all_open(device)
        store.update(connection, table_id, owner=device.owner_id, opener=device.id)
        moved = [
            replace(s, device=device.owner_id, bot=None) if s.is_person else s for s in table.seats
        ]
        store.write_seats(connection, table_id, moved, database.now())


def pass_hosting(database: Database, table_id: str) -> None:
    with store.changing(database, table_id) as (connection, table):
        if table.heir:
            store.update(connection, table_id, deputy=table.heir)


def hand_to_bot(
    database: Database, table_id: str, device: Device, number: int, strength: int
) -> None:
    with _reseating(database, table_id, device, number) as (_, _, seats):
        seats[number] = replace(seats[number], bot=strength)


def take_back(database: Database, table_id: str, device: Device, number: int) -> None:
    """Return a seat that a bot is minding to its player. They may ask, and so may the host."""
    with _reseating(database, table_id, None, number) as (_, table, seats):
        table.check_open(device)
        if number not in table.seats_of(device):
            check_host(table, device)
        if seats[number].device is None:
            raise NotAllowed("Nobody sat there before the bot. Free the seat for someone to join.")
        seats[number] = replace(seats[number], bot=None)


def free_seat(database: Database, table_id: str, device: Device, number: int) -> None:
    """Let a new device have the seat. The one that had it becomes an onlooker."""
    with _reseating(database, table_id, device, number) as (_, table, seats):
        table.check_seat_open(device, number)
        seats[number] = replace(seats[number], device=None, bot=None) if table.position else Seat()


def add_seat(database: Database, table_id: str, device: Device) -> None:
    with _reseating(database, table_id, device) as (_, table, seats):
        if table.position:
            raise NotAllowed("Seats cannot be added once the game has begun.")
        check_seats(table.game.about, len(seats) + 1)
        seats.append(Seat())


@contextmanager
def _reseating(
    database: Database, table_id: str, host: Device | None = None, number: int = 0
) -> Iterator[tuple[Connection, Table, list[Seat]]]:
    """Change the list of seats, and it is saved. With `host`, that device must be the host."""
    with store.changing(database, table_id) as (connection, table):
        if host:
            check_host(table, host)
        if table.status not in UNFINISHED:
            raise NotAllowed("This game is over, so its seats stay as they are.")
        if not 0 <= number < len(table.seats):
            raise NotAllowed("There is no such seat at this table.")
        seats = list(table.seats)
        yield connection, table, seats
        store.write_seats(connection, table_id, named(seats), database.now())


def _spare_names(seat: Seat, number: int, alone: bool) -> Iterator[str]:
    if seat.bot is not None:
        yield from (f"{name} Bot" for name in _BOT_NAMES)
        yield from (f"Bot {n}" for n in count(len(_BOT_NAMES) + 1))
    elif alone:
        yield DEFAULT_NAME
    yield from (f"{DEFAULT_NAME} {n}" for n in count(number + 1))
