"""A database of games under way, each with the moves that its players are going to make."""

import secrets
from collections.abc import Iterator
from contextlib import closing
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

from msgspec import Struct

from parlour import registry
from parlour.club.db import schema, settings
from parlour.club.db.database import Database
from parlour.club.db.opening import open_database
from parlour.club.people import devices
from parlour.club.tables import lifecycle
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.engine.bots import Bots

LONGEST = 200
"""The moves of a game that are worked out. `steps` shows that later ones cost no more."""


class Party(Struct, frozen=True):
    """Who plays a game, and how. Each seat is on a device of its own."""

    seats: int
    strength: int
    """Of the bot whose moves they make."""
    options: dict[str, Any] = {}


PARTIES = {
    "diamond": Party(1, strength=1),  # A better bot is done in a dozen questions.
    "detective": Party(2, strength=2),
    "aclusl": Party(1, strength=2, options={"pack": "potluck", "puzzles": 3}),
    "inspector": Party(1, strength=2),
    "kruze": Party(1, strength=2),
}


class Move(Struct, frozen=True):
    number: int
    seat: int
    line: str


class Dealt(Struct, frozen=True):
    table_id: str
    cookies: list[str]
    """Of each seat's device."""
    moves: list[Move]


def deal(home: Path, game: str, tables: int, moves: int) -> list[Dealt]:
    """Each table stands at a random point of its game, with at least `moves` still to come."""
    home.mkdir()
    with closing(open_database(f"sqlite:///{home / 'parlour.db'}")) as database:
        dealt = list(islice(_tables(database, game, moves), tables))
        # Most games are ranked, and a ranked move may cost more. One with a chosen seed is not.
        with database.write() as connection:
            connection.execute(schema.tables.update().values(ranked=True, seed_chosen=False))
        return dealt


def _tables(database: Database, game: str, moves: int) -> Iterator[Dealt]:
    party, cookie = PARTIES[game], f"parlour_{settings.token(database, 'id', 4)}"
    options = registry.about(game).options(**party.options)
    for seed in count():
        keys = [secrets.token_hex(24) for _ in range(party.seats)]
        players = [devices.recognise(database, key) for key in keys]
        seats = [Seat(f"Guest {seed}-{n}", player.id) for n, player in enumerate(players)]
        # With no clocks, since a table waits for as long as the other servers take their turns.
        table = lifecycle.open_table(database, players[0], game, options, seats, str(seed), False)
        session = Session(database, table.id)
        script = list(islice(_script(session, party), LONGEST))
        if len(script) > moves:
            start = Random(seed).randrange(len(script) - moves)
            for move in script[:start]:
                session.play(players[move.seat], move.seat, move.line)
            yield Dealt(table.id, [f"{cookie}={key}" for key in keys], script[start:])


def _script(session: Session, party: Party) -> Iterator[Move]:
    """The whole game, played on a copy."""
    match = session.match()
    bots = Bots({seat: match.game.bot(party.strength) for seat in range(party.seats)})
    bots.tell(session.history(None))
    while (seat := match.to_act()) is not None:
        number, played = match.move, bots.play(match, seat)
        bots.tell(played.events)
        yield Move(number, seat, match.format(played.action))
