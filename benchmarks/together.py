"""A whole class answers at once, at a real server: how long each waits, and what an answer costs.

Each puzzle has two rounds. All answer the first clue, half of them wrongly, and those answer the
second. The projector is connected throughout, and it is the host's.
"""

import asyncio
import gc
import json
import random
import re
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import AsyncExitStack, closing
from itertools import count
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx
from msgspec import Struct
from sqlalchemy import func, select
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.crashing.server import Server
from benchmarks.server.load import cpu_seconds
from benchmarks.spread import spread
from parlour.club.db import schema, steps
from parlour.club.db.database import Database
from parlour.club.db.opening import open_database
from parlour.club.tables import store
from parlour.engine.seeds import WORDS
from parlour.games.aclusl.rules.pack import Pack, Puzzle
from parlour.games.aclusl.store import installed

CLASS, FEW, PUZZLES, RUNS = 60, 6, 20, 3
PACK = Pack(
    "words",
    "Words",
    "",
    "solution-only",
    tuple(
        Puzzle(word, (f"The word that comes at place {n} of the list",))
        for n, word in enumerate(WORDS[:100])
    ),
    shows_clues=True,
)

_ids = count()


class Figures(Struct, frozen=True):
    """Of one lesson. Seconds and bytes are for each answer."""

    answers: int
    faults: int
    """Answers that were refused, or were not stored exactly once."""
    median: float
    p99: float
    cpu: float
    stored: float


class Page:
    """An open table. Like a browser, it knows only what it has been sent."""

    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._lines = socket, list[str]()
        self._replies: asyncio.Queue[dict[str, str]] = asyncio.Queue()
        self._drawn = asyncio.Event()
        self.listening = asyncio.create_task(self._listen())

    async def shows(self, text: str) -> None:
        while not any(text in line for line in self._lines):
            self._drawn.clear()
            await self._drawn.wait()

    async def send(self, **request: object) -> bool:
        """True once it is acknowledged."""
        stage = re.search(r'data-move="(\d+)"\s+data-seat="(\d+)"', "\n".join(self._lines[:9]))
        assert stage
        where = {"id": str(next(_ids)), "move": int(stage[1]), "seat": int(stage[2])}
        await self._socket.send(json.dumps(where | request))
        return (await self._replies.get())["type"] == "done"

    async def _listen(self) -> None:
        async for frame in self._socket:
            message, old = json.loads(frame), self._lines
            if "lines" in message:
                parts = ([e] if isinstance(e, str) else old[slice(*e)] for e in message["lines"])
                self._lines = [line for part in parts for line in part]
                self._drawn.set()
            for reply in message.get("replies", [message]):
                self._replies.put_nowait(reply)


