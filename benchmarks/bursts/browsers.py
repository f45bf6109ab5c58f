"""What the class's browsers do to a server."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack
from itertools import cycle
from pathlib import Path
from typing import Any

import httpx
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.bursts.classroom import QUESTIONS, Place

PAUSE = 0.05
"""Between the bystander's moves, and between two askings of /health."""

_CHART = 'class=\\"chart\\"'


class Screen:
    def __init__(self, socket: ClientConnection, move: int, line: str) -> None:
        self._socket, self._move, self._line, self._heard = socket, move, line, ""

    async def play(self, line: str) -> bool:
        """False if it was refused."""
        request = {"type": "play", "id": str(self._move), "seat": 0, "move": self._move}
        await self._socket.send(json.dumps(request | {"line": line, "confirmed": True}))
        replies: list[dict[str, str]] = []
        while not replies:
            self._heard = str(await self._socket.recv())
            message = json.loads(self._heard)
            replies = message.get("replies", []) if message["type"] == "page" else [message]
        self._move += replies[0]["type"] == "done"
        return replies[0]["type"] == "done"

    async def finish(self) -> None:
        """Accuse, and wait for the review."""
        await self.must_play()
        while _CHART not in self._heard:
            self._heard = str(await self._socket.recv())

    async def must_play(self, line: str = "") -> None:
        if not await self.play(line or self._line):
            raise RuntimeError(self._heard)


class Browsers(AsyncExitStack):
    def __init__(self, pid: int, origin: str, classroom: dict[str, Any]) -> None:
        super().__init__()
        self.pid = pid
        self._origin, self._classroom = origin, classroom
        self._web = httpx.AsyncClient(base_url=f"http://{origin}", timeout=600, trust_env=False)
        self.push_async_callback(self._web.aclose)
        self.moves: list[float] = []
        self.healths: list[float] = []
        self.first_sights: list[float] = []
        self.refusals = 0

    def places(self, name: str) -> list[Place]:
        return list(self._classroom["places"][name])

    async def sit(self, place: Place) -> Screen:
        url = f"ws://{self._origin}/table/{place[0]}/socket"
        opening = connect(
            url, additional_headers=self._as(place[1]), proxy=None, ping_interval=None
        )
        socket = await self.enter_async_context(opening)
        await socket.recv()
        return Screen(socket, *place[2:])

    async def open_replay(self, place: Place) -> None:
        """The page, and then its review, as the page's script asks for it."""
        began, path = time.perf_counter(), f"/table/{place[0]}/replay"
        page = (await self._web.get(path, headers=self._as(place[1]))).raise_for_status()
        self.first_sights.append(time.perf_counter() - began)
        if "replay-coming" in page.text:
            for step in (f"{path}/0?wait", f"{path}/0"):
                (await self._web.get(step, headers=self._as(place[1]))).raise_for_status()

    async def import_as_host(self, file: Path) -> None:
        async def chunks() -> AsyncIterator[bytes]:
            with file.open("rb") as opened:
                while chunk := opened.read(2**16):
                    yield chunk

        host = self._as("f" * 48)
        await self._web.post("/host", data={"key": self._classroom["key"]}, headers=host)
        (await self._web.post("/data/import", content=chunks(), headers=host)).raise_for_status()

    async def meanwhile(self, burst: Callable[[], Awaitable[object]]) -> float:
        """Seconds that the burst takes, while a bystander plays on and /health is asked."""
        bystander, lines = await self.sit(self.places("bystander")[0]), cycle(QUESTIONS)
        await bystander.must_play(next(lines))

        async def is_healthy() -> bool:
            return (await self._web.get("/health")).status_code == 200

        async def repeat(deed: Callable[[], Awaitable[bool]], waits: list[float]) -> None:
            while not (waits and bursting.done()):
                asked = time.perf_counter()
                is_answered = await deed()
                waits.append(time.perf_counter() - asked)
                self.refusals += not is_answered
                await asyncio.sleep(PAUSE)

        async def timed() -> float:
            began = time.perf_counter()
            await burst()
            return time.perf_counter() - began

        bursting = asyncio.create_task(timed())
        await asyncio.gather(
            repeat(lambda: bystander.play(next(lines)), self.moves),
            repeat(is_healthy, self.healths),
        )
        return await bursting

    def _as(self, secret: str) -> dict[str, str]:
        return {"cookie": f"{self._classroom['cookie']}={secret}"}
