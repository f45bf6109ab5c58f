"""A server with tables in play: people, bots and clocks."""

import random
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count

import httpx

from benchmarks.crashing.player import Player, Request
from benchmarks.crashing.server import Server, wait_until
from parlour.club.db.opening import open_database
from parlour.club.db.schema import tables
from parlour.club.people.devices import Device
from parlour.club.tables import lifecycle, store

_TIMED = {"option-pack": "states", "option-skill": "expert", "option-puzzles": "2"}

# The game, its options, the second seat, and what its people play.
TABLES: tuple[tuple[str, dict[str, str], str, set[str]], ...] = (
    ("detective", {}, "joining", {"go", "pass"}),
    ("detective", {}, "bot-2", {"go", "pass"}),
    ("aclusl", _TIMED, "joining", {"go", "guess"}),
    ("aclusl", _TIMED, "bot-2", {"go", "guess"}),
    ("aclusl", _TIMED, "joining", {"go"}),  # Nobody guesses, so only the clock moves this one on.
)


class Party:
    def __init__(self, server: Server) -> None:
        self.server = server
        self.players: list[Player] = []
        self.dice = random.Random("crashes")

    @property
    def requests(self) -> list[Request]:
        return [request for player in self.players for request in list(player.requests)]

    def open_table(self, game: str, options: dict[str, str], other: str, verbs: set[str]) -> None:
        url, name = f"http://127.0.0.1:{self.server.port}", f"p{len(self.players)}"
        with httpx.Client(base_url=url, trust_env=False, timeout=30) as client:
            form = options | {"name-0": name, "seat-1": other, "seed": name}
            table_id = client.post(f"/new/{game}", data=form).headers["location"].split("/")[-1]
            self._seat(client, table_id, verbs)
            if other == "joining":
                with closing(open_database(self.server.database)) as database:
                    table = store.load(database, table_id)
                    client.cookies.clear()
                    client.post(f"/join/{table.code}", data={"name": f"p{len(self.players)}"})
                    self._seat(client, table_id, verbs)
                    lifecycle.start(database, table_id, Device(table.owner))

    def hurry_clocks(self) -> None:
        """Leave each clock under a second, so that many run out at about the time of a fault."""
        with closing(open_database(self.server.database)) as database:
            for table_id in sorted({player.table_id for player in self.players}):
                with store.changing(database, table_id) as (connection, table):
                    left = table.time_left(database.now()) or 0
                    banked = tables.c.clock_banked + max(0, left - self.dice.randrange(1000))
                    store.update(connection, table_id, clock_banked=banked)

    def check_every_table_goes_on(self) -> None:
        """Each player must come to see a move that has not been made yet."""
        with closing(open_database(self.server.database)) as database:
            standing = [(each, store.load(database, each.table_id)) for each in self.players]
        rounds = count()

        def have_gone_on() -> bool:
            if next(rounds) % 20 == 0:
                self.hurry_clocks()
            return all(
                player.table_id != table.id or player.shown.get(table.id, -1) > table.move
                for player, table in standing
            )

        wait_until(have_gone_on, "every table to go on")

    def _seat(self, client: httpx.Client, table_id: str, verbs: set[str]) -> None:
        cookie = "; ".join(f"{name}={value}" for name, value in client.cookies.items())
        name = f"p{len(self.players)}"
        self.players.append(Player(name, lambda: self.server.port, cookie, table_id, verbs))


@contextmanager
def party(database: str, workers: int = 1) -> Iterator[Party]:
    """It ends by seeing every table go on, then killing the server."""
    guests = Party(Server(database, workers))
    try:
        for table in TABLES:
            guests.open_table(*table)
        for player in guests.players:
            player.start()
        wait_until(lambda: all(player.shown for player in guests.players), "the players to sit")
        yield guests
        guests.check_every_table_goes_on()
    finally:
        for player in guests.players:
            player.leaving.set()
        guests.server.kill()
    for player in guests.players:
        player.join()
