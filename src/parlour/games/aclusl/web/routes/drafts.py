"""The drafts of this browser's own player."""

from starlette.responses import Response

from parlour.games.aclusl.rules.letters import ALPHABET
from parlour.games.aclusl.store.drafts.editing import Edits
from parlour.games.aclusl.store.drafts.items import KeptDraft
from parlour.games.aclusl.store.drafts.keeping import Drafts
from parlour.games.aclusl.store.installed import WouldLose
from parlour.games.aclusl.store.spreadsheets import limits
from parlour.games.aclusl.web.routes.endpoints import as_json, decoded, route
from parlour.games.aclusl.web.routes.packs import check_host
from parlour.web.routes.request import PageRequest


def listing(request: PageRequest, _body: bytes) -> Response:
    labels = [
        {"id": key, "title": head.sheet.title.text[: limits.TITLE_CHARACTERS], "size": head.size}
        | {"changedAt": head.changed_at}
        for key, head in _drafts(request).unfinished().items()
    ]
    return as_json(labels)


def add(request: PageRequest, body: bytes) -> Response:
    query, draft = request.http.query_params, decoded(body, KeptDraft)
    _drafts(request).add(_id(request), draft, "spare" in query, query.get("version", "")[:16])
    return as_json({})


def show(request: PageRequest, _body: bytes) -> Response:
    head, draft = _drafts(request).open(_id(request))
    return as_json({"revision": head.revision, "sheet": draft})


def edit(request: PageRequest, body: bytes) -> Response:
    return as_json({"isBehind": _drafts(request).edit(_id(request), decoded(body, Edits))})


def check(request: PageRequest, _body: bytes) -> Response:
    _, report = _drafts(request).check(_id(request))
    pack = report.pack
    about = {"mode": pack.mode, "size": len(pack.puzzles), "leftOut": report.left_out}
    lettering = {"keys": (*pack.alphabets, ALPHABET)[0], "language": pack.language}
    return as_json(
        {**about, **lettering, "showsClues": pack.shows_clues, "problems": report.problems}
    )


def shelve(request: PageRequest, _body: bytes) -> Response:
    """What would be lost comes back as a question, to be sent again with its version."""
    check_host(request)
    agreed = request.http.query_params.get("replacing", "")
    try:
        return as_json(_drafts(request).shelve(_id(request), agreed))
    except WouldLose as loss:
        return as_json({"question": loss.message, "version": loss.version})


def discard(request: PageRequest, _body: bytes) -> Response:
    _drafts(request).discard(_id(request))
    return as_json({})


def _drafts(request: PageRequest) -> Drafts:
    return Drafts(request.database, request.player_id(), is_guest=not request.device.is_host)


def _id(request: PageRequest) -> str:
    return str(request.http.path_params["id"])


ROUTES = [
    route("GET", "/packs/drafts", listing),
    route("GET", "/packs/drafts/{id}", show),
    route("GET", "/packs/drafts/{id}/check", check),
    route("POST", "/packs/drafts/{id}/add", add),
    route("POST", "/packs/drafts/{id}/edit", edit),
    route("POST", "/packs/drafts/{id}/shelve", shelve),
    route("POST", "/packs/drafts/{id}/discard", discard),
]
