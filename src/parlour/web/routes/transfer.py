"""The host's page for taking the parlour's data away, and bringing another's in."""

import asyncio
import json
import tempfile
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import ExitStack
from typing import IO
from urllib.parse import unquote

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from parlour.club.db.database import Database
from parlour.club.errors import StoreError
from parlour.club.people import guests, security
from parlour.club.progress import Progress
from parlour.club.transfer import stream
from parlour.club.transfer.errors import Oversized
from parlour.club.transfer.exporting import export_to
from parlour.club.transfer.importing import import_from
from parlour.club.transfer.report import Report
from parlour.engine.errors import ParlourError
from parlour.engine.words import whole_number
from parlour.web.handoff import BULK, FILES, PAGES
from parlour.web.routes.request import PageRequest, page, status_of

CODE_HEADER = "parlour-master-code"
"""Percent-encoded. The body is the file, and a URL would be logged."""
REPORT_HEADER = "parlour-report"

Handler = Callable[[PageRequest, str, Progress], Awaitable[Response]]
Job = Callable[[Database, IO[bytes], str, Progress], Report]

_under_way: dict[str, Progress] = {}
"""By the `job` that the page made up, and put in the address."""


def data_page(request: PageRequest) -> Response:
    guests.check_host(request.device)
    is_on = security.is_on(request.database)
    return request.page("shell/data.html", is_on=is_on, most=stream.FILE_BYTES)


def how_far(request: PageRequest) -> Response:
    guests.check_host(request.device)
    progress = _under_way.get(request.http.query_params.get("job", ""), Progress())
    return JSONResponse({"stage": progress.stage, "percent": progress.percent})


async def download(request: PageRequest, code: str, progress: Progress) -> Response:
    """The file is whole before any of it is sent, so a slow browser holds no transaction open."""
    with ExitStack() as stack:
        file = stack.enter_context(tempfile.TemporaryFile())
        report = await _run(export_to, request, file, code, progress)
        headers = {
            "content-disposition": 'attachment; filename="export.parlour"',
            "content-length": str(file.tell()),
            "content-encoding": "identity",  # Or it would be compressed again, on the loop.
            REPORT_HEADER: json.dumps({"message": report.exported, "notes": report.notes}),
        }
        stack.pop_all()
    return StreamingResponse(_chunks(file), headers=headers, media_type="application/octet-stream")


async def upload(request: PageRequest, code: str, progress: Progress) -> Response:
    size = whole_number(request.http.headers.get("content-length", "")) or stream.FILE_BYTES
    progress.begin("Sending the file", size)
    with tempfile.TemporaryFile() as file:
        async for chunk in request.http.stream():
            await FILES.run(file.write, chunk)
            progress.reach(file.tell())
            if max(size, file.tell()) > stream.FILE_BYTES:
                raise Oversized
        report = await _run(import_from, request, file, code, progress)
    return JSONResponse({"message": report.imported, "notes": report.notes})


async def _run(
    job: Job, request: PageRequest, file: IO[bytes], code: str, progress: Progress
) -> Report:
    """The job stops when the browser hangs up, or the server does."""

    async def hung_up() -> None:
        while (await request.http.receive())["type"] != "http.disconnect":
            pass

    progress.begin("Waiting for another job", 1)
    watches = asyncio.create_task(hung_up()), asyncio.create_task(request.hub.closing.wait())
    for watch in watches:
        watch.add_done_callback(lambda _: progress.stop())
    try:
        return await BULK.run(job, request.database, file, code, progress)
    finally:
        for watch in watches:
            watch.cancel()


async def _chunks(file: IO[bytes]) -> AsyncIterator[bytes]:
    with file:
        file.seek(0)
        while chunk := await FILES.run(file.read, 2**18):
            yield chunk


def _for_the_host(handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    """Make an endpoint that refuses in JSON."""

    async def endpoint(http: Request) -> Response:
        job = http.query_params.get("job", "")
        try:
            request = await PAGES.run(PageRequest, http, {})
            guests.check_host(request.device)
            progress = _under_way[job] = Progress(request.hub.tell)
            return await handler(request, unquote(http.headers.get(CODE_HEADER, "")), progress)
        except ClientDisconnect:
            return Response(status_code=400)
        except OSError as error:
            refusal: ParlourError = StoreError(
                f"Nothing was changed: the parlour cannot keep a temporary file ({error.strerror})."
                " Free some space, then try again."
            )
        except ParlourError as error:
            refusal = error
        finally:
            _under_way.pop(job, None)
        return JSONResponse({"message": refusal.message}, status_of(refusal))

    return endpoint


ROUTES = [
    Route("/data", page(data_page)),
    Route("/data/progress", page(how_far)),
    Route("/data/export", _for_the_host(download), methods=["POST"]),
    Route("/data/import", _for_the_host(upload), methods=["POST"]),
]
