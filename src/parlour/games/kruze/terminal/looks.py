"""The colours and signs of days, months and pieces. Whatever has a colour has a sign too."""

from typing import NamedTuple

from parlour.games.kruze.rules import year

NIGHT, INK = "#14122b", "#1c1c1c"


class Look(NamedTuple):
    sign: str
    label: str
    colour: str


DAYS = {
    "pay": Look("$", "Pay", "#5fd75f"),
    "rent": Look("⌂", "Rent", "#ff8700"),
    "expense": Look("-", "Expense", "#d7af87"),
    "grocery": Look("%", "Grocery", "#ffd7af"),
    "good": Look("★", "Good", "#ffd700"),
    "bad": Look("✗", "Bad", "#ff5f5f"),
    "doubtful": Look("?", "Doubtful", "#d787ff"),
    "stretch": Look("»", "Stretch", "#5fd7ff"),
    "finish": Look("⚑", "Finish", "#ffffff"),
    "plain": Look(" ", "", "#afafd7"),
}
MONTHS = (
    *("#87d7ff", "#ff87af", "#87ff87", "#afafff", "#ffafff", "#ffff5f"),
    *("#ff8787", "#ffaf00", "#d7d75f", "#ff8700", "#d7af87", "#5fffd7"),
)
PIECES = (
    *(("●", "#ffffff"), ("▲", "#ffd700"), ("■", "#5fd7ff")),
    *(("◆", "#ff87d7"), ("♥", "#ff5f5f"), ("♣", "#87ff87")),
)


def look_of(day: int) -> Look:
    if day == year.LAST_DAY:
        return DAYS["finish"]
    special = year.special_on(day)
    return DAYS[special.kind if special else year.kind_of(day)]


def loud(colour: str) -> str:
    """Dark letters on a colour. It is reversed, so that it stands out with no colour as well."""
    return f"bold reverse {colour} on {INK}"


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else f"{text[: width - 1]}…"
