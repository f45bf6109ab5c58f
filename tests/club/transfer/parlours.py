"""Parlours with something in them, and ways to carry one to another."""

import gzip
import io
import json
from hashlib import sha256
from pathlib import Path

from sqlalchemy import select

from parlour import registry
from parlour.club.db import schema
from parlour.club.people import security
from parlour.club.people.devices import HOST, TERMINAL
from parlour.club.people.players import enrol
from parlour.club.tables import lifecycle, saved_items, store
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.club.transfer.exporting import export_to
from parlour.club.transfer.importing import import_from
from parlour.engine.choices import random_move
from parlour.engine.dice import Dice
from parlour.engine.effects import Keep
from parlour.engine.options import read_options
from parlour.games.aclusl.rules.pack import Pack, Puzzle
from parlour.games.aclusl.store import installed

FIXTURE = Path(__file__).parent / "format-1.parlour"
NOTHING_NEW = "Nothing was added: that file holds nothing new."
PIN = "4711"


def pack(*solutions):
    clues = ("Has legs", "Café pet", "Eats a lot", "Sleeps by day")
    puzzles = tuple(Puzzle(solution, clues) for solution in solutions)
    return Pack("beasts", "Beasts", "", "solution-only", puzzles)


def begin(database, game="diamond", *seats, seed=None, day=None, **options):
    options = read_options(registry.about(game).options, options)
    seats = seats or [Seat("Ann", HOST)]
    return lifecycle.open_table(database, TERMINAL, game, options, seats, seed, False, day).id


def play(database, table_id, *lines):
    session = Session(database, table_id)
    for line in lines:
        session.play(TERMINAL, session.table.to_act, line)


def wander(database, table_id, moves):
    session, dice = Session(database, table_id), Dice("wander").stream("moves")
    while moves and session.table.status == "playing":
        if not session.play_bot():
            line = random_move(session.match().choices(), dice)
            session.play(TERMINAL, session.table.to_act, line)
        moves -= 1


def finish(database, table_id):
    """Win a game of Diamond Thief."""
    session = Session(database, table_id)
    while session.table.status == "playing":
        match = session.match()
        action = match.game.bot(2).choose(match.view(0), match.bot_dice())
        session.play(TERMINAL, 0, match.format(action))


def keep(database, game, key, data, name=None):
    with database.write() as connection:
        owner = enrol(connection, name, TERMINAL.id, 0) if name else ""
        saved_items.keep(connection, game, owner, Keep(key, data))


def honour(database, table_id, name="Ann", struck=False):
    row = {"roll": "kruze chicken 1", "name": name, "score": 900, "remark": "", "entered_at": 5}
    with database.write() as connection:
        store.update(connection, table_id, ranked=True)
        connection.execute(
            schema.honours.insert().values(table_id=table_id, seat=0, struck=struck, **row)
        )


def furnish(database):
    """Something of every kind that travels."""
    security.register(database, TERMINAL, "Ann", PIN)
    installed.install(database, pack("Cat", "Dog", "Owl"))
    for game in registry.shelf():
        seats = [Seat("Ann", HOST), Seat(bot=1), Seat("Zoë", HOST)]
        options = {"pack": "beasts"} if game == "aclusl" else {}
        seats = seats[: registry.about(game).max_seats]
        table_id = begin(database, game, *seats, seed="travel", **options)
        if game == "aclusl":
            play(database, table_id, "save 1")
        wander(database, table_id, 3)
    won = begin(database, seed="travel")
    finish(database, won)
    honour(database, won)
    lifecycle.rematch(database, won, TERMINAL)
    lifecycle.close(database, begin(database, seed="travel"), TERMINAL)
    begin(database, "detective", Seat("Ann", HOST), Seat(), Seat(), seed="travel")
    keep(database, "inspector", "banned", b"drugs", "Zoë")
    keep(database, "kruze", "status", b"gambler", "Ann")


def exported(database, code=""):
    file = io.BytesIO()
    assert export_to(database, file, code).notes == []
    return file.getvalue()


def take(database, data, code=""):
    return import_from(database, io.BytesIO(data), code)


def carry(source, target):
    """Import, and make sure that doing so again would change nothing."""
    data = exported(source)
    report, after = take(target, data), contents(target)
    assert take(target, data).imported == NOTHING_NEW
    assert contents(target) == after
    return report


def contents(database):
    with database.read() as connection:
        return {
            name: connection.execute(select(table).order_by(*table.primary_key)).all()
            for name, table in schema.metadata.tables.items()
        }


def lines_of(data):
    """The lines of an export, without its end mark."""
    return [json.loads(line) for line in gzip.decompress(data).splitlines()[:-1]]


def sealed(lines, ensure_ascii=False):
    """An export with a true checksum, whatever its lines say."""
    spelt = (json.dumps(line, separators=(",", ":"), ensure_ascii=ensure_ascii) for line in lines)
    body = "".join(f"{line}\n" for line in spelt).encode()
    end = json.dumps({"type": "end", "sha256": sha256(body).hexdigest()})
    return gzip.compress(body + end.encode() + b"\n", 1)
