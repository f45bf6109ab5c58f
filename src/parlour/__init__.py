"""Parlour: small classics of deduction and luck. Only the names in `__all__` are public."""

from parlour import registry as _games
from parlour.engine.errors import (
    AmbiguousAction,
    IllegalAction,
    InvalidAction,
    InvalidOption,
    ParlourError,
)
from parlour.engine.match import Match
from parlour.engine.match import check_seats as _check_seats
from parlour.engine.options import read_options as _read_options
from parlour.engine.seeds import clean_seed as _clean_seed
from parlour.engine.seeds import fresh_seed as _fresh_seed

__all__ = [
    "AmbiguousAction",
    "IllegalAction",
    "InvalidAction",
    "InvalidOption",
    "Match",
    "ParlourError",
    "new_match",
]


def new_match(game: str, seed: str | None = None, *, seats: int = 1, **options: object) -> Match:
    """Start a game that lives in memory only, with its clocks off.

    `options` are the game's own, as on the command line: `thief_error=80`.
    """
    rules = _games.load(_games.find(game))
    _check_seats(rules.about, seats)
    match, _ = Match.deal(
        rules,
        _read_options(rules.about.options, options),
        [f"Player {number}" for number in range(1, seats + 1)],
        _fresh_seed() if seed is None else _clean_seed(str(seed)),
    )
    return match
