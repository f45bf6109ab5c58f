"""One steady load for any server: moves by the clock, dealt round the tables in turn."""

import asyncio
import gc
import re
import subprocess
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, contextmanager
from itertools import cycle
from pathlib import Path
from statistics import median, quantiles
from typing import Any, Protocol

from msgspec import Struct

SLICE = 400
WARMING_UP = 4
"""Moves at each table, a turn for both players, before anything is counted."""
PATIENCE = 60


class Table(Protocol):
    async def move(self) -> None:
        """Make the next move, and wait until both players have it."""


Serving = AbstractAsyncContextManager[tuple[int, Sequence[Table]]]
"""A running server's process id, and its tables with their players connected."""


class Figures(Struct, frozen=True):
    """Seconds, and the most bytes that were ever resident."""

    cpu: float
    median: float
    p99: float
    memory: int


async def measure(servings: Sequence[Serving], moves: int, rate: int) -> list[Figures]:
    """The servers take the load by turns, so that each meets the machine in the same moods."""
    async with AsyncExitStack() as stack:
        runs = [_Run(*await stack.enter_async_context(each)) for each in servings]
        for run in runs:
            await _play(run.tables, WARMING_UP * run.size, rate)
        # The players' own pauses for garbage would be counted against the server.
        gc.disable()
        stack.callback(gc.enable)
        for _ in range(moves // SLICE):
            for run in runs:
                await run.take_load(rate)
        return [run.figures() for run in runs]


class _Run:
    def __init__(self, pid: int, tables: Sequence[Table]) -> None:
        self.tables = cycle([(table, asyncio.Lock()) for table in tables])
        self.size = len(tables)
        self._pid = pid
        self._cpu = 0.0
        self._waits: list[float] = []

    async def take_load(self, rate: int) -> None:
        before = _cpu_seconds(self._pid)
        self._waits += await _play(self.tables, SLICE, rate)
        self._cpu += _cpu_seconds(self._pid) - before

    def figures(self) -> Figures:
        status, waits = Path(f"/proc/{self._pid}/status").read_text(), self._waits
        peak = int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024
        return Figures(self._cpu / len(waits), median(waits), quantiles(waits, n=100)[-1], peak)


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


def _cpu_seconds(pid: int) -> float:
    """Of all its threads, in the kernel too. This is the id that clock_getcpuclockid gives."""
    return time.clock_gettime(~pid << 3 | 2)
