"""One steady load for any server: moves by the clock, dealt round the tables in turn."""

import asyncio
import gc
import re
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from typing import Any, Protocol

from msgspec import Struct

SLICE = 200
"""The moves that a server takes in one turn."""
WARMING_UP = 400
"""The moves that it takes before any is counted."""
PATIENCE = 60


class Table(Protocol):
    async def move(self) -> None:
        """Make the next move, and wait until every player has it."""


Serving = AbstractAsyncContextManager[tuple[int, Sequence[Table]]]
"""A running server's process id, and its tables with their players connected."""


class Figures(Struct, frozen=True):
    """Seconds, and the most bytes that were ever resident."""

    cpu: float
    median: float
    p99: float
    memory: int


async def measure(
    servings: Mapping[str, Serving], moves: int, rates: Sequence[int]
) -> dict[int, dict[str, Figures]]:
    """The servers take the load by turns, so that each meets the machine in the same moods."""
    async with AsyncExitStack() as stack:
        servers = {
            name: _Server(*await stack.enter_async_context(each)) for name, each in servings.items()
        }
        for server in servers.values():
            await until_idle(server.pid)
        # The players' own pauses for garbage would be counted against the server.
        gc.disable()
        stack.callback(gc.enable)
        for server in servers.values():
            await server.take_load(WARMING_UP, max(rates))
        found = {}
        for rate in rates:
            turns: dict[str, list[_Turn]] = {name: [] for name in servers}
            for _ in range(moves // SLICE):
                for name, server in servers.items():
                    turns[name].append(await server.take_load(SLICE, rate))
            found[rate] = {name: server.figures(turns[name]) for name, server in servers.items()}
        return found


class _Turn(Struct, frozen=True):
    cpu: float
    waits: list[float]


class _Server:
    def __init__(self, pid: int, tables: Sequence[Table]) -> None:
        self.pid = pid
        self._tables = cycle([(table, asyncio.Lock()) for table in tables])

    async def take_load(self, moves: int, rate: int) -> _Turn:
        before = cpu_seconds(self.pid)
        waits = await _play(self._tables, moves, rate)
        return _Turn(cpu_seconds(self.pid) - before, waits)

    def figures(self, turns: Sequence[_Turn]) -> Figures:
        waits = [wait for turn in turns for wait in turn.waits]
        cpu = sum(turn.cpu for turn in turns) / len(waits)
        status = Path(f"/proc/{self.pid}/status").read_text()
        peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024
        return Figures(cpu, median(waits), quantiles(waits, n=100)[-1], peak)


@contextmanager
def process(command: Sequence[str], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as running:
        try:
            yield running
        finally:
            running.kill()


async def _play(tables: Iterator[tuple[Table, asyncio.Lock]], moves: int, rate: int) -> list[float]:
    """A move that is held up by the one before it at its table counts that wait too."""

    async def timed(table: Table, turn: asyncio.Lock) -> float:
        began = time.perf_counter()
        async with asyncio.timeout(PATIENCE), turn:
            await table.move()
        return time.perf_counter() - began

    began, tasks = time.perf_counter(), []
    for count in range(moves):
        await asyncio.sleep(began + count / rate - time.perf_counter())
        tasks.append(asyncio.create_task(timed(*next(tables))))
    return await asyncio.gather(*tasks)


async def until_idle(pid: int) -> None:
    """A server works a case's par out as its table opens, long before people could finish."""
    before = -1.0
    while (used := cpu_seconds(pid)) - before > 0.02:
        before = used
        await asyncio.sleep(0.3)


def cpu_seconds(pid: int) -> float:
    """Of all its threads, in the kernel too. This is the id that clock_getcpuclockid gives."""
    return time.clock_gettime(~pid << 3 | 2)
