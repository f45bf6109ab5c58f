"""How the pack maker's scripts are answered: in JSON, refusals too."""

from collections.abc import Callable
from typing import TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route

from parlour.club.people.devices import check_welcome
from parlour.engine.errors import InvalidOption, ParlourError
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.store.spreadsheets.draft import Unreadable
from parlour.web.handoff import FILES
from parlour.web.routes.request import PageRequest, status_of

DRAFT_BYTES = 32 * limits.MEGABYTE
"""Room for the largest pack as JSON."""

T = TypeVar("T")


def as_json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def decoded(body: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise InvalidOption("That draft did not arrive whole. Reload the page.") from None


def route(
    method: str,
    path: str,
    handler: Callable[[PageRequest, bytes], Response],
    most: int = DRAFT_BYTES,
) -> Route:
    """`handler` is given a body of at `most` so many bytes."""

    def handle(http: Request, body: bytes) -> Response:
        request = PageRequest(http, {})
        check_welcome(request.device)
        return handler(request, body)

    async def endpoint(http: Request) -> Response:
        try:
            body = bytearray()
            async for chunk in http.stream():
                body += chunk
                if len(body) > most:
                    raise Unreadable(limits.TOO_LARGE)
            return await FILES.run(handle, http, bytes(body))
        except ParlourError as error:
            return as_json({"message": error.message, "code": error.code}, status_of(error))
        except ClientDisconnect:
            return Response(status_code=400)

    return Route(path, endpoint, methods=[method])
