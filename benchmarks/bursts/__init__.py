"""Thirty players do one thing in the same instant, while another plays on. For Linux.

Each run has a new server. Players who are at their tables have been there until it fell idle.
"""

import asyncio
import re
import shutil
import sys
from collections.abc import Awaitable, Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import Struct

from benchmarks.bursts.browsers import Browsers, Screen
from benchmarks.bursts.classroom import PUPILS
from benchmarks.releases import OURS, Release, workplace
from benchmarks.server.load import process, until_idle
from benchmarks.spread import spread

IMPORTED = 2_000

Burst = Callable[[Browsers], Awaitable[float]]


class Run(Struct, frozen=True):
    """The waits are the longest, in seconds."""

    seconds: float
    move: float
    health: float
    first_sight: float
    refusals: int
    memory: int


def report(quick: bool) -> Iterator[str]:
    runs, games = (1, IMPORTED // 10) if quick else (5, IMPORTED)
    with workplace() as (folder, earlier):
        ours, theirs = _Server(OURS, folder), _Server(earlier, folder) if earlier else None
        yield from _beside("Open their replays", _replays, ours, theirs, runs)

        alone = partial(_play, "one case", Screen.finish, pupils=1)
        for title, places in ("each by their own questions", "one case"), ("alike", "one way"):
            burst = partial(_play, places, Screen.finish)
            pairs = [(ours.run(burst), ours.run(alone)) for _ in range(runs)]
            yield from _lines(f"Finish one case, {title}", [pair[0] for pair in pairs])
            yield f"  {_ratio(pairs)} times as long as one player takes"

        burst = partial(_play, "own cases", Screen.finish)
        yield from _beside("Finish thirty cases", burst, ours, theirs, runs)

        burst = partial(_play, "puzzles", Screen.must_play)
        yield from _lines("Ask for a first hint", [ours.run(burst) for _ in range(runs)])

        OURS.call("benchmarks.history.jobs", "make", folder / "school.db", games)
        OURS.call("benchmarks.history.jobs", "export", folder / "school.db", folder / "school")
        importing = partial(_import, folder / "school")
        yield from _lines(f"Import {games:,} games", [ours.run(importing) for _ in range(runs)])


class _Server:
    def __init__(self, release: Release, folder: Path) -> None:
        self._release, self._home = release, folder / "home"
        self._file = folder / f"{release.name.replace('/', '-')}.db"
        self._classroom: dict[str, Any] = release.call("benchmarks.bursts.classroom", self._file)

    def run(self, burst: Burst) -> Run:
        shutil.rmtree(self._home, ignore_errors=True)
        self._home.mkdir()
        shutil.copy(self._file, self._home / "parlour.db")
        command = [sys.executable, "-m", "parlour", "serve", "--no-browser", "--port", "0"]
        home = {"PARLOUR_HOME": str(self._home), "PARLOUR_DATABASE": ""}
        with process(command, env=self._release.environment | home) as server:
            assert server.stdout
            origin = next(line for line in server.stdout if "http://" in line).split("/")[2]
            return asyncio.run(self._measure(server.pid, origin, burst))

    async def _measure(self, pid: int, origin: str, burst: Burst) -> Run:
        async with Browsers(pid, origin, self._classroom) as browsers:
            seconds = await burst(browsers)
            status = Path(f"/proc/{pid}/status").read_text()
        waits = browsers.moves, browsers.healths, browsers.first_sights
        move, health, first_sight = (max(each, default=0) for each in waits)
        peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024
        return Run(seconds, move, health, first_sight, browsers.refusals, peak)


def _beside(
    title: str, burst: Burst, ours: _Server, theirs: _Server | None, runs: int
) -> Iterator[str]:
    pairs = [(ours.run(burst), theirs and theirs.run(burst)) for _ in range(runs)]
    yield from _lines(title, [pair[0] for pair in pairs])
    if both := [(now, then) for now, then in pairs if then]:
        yield from _lines("  The earlier release", [pair[1] for pair in both])
        yield f"  {_ratio(both)} of its time"


async def _play(
    places: str, deed: Callable[[Screen], Awaitable[None]], browsers: Browsers, pupils: int = PUPILS
) -> float:
    screens = [await browsers.sit(place) for place in browsers.places(places)[:pupils]]
    await until_idle(browsers.pid)
    return await browsers.meanwhile(lambda: asyncio.gather(*map(deed, screens)))


async def _replays(browsers: Browsers) -> float:
    places = browsers.places("ended")
    return await browsers.meanwhile(lambda: asyncio.gather(*map(browsers.open_replay, places)))


async def _import(file: Path, browsers: Browsers) -> float:
    return await browsers.meanwhile(partial(browsers.import_as_host, file))


def _ratio(pairs: list[tuple[Run, Run]]) -> str:
    return spread((a.seconds / b.seconds for a, b in pairs), ".2f")


def _lines(title: str, runs: list[Run]) -> Iterator[str]:
    yield f"{title}: {spread((run.seconds for run in runs), '.2f')} s"
    if runs[0].first_sight:
        yield f"  the last page comes after {spread((run.first_sight for run in runs), '.2f')} s"
    yield (
        f"  slowest move {spread((run.move * 1000 for run in runs), '.0f')} ms, "
        f"slowest /health {spread((run.health * 1000 for run in runs), '.0f')} ms, "
        f"{sum(run.refusals for run in runs)} refused, "
        f"{spread((run.memory / 1e6 for run in runs), '.0f')} MB"
    )
