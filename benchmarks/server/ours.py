"""`parlour serve` on SQLite, with its players on real WebSockets."""

import json
import os
import shutil
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.server.dealing import Dealt, Move
from benchmarks.server.load import process


class Table:
    def __init__(self, sockets: list[ClientConnection], moves: list[Move]) -> None:
        self._sockets = sockets
        self._moves = iter(moves)

    async def move(self) -> None:
        move = next(self._moves)
        reply = await self._ask(move, confirmed=False)
        if reply["type"] == "confirm":
            reply = await self._ask(move, confirmed=True)
        if reply["type"] != "done":
            raise RuntimeError(reply)
        for seat, socket in enumerate(self._sockets):
            # A page with no events is only news of somebody's arrival.
            while seat != move.seat and not json.loads(await socket.recv())["events"]:
                pass

    async def _ask(self, move: Move, confirmed: bool) -> dict[str, str]:
        socket = self._sockets[move.seat]
        request = {"type": "play", "id": str(move.number), "move": move.number, "seat": move.seat}
        await socket.send(json.dumps(request | {"line": move.line, "confirmed": confirmed}))
        replies: list[dict[str, str]] = []
        while not replies:
            message = json.loads(await socket.recv())
            replies = message.get("replies", [message])
        return replies[0]


@asynccontextmanager
async def serving(home: Path, dealt: Sequence[Dealt]) -> AsyncIterator[tuple[int, Sequence[Table]]]:
    """It serves a copy of `home`, so that every run makes the same moves."""
    command = [sys.executable, "-m", "parlour", "serve", "--no-browser", "--port", "0"]
    async with AsyncExitStack() as stack:
        copy = stack.enter_context(TemporaryDirectory(dir=home.parent))
        shutil.copytree(home, copy, dirs_exist_ok=True)
        environment = os.environ | {"PARLOUR_HOME": copy, "PARLOUR_DATABASE": ""}
        server = stack.enter_context(process(command, env=environment))
        assert server.stdout
        link = next(line for line in server.stdout if "http://" in line)

        async def join(table_id: str, cookie: str) -> ClientConnection:
            url = f"ws://{link.split('/')[2]}/table/{table_id}/socket"
            socket = await stack.enter_async_context(
                connect(url, additional_headers={"cookie": cookie}, proxy=None, ping_interval=None)
            )
            await socket.recv()
            return socket

        tables = [
            Table([await join(each.table_id, cookie) for cookie in each.cookies], each.moves)
            for each in dealt
        ]
        # Killed first, so that it does not record each player's leaving.
        stack.callback(server.kill)
        yield server.pid, tables
