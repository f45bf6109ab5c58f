"""Reading a spreadsheet, and playing or exporting a draft as the page has it, saved or not."""

from starlette.responses import Response

from parlour.engine.errors import InvalidOption
from parlour.engine.words import whole_number
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.store.spreadsheets import checking, limits
from parlour.games.aclusl.store.spreadsheets.draft import Draft, column_name
from parlour.games.aclusl.store.spreadsheets.header import Header, NoHeader
from parlour.games.aclusl.store.spreadsheets.reading import read_bytes
from parlour.games.aclusl.web.routes.endpoints import as_json, decoded, route
from parlour.games.aclusl.web.routes.packs import download
from parlour.web.routes.request import PageRequest

SAMPLE_ROWS, SAMPLE_COLUMNS, SAMPLE_CHARACTERS = 12, 52, 40


def read(request: PageRequest, body: bytes) -> Response:
    """A sheet with no header comes back as a sample, to be sent again with its columns chosen."""
    query = request.http.query_params
    header = _chosen(query.getlist("column"), query.get("first", "1"), "only" in query)
    try:
        return as_json(read_bytes(body, query.get("file", ""), header))
    except NoHeader as refusal:
        sample = [
            (number, [cell[:SAMPLE_CHARACTERS] for cell in cells[:SAMPLE_COLUMNS]])
            for number, cells in refusal.lines[:SAMPLE_ROWS]
        ]
        columns = [column_name(index) for index in range(max(len(row) for _, row in sample))]
        return as_json({"message": refusal.message, "sample": sample, "columns": columns}, 400)


def lend(request: PageRequest, body: bytes) -> Response:
    pack = checking.check(decoded(body, Draft)).sound_pack()
    return as_json(installed.lend(request.database, pack, for_guest=not request.device.is_host))


def export(request: PageRequest, body: bytes) -> Response:
    """Errors and all, so that work can go on in a spreadsheet."""
    draft = decoded(body, Draft)
    return download(draft, checking.check(draft).pack.name, request.http.path_params["kind"])


def _chosen(columns: list[str], first: str, only: bool) -> Header | None:
    """With `only`, any cell beyond these columns is left over, even in the first row."""
    if not columns:
        return None
    chosen = [number for number in map(whole_number, columns) if number in range(SAMPLE_COLUMNS)]
    row = whole_number(first)
    match chosen:
        case [int(a), int(b), int(c), int(d), int(e)] if row and len(set(chosen)) == 5:
            return Header(row - 1, (a, b, c, d, e), max(a, b, c, d, e) + 1 if only else None)
    raise InvalidOption("Choose five different columns: one for the solution, four for clues.")


ROUTES = [
    route("POST", "/packs/read", read, limits.FILE_BYTES),
    route("POST", "/packs/lend", lend),
    route("POST", "/packs/export.{kind}", export),
]
