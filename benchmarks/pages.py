"""What each page that reads the database costs, in a school of 2,000 games and one of 20,000."""

import asyncio
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from datetime import date
from statistics import median
from tempfile import TemporaryDirectory

import httpx
from msgspec import Struct
from sqlalchemy import func, select

from benchmarks import school
from benchmarks.spread import spread
from parlour.club.db import settings
from parlour.club.db.database import Database
from parlour.club.db.opening import open_database
from parlour.club.db.schema import seats, tables
from parlour.club.history import marks
from parlour.club.history.records import PAGE
from parlour.club.people import devices
from parlour.club.tables import lifecycle
from parlour.club.tables.table import Seat
from parlour.games.detective.about import Options
from parlour.web.live.hub import Hub
from parlour.web.server.app import make_app
from parlour.web.server.listeners import Listeners

SIZES = (2_000, 20_000)
RUNS = 5
PUPILS_A_RUN = 10
"""A run asks for each page so many times, and each time as or about another pupil."""

_HOSTS_SECRET = "f" * 48


class Ask(Struct, frozen=True):
    path: str
    as_host: bool = False
    form: dict[str, str] | None = None
    status: int = 200


class Site:
    """A parlour's application, asked with no network between."""

    def __init__(self, database: Database) -> None:
        listeners = Listeners("127.0.0.1", 8000)
        transport = httpx.ASGITransport(make_app(Hub(database, listeners), listeners))
        self._client = httpx.AsyncClient(transport=transport, base_url=listeners.own_url)
        self._cookie = f"parlour_{settings.token(database, 'id', 4)}"
        host = devices.recognise(database, _HOSTS_SECRET)
        devices.make_host(database, host, devices.host_key(database))

    async def ask(self, ask: Ask, pupil: int) -> httpx.Response:
        secret = _HOSTS_SECRET if ask.as_host else school.secret_of(pupil)
        method, headers = "POST" if ask.form else "GET", {"cookie": f"{self._cookie}={secret}"}
        response = await self._client.request(method, ask.path, data=ask.form, headers=headers)
        assert response.status_code == (303 if ask.form else ask.status), (
            ask,
            response.status_code,
        )
        return response


def report(quick: bool) -> Iterator[str]:
    with TemporaryDirectory() as folder, ExitStack() as stack:
        databases = [
            stack.enter_context(closing(open_database(f"sqlite:///{folder}/{size}.db")))
            for size in SIZES
        ]
        for database, size in zip(databases, SIZES, strict=True):
            school.make(database, size)
            while marks.mark_some(database):  # As a server does when it starts.
                pass
        yield f"CPU ms with {SIZES[0]:,} games and with {SIZES[1]:,}, by turns, and their ratio:"
        yield from compare(databases, 1 if quick else RUNS, time.process_time)


def compare(databases: Sequence[Database], runs: int, clock: Callable[[], float]) -> Iterator[str]:
    sites = [Site(database) for database in databases]
    asks = [[pages_of(each, pupil) for each in databases] for pupil in range(PUPILS_A_RUN)]

    async def run(page: str) -> list[float]:
        """The mean milliseconds at each site."""
        spent = [0.0] * len(sites)
        for pupil, theirs in enumerate(asks):
            for number, site in enumerate(sites):
                began = clock()
                await site.ask(theirs[number][page], pupil)
                spent[number] += (clock() - began) * 1000 / PUPILS_A_RUN
        return spent

    worst = 0.0, ""
    with asyncio.Runner() as runner:
        for page in asks[0][0]:
            _warming, *timed = (runner.run(run(page)) for _ in range(1 + runs))
            small, large = (spread(each, ".1f") for each in zip(*timed, strict=True))
            ratios = [last / first for first, last in timed]
            worst = max(worst, (median(ratios), page))
            yield f"  {page}: {small} and {large}, ratio {spread(ratios, '.2f')}"
    yield f"The worst ratio is {worst[0]:.2f}: {worst[1]}"


def pages_of(database: Database, pupil: int) -> dict[str, Ask]:
    """By what the report calls each. Those that open a table come last, since they add games."""
    name, today = school.name_of(pupil), date.fromtimestamp(database.now() / 1000)
    device = devices.recognise(database, school.secret_of(pupil))
    seating = [Seat(name, device.id), Seat()]
    lobby = lifecycle.open_table(database, device, "detective", Options(), seating)
    finished = select(func.count()).select_from(seats.join(tables))
    finished = finished.where(seats.c.player_id == device.player, tables.c.status == "ended")
    with database.read() as connection:
        last_page = 1 + max(0, (connection.scalar(finished) or 0) - 1) // PAGE

    pages: dict[str, Ask] = {}
    for path in ("/", "/hall", "/daily", "/records", "/players", "/packs", "/kruze/office"):
        pages |= {path: Ask(path), f"{path} as host": Ask(path, as_host=True)}
    for path in ("/guests", "/data", "/packs/shelf/movies/key"):
        pages[path] = Ask(path, as_host=True)
    for path in ("/join", "/kruze", "/kruze/register", "/packs/edit"):
        pages[path] = Ask(path)
    pages |= {
        "/guests?find=NAME": Ask(f"/guests?find={name}", as_host=True),
        "/unlock": Ask(f"/unlock?name={name}", status=403),
        "/records?game=kruze": Ask("/records?game=kruze"),
        "/records?page=LAST": Ask(f"/records?page={last_page}"),
        "/join/CODE": Ask(f"/join/{lobby.code}", as_host=True),
        "a lobby": Ask(f"/table/{lobby.id}"),
    }
    for game in school.GAMES:
        ended, playing = (_earliest(database, game, status) for status in ("ended", "playing"))
        pages |= {
            f"/new/{game}": Ask(f"/new/{game}"),
            f"/new/{game} as host": Ask(f"/new/{game}", as_host=True),
            f"/hall/{game}": Ask(f"/hall/{game}"),
            f"/daily/{game}/DAY": Ask(
                f"/daily/{game}/{date.fromordinal(today.toordinal() - pupil)}"
            ),
            f"{game} under way": Ask(f"/table/{playing}"),
            f"{game} on a television": Ask(f"/table/{playing}/watch", as_host=True),
            f"{game}'s ending": Ask(f"/table/{ended}"),
            f"{game} shared": Ask(f"/table/{ended}/share", as_host=True),
            f"{game}'s replay": Ask(f"/table/{ended}/replay"),
            f"{game}'s replay, a step": Ask(f"/table/{ended}/replay/2"),
        }
    alone = {"seat-0": "here", "name-0": name}
    return pages | {
        "opening a table alone": Ask("/new/detective", form=alone),
        "opening a table for two": Ask("/new/detective", form=alone | {"seat-1": "joining"}),
        "opening a daily": Ask(f"/daily/detective/{today}", form={"name": name}),
    }


def _earliest(database: Database, game: str, status: str) -> str:
    """In a school of any size, that is a copy of the same game."""
    query = select(tables.c.id).filter_by(game=game, status=status).order_by(tables.c.updated_at)
    with database.read() as connection:
        return str(connection.scalar(query.limit(1)))
