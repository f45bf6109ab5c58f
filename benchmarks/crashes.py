"""What is lost when the server is killed, PostgreSQL restarts, or the disk fills. For Linux."""

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.crashing.audit import FAULTS, audit
from benchmarks.crashing.disk import Disk, small_disk
from benchmarks.crashing.party import Party, party
from benchmarks.crashing.server import wait_until
from tools import postgres

LONGEST_CALM = 2.5
"""Seconds between faults, at most. A bot waits 1.6 before it moves."""

CHECKED_EVERY = 10
"""Waiting after each kill for every table to go on would keep the next from coming early."""


def report(quick: bool) -> Iterator[str]:
    kills, others = (5, 2) if quick else (100, 20)
    yield disk_filled(others)
    if programs := postgres.find():
        yield killed_on_postgres(programs, kills)
        yield postgres_restarted(programs, others)
    else:
        yield postgres.MISSING


def kill_on_sqlite(times: int) -> Counter[str]:
    with TemporaryDirectory() as folder:
        with party(f"sqlite:///{folder}/parlour.db") as guests:
            kill(guests, times)
        return audit(guests)


def disk_filled(times: int) -> str:
    with small_disk() as disk:
        with party(disk.url) as guests:
            fill(guests, disk, times)
        return summary(f"SQLite, its disk full {times} times ({disk.kind})", audit(guests))


def killed_on_postgres(programs: Path, times: int) -> str:
    with closing(postgres.Cluster(programs, fsync=True)) as cluster:
        with party(cluster.new_database(), workers=2) as guests:
            kill(guests, times)
        return summary(f"PostgreSQL and two workers, killed {times} times", audit(guests))


def postgres_restarted(programs: Path, times: int) -> str:
    with closing(postgres.Cluster(programs, fsync=True)) as cluster:
        with party(cluster.new_database(), workers=2) as guests:
            restart(guests, cluster, times)
        return summary(f"PostgreSQL restarted {times} times under two workers", audit(guests))


def kill(guests: Party, times: int) -> None:
    """With workers, it is one of them, all of the server, or only the parent, in turn."""
    server = guests.server
    for number in range(1, times + 1):
        _let_play(guests)
        if server.workers > 1 and number % 3 == 1:
            server.kill_worker(guests.dice.randrange(server.workers))
        else:
            if server.workers > 1 and number % 3 == 0:
                server.kill_parent()
            server.kill()
            if number % CHECKED_EVERY == 0:  # And once more, while it starts.
                server.launch()
                time.sleep(guests.dice.uniform(0, 1.5))
                server.kill()
            server.start()
        if number % CHECKED_EVERY == 0:
            guests.check_every_table_goes_on()


def restart(guests: Party, cluster: postgres.Cluster, times: int) -> None:
    """By a crash and by a shutdown, in turn. It stays down until a move has been refused."""
    for number in range(times):
        _let_play(guests)
        cluster.stop(crash=number % 2 == 0)
        try:
            _wait_for_refusals(guests, "cannot be reached")
        finally:
            cluster.start()
        if number + 1 < times:
            guests.check_every_table_goes_on()


def fill(guests: Party, disk: Disk, times: int) -> None:
    for number in range(times):
        _let_play(guests)
        with disk.full(guests.server.process.pid):
            _wait_for_refusals(guests, "Nothing was saved: the disk")
        if number + 1 < times:
            guests.check_every_table_goes_on()


def _let_play(guests: Party) -> None:
    """However slow the machine, a fault comes only once moves are being made again."""

    def acknowledged() -> int:
        return sum((each.reply or {}).get("type") == "done" for each in guests.requests)

    enough = acknowledged() + 3
    wait_until(lambda: acknowledged() >= enough, "play to resume")
    calm = guests.dice.uniform(0, LONGEST_CALM)
    time.sleep(calm / 2)
    guests.hurry_clocks()
    time.sleep(calm / 2)


def _wait_for_refusals(guests: Party, words: str) -> None:
    def refusals() -> int:
        return sum(words in (each.reply or {}).get("message", "") for each in guests.requests)

    enough = refusals() + 5
    wait_until(lambda: refusals() >= enough, f"moves to be refused with '{words}'")


def summary(title: str, found: Counter[str]) -> str:
    counts = ", ".join(f"{n:,} {what}" for what, n in sorted(found.items()) if what not in FAULTS)
    faults = ", ".join(f"{found[what]} {what}" for what in FAULTS)
    return f"{title}: {faults}; every table went on\n    ({counts})"
