"""A host's lessons, and each one's report."""

from datetime import datetime
from urllib.parse import urlencode

from starlette.responses import Response
from starlette.routing import Route

from parlour.club.errors import NotFound
from parlour.club.tables import lifecycle
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.store.spreadsheets.grids import as_text, as_workbook
from parlour.games.aclusl.store.spreadsheets.writing import MEDIA_TYPES
from parlour.games.aclusl.together.about import ABOUT, TEAMS
from parlour.games.aclusl.together.store import lessons, words
from parlour.games.aclusl.together.store.lessons import Lesson
from parlour.games.aclusl.together.store.sheets import SHEETS
from parlour.web.routes.request import PageRequest, page, see


def all_lessons(request: PageRequest) -> Response:
    found = lessons.of_host(request.database, request.device)
    return request.page("aclusl-together/lessons/list.html", lessons=found, when=_when)


def report(request: PageRequest) -> Response:
    lesson = _lesson(request)
    return request.page(
        "aclusl-together/lessons/report.html",
        lesson=lesson,
        words=words.hardest_first(lesson),
        when=_when,
        TEAMS=TEAMS,
    )


def download(request: PageRequest) -> Response:
    lesson, file = _lesson(request), request.http.path_params["file"]
    name, _, kind = file.partition(".")
    if file == "report.xlsx":
        data = as_workbook([sheet(lesson) for sheet in SHEETS.values()])
    elif kind == "csv" and name in SHEETS:
        data = as_text(SHEETS[name](lesson).rows)
    else:
        raise NotFound("There is no such file. Choose one on the lesson's report.")
    day = datetime.fromtimestamp(lesson.began / 1000).date()
    headers = {"content-disposition": f'attachment; filename="lesson-{day}-{file}"'}
    return Response(data, headers=headers, media_type=MEDIA_TYPES[kind])


def make_pack(request: PageRequest) -> Response:
    """The parlour's host gets it on the shelf. A guest's is stored only to be played."""
    lesson = _lesson(request)
    pack, query = words.pack_of_missed(lesson), {"option-puzzles": "0"}
    if request.device.is_host:
        query["option-pack"] = installed.install(request.database, pack)[0].name
    else:
        version = installed.lend(request.database, pack, for_guest=True).version
        query |= {"option-pack": version, "called": pack.title}
    query["option-exact"] = str(lesson.setup.options.exact).lower()
    return see(f"/new/{ABOUT.name}?{urlencode(query)}")


def delete(request: PageRequest) -> Response:
    table = lessons.hosted(request.database, request.http.path_params["table_id"], request.device)
    lifecycle.delete(request.database, table.id, request.device)
    return see("/lessons")


def _lesson(request: PageRequest) -> Lesson:
    return lessons.read(request.database, request.http.path_params["table_id"], request.device)


def _when(moment: int) -> str:
    then = datetime.fromtimestamp(moment / 1000)
    return f"{then.day} {then:%B %Y, %H:%M}"


ROUTES = [
    Route("/lessons", page(all_lessons)),
    Route("/lessons/{table_id}", page(report)),
    Route("/lessons/{table_id}/files/{file}", page(download)),
    Route("/lessons/{table_id}/missed", page(make_pack), methods=["POST"]),
    Route("/lessons/{table_id}/delete", page(delete), methods=["POST"]),
]
