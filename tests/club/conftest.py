import pytest

from parlour import registry
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle
from parlour.engine.options import read_options


class Clock:
    def __init__(self):
        self.now = 1_800_000_000_000

    def __call__(self):
        return self.now


@pytest.fixture
def clock(database):
    """The database's wall clock, which now moves only when the test moves it."""
    database.now = Clock()
    return database.now


@pytest.fixture
def open_table(database):
    def open_one(game, *seats, owner=TERMINAL, **options):
        options = read_options(registry.about(game).options, options)
        return lifecycle.open_table(database, owner, game, options, seats, "seed").id

    return open_one
