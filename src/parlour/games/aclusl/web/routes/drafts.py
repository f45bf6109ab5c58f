"""What the editor asks of the server. A draft lives in its browser, and comes with each request."""

import asyncio
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.engine.errors import InvalidOption, ParlourError
from parlour.engine.words import whole_number
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.store.spreadsheets import checking, limits
from parlour.games.aclusl.store.spreadsheets.draft import Draft, Unreadable, column_name
from parlour.games.aclusl.store.spreadsheets.header import Header, NoHeader
from parlour.games.aclusl.store.spreadsheets.names import own_name
from parlour.games.aclusl.store.spreadsheets.reading import read_bytes
from parlour.games.aclusl.web.routes.packs import as_json, check_host, download
from parlour.web.routes.request import PageRequest, status_of

DRAFT_BYTES = 32 * limits.MEGABYTE
"""Room for the largest pack as JSON."""

SAMPLE_ROWS, SAMPLE_COLUMNS, SAMPLE_CHARACTERS = 12, 52, 40

# Threads of their own, so that large files queue here and never hold up a game's moves.
_WORKERS = ThreadPoolExecutor(2, "packs")


def read(request: PageRequest, body: bytes) -> Response:
    """A sheet with no header comes back as a sample, to be sent again with its columns chosen."""
    query = request.http.query_params
    header = _chosen(query.getlist("column"), query.get("first", "1"))
    try:
        return as_json(read_bytes(body, query.get("file", ""), header))
    except NoHeader as refusal:
        sample = [
            (number, [cell[:SAMPLE_CHARACTERS] for cell in cells[:SAMPLE_COLUMNS]])
            for number, cells in refusal.lines[:SAMPLE_ROWS]
        ]
        columns = [column_name(index) for index in range(max(len(row) for _, row in sample))]
        return as_json({"message": refusal.message, "sample": sample, "columns": columns}, 400)


def check(request: PageRequest, body: bytes) -> Response:
    report = checking.check(_draft(body))
    name = own_name(report.pack.name)
    return as_json(
        {
            "name": name,
            "mode": report.pack.mode,
            "size": len(report.pack.puzzles),
            "problems": report.problems,
            "replaces": next(
                (c for c in installed.installed(request.database) if c.name == name), None
            ),
        }
    )


def add(request: PageRequest, body: bytes) -> Response:
    check_host(request)
    cover, _ = installed.install(request.database, checking.check(_draft(body)).sound_pack())
    return as_json(cover)


def lend(request: PageRequest, body: bytes) -> Response:
    pack = checking.check(_draft(body)).sound_pack()
    return as_json(installed.lend(request.database, pack, for_guest=not request.device.is_host))


def export(request: PageRequest, body: bytes) -> Response:
    """Errors and all, so that work can go on in a spreadsheet."""
    draft = _draft(body)
    return download(draft, checking.check(draft).pack.name, request.http.path_params["kind"])


def _chosen(columns: list[str], first: str) -> Header | None:
    if not columns:
        return None
    chosen = [number for number in map(whole_number, columns) if number in range(SAMPLE_COLUMNS)]
    row = whole_number(first)
    match chosen:
        case [int(a), int(b), int(c), int(d), int(e)] if row and len(set(chosen)) == 5:
            return Header(row - 1, (a, b, c, d, e))
    raise InvalidOption("Choose five different columns: one for the solution, four for clues.")


def _draft(body: bytes) -> Draft:
    try:
        return msgspec.json.decode(body, type=Draft)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise InvalidOption("That draft did not arrive whole. Reload the page.") from None


def _taking(
    most: int, handler: Callable[[PageRequest, bytes], Response]
) -> Callable[[Request], Awaitable[Response]]:
    """Make an endpoint that takes a body of at most so many bytes, and refuses in JSON."""

    async def endpoint(http: Request) -> Response:
        try:
            body = bytearray()
            async for chunk in http.stream():
                body += chunk
                if len(body) > most:
                    raise Unreadable(limits.TOO_LARGE)
            return await asyncio.get_running_loop().run_in_executor(
                _WORKERS, lambda: handler(PageRequest(http, {}), bytes(body))
            )
        except ParlourError as error:
            return as_json({"message": error.message}, status_of(error))
        except ClientDisconnect:
            return Response(status_code=400)

    return endpoint


ROUTES = [
    Route("/packs/read", _taking(limits.FILE_BYTES, read), methods=["POST"]),
    Route("/packs/check", _taking(DRAFT_BYTES, check), methods=["POST"]),
    Route("/packs/add", _taking(DRAFT_BYTES, add), methods=["POST"]),
    Route("/packs/lend", _taking(DRAFT_BYTES, lend), methods=["POST"]),
    Route("/packs/export.{kind}", _taking(DRAFT_BYTES, export), methods=["POST"]),
]
