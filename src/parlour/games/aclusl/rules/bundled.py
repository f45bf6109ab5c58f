"""The packs that come with the game. They are clean spreadsheets, read once."""

import csv
from functools import cache
from importlib.resources import files

from parlour.games.aclusl.rules.pack import Cover, Mode, Pack, Puzzle

NAMES = ("movies", "potluck", "quotes", "states", "places")


@cache
def bundled(name: str) -> Pack:
    text = files("parlour.games.aclusl").joinpath("packs", f"{name}.csv").read_text("utf-8")
    (_, title, *_), (_, description, *_), (_, said, *_), _, *rows = csv.reader(text.splitlines())
    mode: Mode = "all-clues" if said == "all clues" else "solution-only"
    puzzles = tuple(Puzzle(solution, (a, b, c, d)) for solution, a, b, c, d in rows)
    return Pack(name, title, description, mode, puzzles)


@cache
def bundled_covers() -> tuple[Cover, ...]:
    return tuple(bundled(name).cover() for name in NAMES)
