"""What the player is pointing at. None of it is part of the game."""

from dataclasses import dataclass

from parlour.games.inspector.rules.actions import Page, Table
from parlour.games.inspector.rules.city import Corner
from parlour.games.inspector.rules.tuning import BAR_NUMBERS, LEAST_BRIBE

NUMBERS = tuple(str(number) for number in range(1, BAR_NUMBERS + 1))
BETS: dict[Table, tuple[str, ...]] = {"circle": NUMBERS, "track": (*NUMBERS, "odd", "even")}
STAKES = (1, 10, 50, 100, 250, 500, 1_000, 2_500, 5_000, 10_000, 25_000, 50_000)


@dataclass
class Cursor:
    page: Page | None = None
    """The transmitter's page that is open over the scene."""
    corner: Corner | None = None
    """On the map, once it has been moved off your own."""
    picked: int | None = None
    """A suspect or a painting, from 1."""
    ware: int = 0
    offer: int = LEAST_BRIBE
    table: Table = "circle"
    bet: str = "1"
    stake: int = 100
    bet_at: int | None = None
    """When the last bet was made, in milliseconds of play."""
