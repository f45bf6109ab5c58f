"""Reading a spreadsheet, and playing or exporting a draft as the page has it, saved or not."""

from collections.abc import Callable

from starlette.responses import Response

from parlour.engine.errors import InvalidOption
from parlour.engine.words import whole_number
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.store.spreadsheets import checking, encodings, limits, sources
from parlour.games.aclusl.store.spreadsheets.choosing import Wishes
from parlour.games.aclusl.store.spreadsheets.draft import Draft, column_name
from parlour.games.aclusl.store.spreadsheets.header import NoHeader
from parlour.games.aclusl.store.spreadsheets.reading import read_bytes
from parlour.games.aclusl.web.routes.endpoints import as_json, decoded, route
from parlour.games.aclusl.web.routes.packs import download
from parlour.web.routes.request import PageRequest

SAMPLE_ROWS, SAMPLE_COLUMNS, SAMPLE_CHARACTERS = 12, 52, 40
PREVIEWED = 3


def read(request: PageRequest, body: bytes) -> Response:
    return _read(request, body, lambda draft: draft)


def preview(request: PageRequest, body: bytes) -> Response:
    """The draft, with enough of its report to see whether the file was read aright."""

    def with_report(draft: Draft) -> object:
        report = checking.check(draft)
        problems = sorted(report.problems, key=lambda each: each.level)
        return {
            "draft": draft,
            "account": " ".join(sources.account_of(draft)),
            "cover": report.pack.cover(),
            "puzzles": report.pack.puzzles[:PREVIEWED],
            "leftOut": report.left_out,
            "errors": len(report.errors),
            "warnings": len(problems) - len(report.errors),
            "problems": problems[:PREVIEWED],
        }

    return _read(request, body, with_report)


def lend(request: PageRequest, body: bytes) -> Response:
    pack = checking.check(decoded(body, Draft)).sound_pack()
    return as_json(installed.lend(request.database, pack, for_guest=not request.device.is_host))


def export(request: PageRequest, body: bytes) -> Response:
    """Errors and all, so that work can go on in a spreadsheet."""
    draft = decoded(body, Draft)
    return download(draft, checking.check(draft).pack.name, request.http.path_params["kind"])


def _read(request: PageRequest, body: bytes, answer: Callable[[Draft], object]) -> Response:
    """A sheet whose columns are in doubt comes back as a sample, to be sent again with a choice."""
    name = request.http.query_params.get("file", "")
    try:
        return as_json(answer(read_bytes(body, name, _wishes(request))))
    except NoHeader as refusal:
        lines = [line for line in refusal.lines if line[0] >= refusal.row][:SAMPLE_ROWS]
        sample = [
            (number, [cell[:SAMPLE_CHARACTERS] for cell in cells[:SAMPLE_COLUMNS]])
            for number, cells in lines
        ]
        columns = [column_name(index) for index in range(max(len(row) for _, row in sample))]
        question = {"message": refusal.message, "sample": sample, "columns": columns}
        return as_json(question | {"header": refusal.row, "sheet": refusal.source.sheet}, 400)


def _wishes(request: PageRequest) -> Wishes:
    """The first `column` is the solution's. Each is a letter, or a number from 0."""
    query = request.http.query_params
    named = [(each, whole_number(each)) for each in query.getlist("column") if each]
    solution, *clues = [each if n is None else column_name(n) for each, n in named] or [""]
    if (encoding := query.get("encoding", "")) and encoding not in encodings.NAMES:
        raise InvalidOption("Choose an encoding from the menu.")
    first = whole_number(query.get("first", "")) or None
    sheet, only, is_unsure = query.get("sheet", ""), "only" in query, "ask" in query
    return Wishes(encoding, sheet, solution, tuple(clues), first, only, is_unsure)


ROUTES = [
    route("POST", "/packs/read", read, limits.FILE_BYTES),
    route("POST", "/packs/preview", preview, limits.FILE_BYTES),
    route("POST", "/packs/lend", lend),
    route("POST", "/packs/export.{kind}", export),
]
