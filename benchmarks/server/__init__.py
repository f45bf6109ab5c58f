"""What a move costs the server, beside boardgame.io under the same load. It needs Linux and npm."""

import asyncio
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.server import ours, peer
from benchmarks.server.load import Figures, Serving, measure
from parlour.web.server.network import allow_many_sockets

RATES = 100, 200
TABLES, CROWD = 100, 1_000
MOVES = 3_200
"""With the warming up, a little short of the 40 moves that a game of two lasts."""


def report(quick: bool) -> Iterator[str]:
    allow_many_sockets()
    for rate in RATES:
        yield from _report(MOVES // 4 if quick else MOVES, rate)


def _report(moves: int, rate: int) -> Iterator[str]:
    yield f"{moves:,} moves at {rate} a second, each timed until both of its players have it"
    # Not the system's temporary folder, which may be in memory, where saving costs nothing.
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as name:
        folder = Path(name)
        peer.install(folder)
        servings: list[Serving] = [
            peer.serving(folder, TABLES, "file"),
            peer.serving(folder, TABLES, "memory"),
            ours.serving(folder / "few", TABLES),
            ours.serving(folder / "many", CROWD),
        ]
        on_file, in_memory, few, many = asyncio.run(measure(servings, moves, rate))
    yield _line(f"boardgame.io {peer.VERSION}, file store", on_file)
    yield _line("The same, storing nothing", in_memory)
    yield _line(f"Parlour, {TABLES} Detective tables", few)
    yield (
        f"Against the file store: CPU {few.cpu / on_file.cpu:.2f}, "
        f"p99 {few.p99 / on_file.p99:.2f}, memory {few.memory / on_file.memory:.2f}"
    )
    yield _line(f"Parlour, {CROWD:,} tables", many)
    yield f"Against {TABLES} tables: CPU {many.cpu / few.cpu:.2f}"


def _line(title: str, figures: Figures) -> str:
    return (
        f"{title}: {figures.cpu * 1000:.2f} ms of CPU a move, "
        f"median {figures.median * 1000:.1f} ms, "
        f"p99 {figures.p99 * 1000:.1f} ms, {figures.memory / 1e6:.0f} MB"
    )
