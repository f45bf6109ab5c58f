"""Stored games that bots have played to the end, move by move."""

from contextlib import closing
from functools import cache
from tempfile import TemporaryDirectory

from parlour import registry
from parlour.club.db.opening import open_database
from parlour.club.db.schema import metadata
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle, store
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.engine.options import read_options
from parlour.engine.protocols import Presets

_OPTIONS = {"aclusl": {"puzzles": "1", "scoring": "dollars"}}


def sit(database, name, names=("Ann", "Bob"), seed="replay", **options):
    """A new table for as many of `names` as the game takes."""
    game = registry.load(name)
    options = Presets.of(game).for_bots(read_options(game.about.options, options))
    seats = [Seat(each, TERMINAL.id) for each in names[: game.about.max_seats]]
    table = lifecycle.open_table(database, TERMINAL, name, options, seats, seed, clocks=False)
    return Session(database, table.id)


def play_on(session, strength=2, moves=10_000):
    """Make the people's moves as a bot would. Returns the table's id."""
    game, bots, heard = session.table.game, {}, {}
    for _ in range(moves):
        if (seat := session.table.to_act) is None:
            break
        bot, match = bots.setdefault(seat, game.bot(strength)), session.match()
        for event in session.history(seat, heard.get(seat, -1)):
            bot.observe(event)
        heard[seat] = session.table.step
        session.play(TERMINAL, seat, match.format(bot.choose(match.view(seat), match.bot_dice())))
    return session.table.id


def one_of_each(database):
    """Fill an empty database with a finished table of every game. Returns their ids by game."""
    played, ids = _played_once()
    with database.write() as connection:
        for table, rows in played.items():
            if rows and table.name != "settings":
                connection.execute(table.insert(), rows)
    return ids


def steps_of_every_kind(database, table_id):
    """The first step with each kind of event, and the last step."""
    with database.read() as connection:
        entries = store.read_entries(connection, store.read_table(connection, table_id))
    firsts = {type(event): entry.step for entry in reversed(entries) for event in entry.events}
    return sorted({0, *firsts.values(), entries[-1].step})


@cache
def _played_once():
    with (
        TemporaryDirectory() as folder,
        closing(open_database(f"sqlite:///{folder}/played.db")) as database,
    ):
        tables = {name: sit(database, name, **_OPTIONS.get(name, {})) for name in registry.shelf()}
        ids = {name: play_on(session, strength=3) for name, session in tables.items()}
        with database.read() as connection:
            played = {
                table: [row._asdict() for row in connection.execute(table.select())]
                for table in metadata.sorted_tables
            }
    return played, ids
