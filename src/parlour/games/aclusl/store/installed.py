"""The packs that a parlour keeps: those on its shelf, and those stored only to be played."""

from collections.abc import Iterator
from contextlib import contextmanager

from msgspec.structs import replace
from sqlalchemy import Connection

from parlour.club.db.database import Database
from parlour.club.errors import NotAllowed, NotFound, OverLimit
from parlour.engine.text import quoted
from parlour.engine.words import listed
from parlour.games.aclusl.rules.bundled import NAMES, bundled, bundled_covers
from parlour.games.aclusl.rules.pack import SHELF_KEY, Cover, Pack
from parlour.games.aclusl.store import versions
from parlour.games.aclusl.store.spreadsheets.names import own_name

# What may be on loan at once before guests are turned away. The host is not limited.
PACKS_ON_LOAN = 500
PUZZLES_ON_LOAN = 100_000


def covers(database: Database) -> tuple[Cover, ...]:
    """The packs that come with the game, then those installed."""
    return bundled_covers() + installed(database)


def installed(database: Database) -> tuple[Cover, ...]:
    with database.read() as connection:
        return versions.installed(connection)


def open_pack(database: Database, name: str) -> Pack:
    if name.lower() in NAMES:
        return bundled(name.lower())
    with database.read() as connection:
        return versions.load(connection, _find(versions.installed(connection), name))


def install(database: Database, pack: Pack) -> tuple[Cover, Cover | None]:
    """Put a pack on the shelf. Returns its cover, and that of the one whose place it took."""
    pack = replace(pack, name=own_name(pack.name))
    with _changing(database) as connection:
        cover, shelf = versions.store(connection, pack), versions.installed(connection)
        by_name = {each.name: each for each in shelf}
        changed = by_name | {cover.name: cover}
        versions.put(connection, SHELF_KEY, [changed[name] for name in sorted(changed)])
    return cover, by_name.get(cover.name)


def remove(database: Database, name: str) -> Cover:
    if name.lower() in NAMES:
        raise NotAllowed(f"The {name.lower()} pack comes with the game, and cannot be removed.")
    with _changing(database) as connection:
        shelf = versions.installed(connection)
        cover = _find(shelf, name)
        versions.put(connection, SHELF_KEY, [each for each in shelf if each != cover])
    return cover


def lend(database: Database, pack: Pack, for_guest: bool = False) -> Cover:
    """Store a pack without shelving it. A game plays it with the option `pack=cover.version`."""
    with _changing(database) as connection:
        cover = versions.store(connection, replace(pack, name=own_name(pack.name)))
        versions.lend(connection, cover, database.now())
        sizes = [loan.size for loan in versions.loans(connection, database.now()).values()]
        if for_guest and (len(sizes) > PACKS_ON_LOAN or sum(sizes) > PUZZLES_ON_LOAN):
            raise OverLimit(
                "This parlour has no room for more guests' packs today. "
                "Download yours, and ask the host to add it."
            )
    return cover


@contextmanager
def _changing(database: Database) -> Iterator[Connection]:
    """A write that has the packs to itself, and that ends by clearing out unwanted versions."""
    with database.write() as connection:
        versions.installed(
            connection
        )  # A shelf from a newer release is refused before anything is written.
        yield connection
        versions.sweep(
            connection, {each.version for each in versions.installed(connection)}, database.now()
        )


def _find(shelf: tuple[Cover, ...], name: str) -> Cover:
    for cover in shelf:
        if cover.name == name.lower():
            return cover
    names = [*NAMES, *(cover.name for cover in shelf)]
    raise NotFound(f"There is no pack called {quoted(name, 60)}. There are {listed(names)}.")
