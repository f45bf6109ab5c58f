"""boardgame.io with a game that only counts. Its players speak Socket.IO over a bare WebSocket."""

import asyncio
import json
import shutil
import subprocess
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.server.load import PATIENCE, process

VERSION = "0.50.2"
HEAD_START = 24
"""The most moves that a table has made beforehand, as ours have. They warm Node's compiler."""

_EVENT = "42/counting,"


class Player:
    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self._events: asyncio.Queue[str] = asyncio.Queue()
        self._reading = asyncio.create_task(self._read())

    async def emit(self, *event: object) -> None:
        await self.socket.send(_EVENT + json.dumps(event))

    async def until(self, name: str) -> None:
        while await self._events.get() != name:
            pass

    async def _read(self) -> None:
        async for frame in self.socket:
            if frame == "2":
                await self.socket.send("3")
            elif isinstance(frame, str) and frame.startswith(_EVENT):
                self._events.put_nowait(json.loads(frame.removeprefix(_EVENT))[0])


class Table:
    def __init__(self, name: str, players: list[Player]) -> None:
        self._name = name
        self._players = players
        self._moves = count()

    async def move(self) -> None:
        move = next(self._moves)
        turn = move % len(self._players)
        seat = str(turn)
        action = {"type": "MAKE_MOVE", "payload": {"type": "add", "args": [], "playerID": seat}}
        await self._players[turn].emit("update", action, move, self._name, seat)
        for player in self._players:
            await player.until("update")


def install(folder: Path) -> None:
    if not shutil.which("npm"):
        raise SystemExit("This benchmark needs Node.js and npm, for boardgame.io.")
    packages = [f"boardgame.io@{VERSION}", "node-persist@3"]
    subprocess.run(["npm", "install", "--silent", "--prefix", folder, *packages], check=True)
    shutil.copy(Path(__file__).with_name("peer.cjs"), folder)


@asynccontextmanager
async def serving(
    folder: Path, tables: int, seats: int, store: str
) -> AsyncIterator[tuple[int, Sequence[Table]]]:
    async with AsyncExitStack() as stack:
        home = stack.enter_context(TemporaryDirectory(dir=folder))
        server = stack.enter_context(process(["node", str(folder / "peer.cjs"), store], cwd=home))
        assert server.stdout
        url = f"ws://127.0.0.1:{int(server.stdout.readline())}/socket.io/?EIO=4&transport=websocket"

        async def join(name: str, seat: int) -> Player:
            socket = await stack.enter_async_context(connect(url, proxy=None, ping_interval=None))
            await socket.recv()
            await socket.send("40/counting,")
            await socket.recv()
            player = Player(socket)
            await player.emit("sync", name, str(seat), None, seats)
            await player.until("matchData")
            return player

        async def sit_down(number: int) -> Table:
            name = f"table{number}"
            table = Table(name, [await join(name, seat) for seat in range(seats)])
            for _ in range(number % HEAD_START):
                await table.move()
            return table

        # All at once: with nothing else to do, the file store may hold a write for a second.
        seated = await asyncio.wait_for(asyncio.gather(*map(sit_down, range(tables))), PATIENCE)
        yield server.pid, seated