async def lesson(
    server: Server, database: Database, seats: int, puzzles: int, window: float
) -> Figures:
    """A round's answers come at random moments within `window` seconds."""
    dice, waits, sent = random.Random(0), list[float](), Counter[tuple[int | None, str]]()

    async def answer(seat: int, puzzle: int, worth: int, text: str) -> bool:
        await phones[seat].shows(f'id="worth-{puzzle}-{worth}"')
        await asyncio.sleep(dice.random() * window)
        began, line = time.perf_counter(), f"answer {text}"
        is_done = await phones[seat].send(type="play", line=line)
        waits.append(time.perf_counter() - began)
        sent[seat, line] += 1
        return is_done

    async with AsyncExitStack() as stack:
        table_id, projector, phones = await _gather(stack, server, database, seats, puzzles)
        await projector.send(type="arrange", command="start")
        await asyncio.gather(*(phone.shows('id="desk"') for phone in phones))
        gc.disable()  # The phones' own pauses for garbage would be counted against the server.
        stack.callback(gc.enable)
        before, done = cpu_seconds(server.process.pid), []
        for puzzle, word in enumerate(WORDS[:puzzles], 1):
            slow = dice.sample(range(seats), seats // 2)
            first = [dice.choice(WORDS[100:]) if seat in slow else word for seat in range(seats)]
            done += await asyncio.gather(*(answer(s, puzzle, 4, first[s]) for s in range(seats)))
            done += await asyncio.gather(*(answer(seat, puzzle, 3, word) for seat in slow))
            await projector.shows(f'id="go-{puzzle}"')
            await projector.send(type="play", line="go")
        await asyncio.gather(*(phone.shows('id="ending"') for phone in phones))
        cpu = cpu_seconds(server.process.pid) - before
    stored, size = _stored(database, table_id)
    faults = done.count(False) + ((sent - stored) + (stored - sent)).total()
    p99 = quantiles(waits, n=100, method="inclusive")[-1]
    return Figures(len(waits), faults, median(waits), p99, cpu / len(waits), size / len(waits))


async def _gather(
    stack: AsyncExitStack, server: Server, database: Database, seats: int, puzzles: int
) -> tuple[str, Page, list[Page]]:
    """Open a table, and have every phone join it by its code. All are at one address."""
    address = f"127.0.0.1:{server.port}"

    async def enter(path: str, form: dict[str, object]) -> tuple[str, Page]:
        with httpx.Client(follow_redirects=True, trust_env=False) as device:
            device.get(f"http://{address}/health")
            table = device.post(f"http://{address}{path}", data=form).raise_for_status().url.path
            cookie = "; ".join(f"{name}={value}" for name, value in device.cookies.items())
        url = f"ws://{address}{table}/socket"
        socket = connect(url, additional_headers={"cookie": cookie}, proxy=None)
        page = Page(await stack.enter_async_context(socket))
        stack.callback(page.listening.cancel)
        await page.shows('id="stage"')
        return table.rpartition("/")[2], page

    options = {"together": True, "pack": PACK.name, "puzzles": puzzles, "shuffle": False}
    form: dict[str, object] = {f"option-{name}": value for name, value in options.items()}
    table_id, projector = await enter("/new/aclusl", form | {"seat-0": "empty"})
    door = f"/join/{store.load(database, table_id).code}"
    phones = [(await enter(door, {"name": f"Pupil {seat}"}))[1] for seat in range(seats)]
    return table_id, projector, phones


def _stored(database: Database, table_id: str) -> tuple[Counter[tuple[int | None, str]], int]:
    """The answers in the store, and the bytes of all the game's steps."""
    bundles = schema.bundles
    size = select(func.sum(func.length(bundles.c.heads) + func.length(bundles.c.data)))
    with database.read() as connection:
        heads = steps.heads(connection, table_id)
        packed = connection.scalar(size.where(bundles.c.table_id == table_id)) or 0
        loose = sum(len(row.events + row.state) for row in steps.read_rows(connection, table_id))
    answers = Counter((head.seat, head.line) for head in heads if head.line.startswith("answer"))
    return answers, packed + loose


def report(quick: bool) -> Iterator[str]:
    puzzles, runs = (2, 1) if quick else (PUZZLES, RUNS)
    # The small class answers at the same rate, so that the server idles as much for each answer.
    plans = {
        f"{CLASS} seats, within a second": (CLASS, puzzles, 1.0),
        f"{FEW} seats, at the same rate": (FEW, puzzles, FEW / CLASS),
        f"{CLASS} seats, in the same instant": (CLASS, puzzles, 0.0),
        f"{FEW} seats, in the same instant": (FEW, puzzles, 0.0),
        f"{CLASS} seats, four times the puzzles": (CLASS, 4 * puzzles, 0.0),
    }
    found: dict[str, list[Figures]] = {name: [] for name in plans}
    with (
        TemporaryDirectory() as folder,
        closing(open_database(f"sqlite:///{folder}/p.db")) as database,
    ):
        installed.install(database, PACK)
        server = Server(database.url, 1)
        try:
            asyncio.run(lesson(server, database, FEW, 3, 0))  # To warm it up.
            for _ in range(runs):
                for name, plan in plans.items():
                    found[name].append(asyncio.run(lesson(server, database, *plan)))
        finally:
            server.kill()
    for name, figures in found.items():
        yield (
            f"{name}: {sum(each.answers for each in figures):,} answers, "
            f"{sum(each.faults for each in figures)} stale, lost or doubled; "
            f"median wait {spread((each.median * 1000 for each in figures), '.0f')} ms, "
            f"p99 {spread((each.p99 * 1000 for each in figures), '.0f')} ms; for each answer, "
            f"{spread((each.cpu * 1000 for each in figures), '.2f')} ms of CPU and "
            f"{median(each.stored for each in figures):.0f} bytes"
        )
    spaced, few_spaced, instant, few_instant, _ = found.values()
    for how, many, few in (("spaced", spaced, few_spaced), ("in an instant", instant, few_instant)):
        ratios = (one.cpu / other.cpu for one, other in zip(many, few, strict=True))
        yield f"CPU for each answer, {CLASS} seats to {FEW}, {how}: {spread(ratios, '.2f')}"
