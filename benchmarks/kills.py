"""A thousand kills of a server on SQLite. Most of the time is waiting, so four share them."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from benchmarks.crashes import kill_on_sqlite, summary

KILLS, SERVERS = 1_000, 4


def report(quick: bool) -> Iterator[str]:
    each = (KILLS // 50 if quick else KILLS) // SERVERS
    with ProcessPoolExecutor(SERVERS) as pool:
        found = sum(pool.map(kill_on_sqlite, [each] * SERVERS), Counter[str]())
    yield summary(f"SQLite, killed {each * SERVERS:,} times", found)
