"""What the size of a pack costs: to import it, to store a move in it, and to draw from it."""

import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from parlour.club.db.database import Database
from parlour.club.db.opening import open_database
from parlour.club.people.devices import HOST, TERMINAL
from parlour.club.tables import lifecycle
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.games.aclusl.about import Options
from parlour.games.aclusl.rules.bundled import bundled
from parlour.games.aclusl.rules.pack import Pack, Puzzle
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.store.spreadsheets.drafting import draft_of
from parlour.games.aclusl.store.spreadsheets.reading import read_file
from parlour.games.aclusl.store.spreadsheets.writing import write_file

SIZES = (2_000, 20_000)

LISTS = {
    "a word list": ("", "{solution}\t{clue}", "utf-8"),
    "a quiz": ("Question|A|B|C|Correct", "{clue}|Neither|{solution}|Both|2", "utf-8"),
    "a list in Windows-1251": (
        "term;definition",
        "Фильм {n};Краткое описание, номер {n}",
        "cp1251",
    ),
}
"""Each one's header, row and encoding."""


def report(quick: bool) -> Iterator[str]:
    imports, moves = (1, 20) if quick else (3, 200)
    yield f"Packs of {SIZES[0]:,} and {SIZES[1]:,} puzzles, by turns (medians):"
    with (
        TemporaryDirectory() as folder,
        closing(open_database(f"sqlite:///{folder}/parlour.db")) as database,
    ):
        for kind in ("csv",) if quick else ("csv", "xlsx"):
            paths = [Path(folder, f"{size}.{kind}") for size in SIZES]
            for size, path in zip(SIZES, paths, strict=True):
                write_file(draft_of(_pack(size)), path)
            work = [partial(_import, database, path) for path in paths]
            times = [[_seconds(each) for each in work] for _ in range(imports)]
            yield _compared(f"importing .{kind}", times)

        for name, layout in LISTS.items():
            paths = [Path(folder, f"{name} {size}.csv") for size in SIZES]
            for size, path in zip(SIZES, paths, strict=True):
                path.write_bytes(_list(layout, size))
            work = [partial(_import, database, path) for path in paths]
            times = [[_seconds(each) for each in work] for _ in range(imports)]
            yield _compared(f"importing {name}", times)
            small, large = (_peak_bytes(each) / 1e6 for each in work)
            yield f"    at its peak: {small:.1f} MB and {large:.1f} MB, ratio {large / small:.1f}"
            if quick:
                break

        sittings = [_session(database, f"pack-{size}") for size in SIZES]
        guesses, draws = [], []
        for _ in range(moves):
            guesses.append([_seconds(partial(s.play, TERMINAL, 0, "guess e")) for s in sittings])
            draws.append([_seconds(partial(s.play, TERMINAL, 0, "next")) for s in sittings])
        yield _compared("a stored move", guesses)
        yield _compared("a new puzzle", draws)


def _pack(size: int) -> Pack:
    """Real clues, under solutions that are numbered so that none repeats."""
    films = bundled("movies").puzzles
    picked = (films[number % len(films)] for number in range(size))
    puzzles = (Puzzle(f"{film.solution} {n}", film.clues) for n, film in enumerate(picked))
    return Pack(f"pack-{size}", f"Pack {size}", "", "solution-only", tuple(puzzles))


def _list(layout: tuple[str, str, str], size: int) -> bytes:
    header, row, encoding = layout
    puzzles = enumerate(_pack(size).puzzles)
    rows = (row.format(n=n, solution=each.solution, clue=each.clues[0]) for n, each in puzzles)
    return "\n".join((header, *rows)).encode(encoding)


def _peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _import(database: Database, path: Path) -> None:
    installed.install(database, read_file(path))


def _session(database: Database, pack: str) -> Session:
    seats = [Seat("Ann", HOST)]
    table = lifecycle.open_table(database, TERMINAL, "aclusl", Options(pack=pack), seats, "packs")
    return Session(database, table.id)


def _seconds(work: Callable[[], object]) -> float:
    """By the clock, since a child process and the disk do some of the work."""
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def _compared(what: str, pairs: list[list[float]]) -> str:
    small, large = map(median, zip(*pairs, strict=True))
    return f"  {what}: {small * 1000:,.1f} ms and {large * 1000:,.1f} ms, ratio {large / small:.1f}"


if __name__ == "__main__":
    for line in report(quick=False):
        print(line)
