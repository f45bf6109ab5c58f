"""`parlour serve` on SQLite, with games of Detective for two, each player on a device."""

import json
import os
import secrets
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path

from websockets.asyncio.client import ClientConnection, connect

from benchmarks.server.load import process
from parlour.club.db import settings
from parlour.club.db.database import Database
from parlour.club.db.opening import open_database
from parlour.club.people import devices
from parlour.club.tables import lifecycle
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.engine.choices import random_line
from parlour.games.detective.about import Options

Script = list[tuple[int, str]]


class Table:
    def __init__(self, sockets: list[ClientConnection], script: Script) -> None:
        self._sockets = sockets
        self._script = enumerate(script)

    async def move(self) -> None:
        move, (seat, line) = next(self._script)
        request = {"type": "play", "id": str(move), "seat": seat, "move": move, "line": line}
        await self._sockets[seat].send(json.dumps(request))
        replies: list[dict[str, str]] = []
        while not replies:
            message = json.loads(await self._sockets[seat].recv())
            replies = message.get("replies", [message])
        if replies[0]["type"] != "done":
            raise RuntimeError(replies[0])
        # A page with no events is only news of somebody's arrival.
        while not json.loads(await self._sockets[1 - seat].recv())["events"]:
            pass


@asynccontextmanager
async def serving(home: Path, count: int) -> AsyncIterator[tuple[int, Sequence[Table]]]:
    home.mkdir()
    with closing(open_database(f"sqlite:///{home / 'parlour.db'}")) as database:
        cookie = f"parlour_{settings.token(database, 'id', 4)}"
        dealt = [_deal(database, number) for number in range(count)]
    command = [sys.executable, "-m", "parlour", "serve", "--no-browser", "--port", "0"]
    environment = os.environ | {"PARLOUR_HOME": str(home), "PARLOUR_DATABASE": ""}
    with process(command, env=environment) as server:
        assert server.stdout
        link = next(line for line in server.stdout if "http://" in line)
        origin = "ws://" + link.split("/")[2]
        async with AsyncExitStack() as stack:
            tables = []
            for table_id, keys, script in dealt:
                sockets = []
                for key in keys:
                    opening = connect(
                        f"{origin}/table/{table_id}/socket",
                        additional_headers={"cookie": f"{cookie}={key}"},
                        proxy=None,
                        ping_interval=None,
                    )
                    sockets.append(await stack.enter_async_context(opening))
                    await sockets[-1].recv()
                tables.append(Table(sockets, script))
            yield server.pid, tables


def _deal(database: Database, number: int) -> tuple[str, list[str], Script]:
    """A table, its players' cookies, and a whole game in which every turn makes a claim."""
    keys = [secrets.token_hex(24) for _ in range(2)]
    seats = [
        Seat(f"{name} {number}", devices.recognise(database, key).id)
        for name, key in zip(("North", "South"), keys, strict=True)
    ]
    table = lifecycle.open_table(
        database, devices.TERMINAL, "detective", Options(), seats, str(number)
    )
    match, script = Session(database, table.id).match(), []
    dice = match.bot_dice()
    while (seat := match.to_act()) is not None:
        choice = next(each for each in match.choices() if each.verb in ("go", "call"))
        script.append((seat, random_line(choice, dice)))
        match.play(script[-1][1])
    # A lucky claim ends a game early, and the load needs every table to the end of the run.
    if len(script) < 4 * match.view().limit:
        return _deal(database, number + 1_000_000)
    return table.id, keys, script
