"""A class's tables, each just before its burst. `main` prints where they are."""

import json
import random
from contextlib import closing
from itertools import product

from benchmarks import school
from parlour import registry
from parlour.club.db import settings
from parlour.club.db.database import Database
from parlour.club.db.opening import open_database
from parlour.club.people import devices
from parlour.club.tables import lifecycle
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.games.diamond.rules.museum import HOURS, SUSPECTS

PUPILS = 30
QUESTIONS = [f"ask {suspect} {hour}" for suspect, hour in product(SUSPECTS, HOURS)]
ASKED = 12
_OPTIONS = {"aclusl": {"pack": "movies"}}

Place = tuple[str, str, int, str]
"""A table's id, its player's cookie, how many moves have been made, and the line to play."""


def seat(
    database: Database, pupil: int, game: str, seed: str, lines: list[str], ends: bool = False
) -> Place:
    """The accusation is the right one, which costs the server more than a wrong one."""
    secret = school.secret_of(pupil)
    device = devices.recognise(database, secret)
    options = registry.about(game).options(**_OPTIONS.get(game, {}))
    seats = [Seat(school.name_of(pupil), device.id)]
    table = lifecycle.open_table(database, devices.TERMINAL, game, options, seats, seed, False)
    session = Session(database, table.id)
    last = "hint"
    if game == "diamond":
        last = f"accuse {' '.join(table.setup.night.thieves)} {table.setup.night.hour}"
    for line in lines + [last] * ends:
        session.play(device, 0, line)
    return table.id, secret, session.table.move, last


def main(file: str) -> None:
    def asks(pupil: int) -> list[str]:
        return random.Random(pupil).sample(QUESTIONS, ASKED)

    pupils = range(PUPILS)
    with closing(open_database(f"sqlite:///{file}")) as database:
        places = {
            "ended": [
                seat(database, n, "diamond", f"case {n}", asks(n), ends=True) for n in pupils
            ],
            "own cases": [seat(database, n, "diamond", f"case {n}", asks(n)) for n in pupils],
            "one case": [seat(database, n, "diamond", "case 0", asks(n)) for n in pupils],
            "one way": [seat(database, n, "diamond", "case 0", asks(0)) for n in pupils],
            "puzzles": [seat(database, n, "aclusl", f"puzzle {n}", []) for n in pupils],
            "bystander": [seat(database, PUPILS, "diamond", "elsewhere", [])],
        }
        cookie = f"parlour_{settings.token(database, 'id', 4)}"
        print(json.dumps({"cookie": cookie, "key": devices.host_key(database), "places": places}))
