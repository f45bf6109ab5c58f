"""What a move costs the server, beside boardgame.io under the same load. It needs Linux and npm."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from benchmarks.server import ours, peer
from benchmarks.server.dealing import PARTIES, deal
from benchmarks.server.load import WARMING_UP, Figures, Serving, measure
from benchmarks.spread import spread
from parlour.web.server.network import allow_many_sockets

RUNS = 5
RATES = 100, 200
MOVES = 400
"""At each rate, in each run."""
TABLES, CROWD = 100, 1_000

_FILE_STORES = {seats: f"boardgame.io {peer.VERSION} for {seats}, file store" for seats in (1, 2)}
_CROWDED = f"detective, {CROWD:,} tables"

Run = dict[str, Figures]


def report(quick: bool) -> Iterator[str]:
    allow_many_sockets()
    count, tables, rates = (1, TABLES // 2, RATES[:1]) if quick else (RUNS, TABLES, RATES)
    each_table = (WARMING_UP + MOVES * len(rates)) // tables
    loads = {game: (game, tables) for game in PARTIES}
    if not quick:
        loads[_CROWDED] = "detective", CROWD
    # Not the system's temporary folder, which may be in memory, where saving costs nothing.
    with TemporaryDirectory(prefix=".benchmark-", dir=Path.cwd()) as name:
        folder = Path(name)
        peer.install(folder)
        dealt = {title: deal(folder / title, *load, each_table) for title, load in loads.items()}

        def servings() -> dict[str, Serving]:
            return {
                **{
                    title: peer.serving(folder, tables, n, "file")
                    for n, title in _FILE_STORES.items()
                },
                "The same, storing nothing": peer.serving(folder, tables, 2, "memory"),
                **{title: ours.serving(folder / title, each) for title, each in dealt.items()},
            }

        runs = [asyncio.run(measure(servings(), MOVES, rates)) for _ in range(count)]
    for rate in rates:
        yield f"{MOVES:,} moves at {rate} a second, each timed until all of its players have it"
        yield from _figures([run[rate] for run in runs])
        yield from _ratios([run[rate] for run in runs])


def _figures(runs: Sequence[Run]) -> Iterator[str]:
    for title in runs[0]:
        own = [run[title] for run in runs]
        yield (
            f"{title}: {spread((each.cpu * 1000 for each in own), '.2f')} ms of CPU a move, "
            f"median {spread((each.median * 1000 for each in own), '.1f')} ms, "
            f"p99 {spread((each.p99 * 1000 for each in own), '.1f')} ms, "
            f"{spread((each.memory / 1e6 for each in own), '.0f')} MB"
        )


def _ratios(runs: Sequence[Run]) -> Iterator[str]:
    """Each is taken within one run."""
    ratios = {
        game: [run[game].cpu / run[_FILE_STORES[party.seats]].cpu for run in runs]
        for game, party in PARTIES.items()
    }
    ratios["their mean"] = [mean(five) for five in zip(*ratios.values(), strict=True)]
    for title, values in ratios.items():
        yield f"CPU against the file store for as many players, {title}: {spread(values, '.2f')}"
    if _CROWDED in runs[0]:
        crowding = (run[_CROWDED].cpu / run["detective"].cpu for run in runs)
        yield f"CPU with {CROWD:,} tables against {TABLES}: {spread(crowding, '.2f')}"
