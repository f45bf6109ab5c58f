"""Parlour: small classics of deduction and luck.

Public are the names in `__all__`, `parlour.kit` for writing a game, and `parlour.agents`.
"""

import typing as _typing

from parlour.engine.choices import Choice
from parlour.engine.errors import (
    AmbiguousAction,
    IllegalAction,
    InvalidAction,
    InvalidOption,
    ParlourError,
)
from parlour.engine.game import Outcome
from parlour.engine.match import Match, Played

if _typing.TYPE_CHECKING:
    from parlour.games.signatures import new_match
else:
    from parlour.matches import new_match

__all__ = [
    "AmbiguousAction",
    "Choice",
    "IllegalAction",
    "InvalidAction",
    "InvalidOption",
    "Match",
    "Outcome",
    "ParlourError",
    "Played",
    "new_match",
]
