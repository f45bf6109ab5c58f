"""A game as it was once played and stored, to hold later versions of it to."""

import os
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing
from pathlib import Path

import msgspec

from parlour.club.db.database import Database
from parlour.club.db.opening import open_database
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.engine.bots import Bots
from parlour.engine.game import BEST, AnyGame, Event
from parlour.engine.match import AnyMatch
from parlour.testing.walks import deal, options_for, seats_near, wander


def is_recording() -> bool:
    return bool(os.environ.get("PARLOUR_RECORD"))


def open_table(database: Database, match: AnyMatch, seed: str) -> Session:
    """A stored table with the same deal as `match`."""
    game, seats = match.game, [Seat(name, TERMINAL.id) for name in match.names]
    options = options_for(game)
    table = lifecycle.open_table(database, TERMINAL, game.about.name, options, seats, seed, False)
    return Session(database, table.id)


def transcript(game: AnyGame, lines: Iterable[str] | None) -> list[str]:
    """A whole game in words, from these lines or with None from the best bot's."""
    match = deal(game, "recorded", seats_near(game, 2))
    bots = Bots({seat: game.bot(BEST) for seat in range(len(match.names))})

    def told(events: tuple[Event, ...]) -> list[str]:
        bots.tell(events)
        only = {None: ""} | {seat: f"[{name} only] " for seat, name in enumerate(match.names)}
        return [only[event.audience] + game.narrate(event, match.names) for event in events]

    def best_lines() -> Iterator[str]:
        while (seat := match.to_act()) is not None:
            action = bots.choose(match, seat)
            yield action if isinstance(action, str) else match.format(action)

    said = [f"Rules version {game.rules_version}", *told(match.opening)]
    for line in best_lines() if lines is None else lines:
        said += [f"> {line}", *told(match.play(line).events)]
    assert match.outcome(), "the recorded game no longer reaches its end"
    return said


def record_stored_game(game: AnyGame, file: Path, scratch: Path) -> None:
    """A game under way, which has had a hint if one is on offer."""
    with closing(open_database(f"sqlite:///{scratch}")) as database:
        match = deal(game, "stored", seats_near(game, 2))
        session = open_table(database, match, "stored")
        for line in wander(match, "stored"):
            trial = session.match()
            trial.play(line)
            if trial.outcome() or session.table.step >= (12 if "hint" in _verbs(match) else 40):
                break
            session.play(TERMINAL, match.to_act() or 0, line)
        if "hint" in _verbs(match):
            session.play(TERMINAL, match.to_act() or 0, "hint")
    with closing(sqlite3.connect(scratch)) as connection:
        file.write_text("\n".join(connection.iterdump()) + "\n", "utf-8")


def restore(file: Path, scratch: Path) -> dict[str, object]:
    """Make a database of a recording. Returns the last state of each of its tables, as JSON."""
    with closing(sqlite3.connect(scratch)) as connection:
        connection.executescript("PRAGMA synchronous = OFF;" + file.read_text("utf-8"))
        rows = connection.execute("SELECT table_id, state FROM steps ORDER BY step").fetchall()
    return {table_id: msgspec.json.decode(state) for table_id, state in dict(rows).items()}


def is_within(old: object, new: object) -> bool:
    """Whether `new` holds all that `old` did. It may have gained fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return all(key in new and is_within(value, new[key]) for key, value in old.items())
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(map(is_within, old, new))
    return old == new


def _verbs(match: AnyMatch) -> set[str]:
    return {choice.verb for choice in match.choices()}
