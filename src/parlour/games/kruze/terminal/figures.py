"""Willy, his moods, and his die."""

from typing import Literal

from parlour.games.kruze.rules import events, year
from parlour.games.kruze.rules.view import View
from parlour.games.kruze.terminal.looks import loud
from parlour.terminal.drawing.canvas import ORANGE, PINK, SKIN, Canvas

Mood = Literal["calm", "glad", "sorry", "agog", "sly"]

_FACES: dict[Mood, tuple[str, str]] = {
    "calm": ("(o)-(O)", "\\_-_/"),
    "glad": ("(^)-(^)", "\\_U_/"),
    "sorry": ("(;)-(;)", "\\_~_/"),
    "agog": ("(@)-(@)", "\\_O_/"),
    "sly": ("(-)-(O)", "\\__,/"),
}
_DICE = (
    ("  ▄█▄  ", "▄█████▄", " ▀███▀ "),
    ("   ▄   ", " ▄███▄ ", "▀▀▀▀▀▀▀"),
    ("▄▄▄▄▄▄▄", " ▀███▀ ", "   ▀   "),
)
_IVORY = "#ffffd7"
_ON_ROUTINES: dict[year.Routine, Mood] = {
    "pay": "glad",
    "rent": "sly",
    "expense": "sorry",
    "grocery": "sly",
}


def willy(mood: Mood) -> Canvas:
    eyes, mouth = _FACES[mood]
    canvas = Canvas(9, 4)
    canvas.put(0, 0, "~\\\\|||//~", f"bold {ORANGE}")
    canvas.put(1, 1, eyes, "bold")
    canvas.put(2, 2, mouth, SKIN)
    canvas.put(2, 3, "|>o<|", f"bold {PINK}")
    return canvas


def die(face: int | None, turn: int = 0) -> Canvas:
    """It lies flat at `turn` 0."""
    canvas = Canvas(7, 3)
    for y, line in enumerate(_DICE[turn % len(_DICE)]):
        canvas.put(0, y, line, _IVORY)
    canvas.put(2, 1, f" {face or '?'} ", loud(_IVORY))
    return canvas


def mood_of(view: View, seat: int) -> Mood:
    """How Willy takes the latest thing to happen to a seat."""
    match next((each for each in reversed(view.last) if each.seat == seat), None):
        case events.Transported() | events.Offered() | events.Landed():
            return "agog"
        case events.Stayed():
            return "sorry"
        case events.Passed() | events.Redone():
            return "sly"
        case events.Drew() as drew:
            return "sorry" if drew.cash < 0 or drew.lost or drew.end < drew.day else "glad"
        case events.Settled(kind=kind):
            return _ON_ROUTINES[kind]
    return "calm"
