"""The host's page for taking the parlour's data away, and bringing another's in."""

import json
import tempfile
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack
from typing import IO
from urllib.parse import unquote

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from parlour.club.errors import StoreError
from parlour.club.people import guests, security
from parlour.club.transfer import stream
from parlour.club.transfer.errors import Oversized
from parlour.club.transfer.exporting import export_to
from parlour.club.transfer.importing import import_from
from parlour.engine.errors import ParlourError
from parlour.web.handoff import BULK, FILES, PAGES
from parlour.web.routes.request import PageRequest, page, status_of

CODE_HEADER = "parlour-master-code"
"""Percent-encoded. The body is the file, and a URL would be logged."""
REPORT_HEADER = "parlour-report"

Handler = Callable[[PageRequest, str], Awaitable[Response]]


def data_page(request: PageRequest) -> Response:
    guests.check_host(request.device)
    is_on = security.is_on(request.database)
    return request.page("shell/data.html", is_on=is_on, most=stream.FILE_BYTES)


async def download(request: PageRequest, code: str) -> Response:
    """The file is whole before any of it is sent, so a slow browser holds no transaction open."""
    with ExitStack() as stack:
        file = stack.enter_context(tempfile.TemporaryFile())
        report = await BULK.run(export_to, request.database, file, code)
        headers = {
            "content-disposition": 'attachment; filename="export.parlour"',
            "content-length": str(file.tell()),
            REPORT_HEADER: json.dumps({"message": report.exported, "notes": report.notes}),
        }
        stack.pop_all()
    return StreamingResponse(_chunks(file), headers=headers, media_type="application/octet-stream")


async def upload(request: PageRequest, code: str) -> Response:
    with tempfile.TemporaryFile() as file:
        async for chunk in request.http.stream():
            await FILES.run(file.write, chunk)
            if file.tell() > stream.FILE_BYTES:
                raise Oversized
        report = await BULK.run(import_from, request.database, file, code)
    return JSONResponse({"message": report.imported, "notes": report.notes})


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(2**16):
            yield chunk


def _for_the_host(handler: Handler) -> Callable[[Request], Awaitable[Response]]:
    """Make an endpoint that refuses in JSON."""

    async def endpoint(http: Request) -> Response:
        try:
            request = await PAGES.run(PageRequest, http, {})
            guests.check_host(request.device)
            return await handler(request, unquote(http.headers.get(CODE_HEADER, "")))
        except ClientDisconnect:
            return Response(status_code=400)
        except OSError as error:
            refusal: ParlourError = StoreError(
                f"Nothing was changed: the parlour cannot keep a temporary file ({error.strerror})."
                " Free some space, then try again."
            )
        except ParlourError as error:
            refusal = error
        return JSONResponse({"message": refusal.message}, status_of(refusal))

    return endpoint


ROUTES = [
    Route("/data", page(data_page)),
    Route("/data/export", _for_the_host(download), methods=["POST"]),
    Route("/data/import", _for_the_host(upload), methods=["POST"]),
]
