"""The special days, read once from days.toml, with their amounts scaled as they are played."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Literal

from msgspec import Struct, convert
from msgspec.structs import replace

from parlour.games.kruze.rules.tuning import LOSSES_PERCENT, ROUNDED_TO, WINNINGS_PERCENT

Luck = Literal["good", "bad", "doubtful"]


class Result(Struct, frozen=True, omit_defaults=True):
    """What one face of the die brings. With no effect at all, it is a lucky escape."""

    says: str
    cash: int = 0
    goods: str = ""
    value: int = 0
    days: int = 0
    lose_goods: bool = False
    """Takes the goods won last. Only a player who has none pays the `cash`."""


class SpecialDay(Struct, frozen=True):
    month: int
    day: int
    """Of the month."""
    kind: Luck
    name: str
    story: str
    results: tuple[Result, ...]
    """For faces 1 to 8."""
    invented: bool = False


@cache
def special_days() -> dict[tuple[int, int], SpecialDay]:
    """By month and day of the month."""
    text = files("parlour.games.kruze").joinpath("days.toml").read_text("utf-8")
    written = convert(tomllib.loads(text)["day"], list[SpecialDay])
    return {(special.month, special.day): _as_played(special) for special in written}


def scaled(amount: int) -> int:
    percent = WINNINGS_PERCENT if amount > 0 else LOSSES_PERCENT
    return round(amount * percent / 100 / ROUNDED_TO) * ROUNDED_TO


def _as_played(special: SpecialDay) -> SpecialDay:
    results = (replace(r, cash=scaled(r.cash), value=scaled(r.value)) for r in special.results)
    return replace(special, results=tuple(results))
