"""The pack maker's pages, and what the host may do with a pack that is on the shelf."""

from typing import Any

import msgspec
from starlette.responses import Response
from starlette.routing import Route

from parlour.club.errors import NotAllowed
from parlour.club.packs import limits, shelf
from parlour.club.packs.draft import HEADINGS, Draft, draft_of
from parlour.club.packs.template import TEMPLATE
from parlour.club.packs.writing import MEDIA_TYPES, spreadsheet
from parlour.games.aclusl.bundled import bundled_covers
from parlour.games.aclusl.pack import Pack
from parlour.web.pages import Visit, page, see

HOSTS_ONLY = (
    "Only the host can put packs on the shelf, take them off or see their answers. If this is "
    "your parlour, open the link that the parlour command printed, the one with a key in it."
)


def front(visit: Visit) -> Response:
    return visit.page(
        "packs/shelf.html",
        installed=shelf.installed(visit.database),
        bundled=bundled_covers(),
        **_shared(visit),
    )


def editor(visit: Visit) -> Response:
    return visit.page("packs/editor.html", **_shared(visit))


def answer_key(visit: Visit) -> Response:
    return visit.page("packs/key.html", pack=_opened(visit))


def export(visit: Visit) -> Response:
    pack = _opened(visit)
    return download(draft_of(pack), pack.name, visit.request.path_params["kind"])


def draft(visit: Visit) -> Response:
    return as_json(draft_of(_opened(visit)))


def remove(visit: Visit) -> Response:
    check_host(visit)
    shelf.remove(visit.database, visit.request.path_params["name"])
    return see("/packs")


def template_file(visit: Visit) -> Response:
    return download(draft_of(TEMPLATE), "pack-template", visit.request.path_params["kind"])


def template_draft(_visit: Visit) -> Response:
    return as_json(draft_of(TEMPLATE))


def check_host(visit: Visit) -> None:
    if not visit.device.is_host:
        raise NotAllowed(HOSTS_ONLY)


def as_json(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def download(draft: Draft, name: str, kind: str) -> Response:
    data = spreadsheet(draft, kind)
    headers = {"content-disposition": f'attachment; filename="{name}.{kind}"'}
    return Response(data, headers=headers, media_type=MEDIA_TYPES[kind])


def _opened(visit: Visit) -> Pack:
    check_host(visit)
    return shelf.open_pack(visit.database, visit.request.path_params["name"])


def _shared(visit: Visit) -> dict[str, Any]:
    return {
        "is_host": visit.device.is_host,
        "hosts_only": HOSTS_ONLY,
        "headings": HEADINGS,
        "limits": limits,
    }


ROUTES = [
    Route("/packs", page(front)),
    Route("/packs/edit", page(editor)),
    Route("/packs/template.{kind}", page(template_file)),
    Route("/packs/template/draft", page(template_draft)),
    Route("/packs/shelf/{name}/key", page(answer_key)),
    Route("/packs/shelf/{name}/export.{kind}", page(export)),
    Route("/packs/shelf/{name}/draft", page(draft)),
    Route("/packs/shelf/{name}/remove", page(remove), methods=["POST"]),
]
