"""Single keys: those of the whole transmitter, and those that move each scene's cursor."""

from collections.abc import Sequence
from string import digits
from typing import TypeVar

from parlour.games.inspector.rules import scene_views as shown
from parlour.games.inspector.rules.actions import Page
from parlour.games.inspector.rules.city import Corner, Direction
from parlour.games.inspector.rules.view import View
from parlour.games.inspector.terminal.buttons import buttons
from parlour.games.inspector.terminal.cursor import BETS, STAKES, Cursor
from parlour.terminal.screen import Draft

T = TypeVar("T")

_WAYS: dict[str, Direction] = {"up": "north", "down": "south", "left": "west", "right": "east"}
_ACROSS, _DOWN = {"left": -1, "right": 1}, {"up": -1, "down": 1}
_PAGES: dict[str, Page] = {"i": "inventory", "n": "notebook", "m": "map"}
_ANYWHERE: dict[str, str | Draft] = {
    "enter": Draft(""),
    "l": "switch",
    "e": "end",
    "?": "hint",
    "p": "pause",
    "ctrl+s": "safe",
    "f1": "rules",
    "f2": "help",
    "f3": "credits",
}
_BRIBE_STEP = 500
_USUAL = "Enter types a word · I inventory · N notebook · F1 help"
_HELP = {
    "street": "Arrows walk · Enter types a word · L locator · ? hint · F1 help",
    "station": "A digit points at a man · N notebook · F1 help",
    "gallery": "A digit points at a painting · N notebook · F1 help",
    "pawn": "Up and Down choose · Enter types, as in buy charge 50 · F1 help",
    "cab": "Arrows or a click pick a corner · Enter types, as in cab 12 7",
    "bribe": "Left and Right set the offer · Enter types a word · F1 help",
    "bomb": "Digits act at once · P pauses · F1 help",
    "bar": "Left and Right back a number · Up and Down stake · F1 help",
    "arrest": "Arrows move · Enter stays · / types a word · ? hint · F1 help",
    "over": "Enter types a word · F1 help",
}


def key_help(view: View, cursor: Cursor) -> str:
    if cursor.page == "map":
        return "Arrows look about · Esc goes back"
    if cursor.page == "notebook":
        return "Type to write a note · Esc goes back"
    has_no_line_up = isinstance(view.scene, shown.StationView) and not view.scene.line_up
    is_usual = cursor.page or view.paused or has_no_line_up
    return _USUAL if is_usual else _HELP.get(view.scene.name, _USUAL)


def press(key: str, view: View, cursor: Cursor) -> str | Draft | None:
    # Somebody who opens the notebook and starts writing must not work the keys behind it.
    if cursor.page == "notebook" and len(key) == 1 and key != "x":
        return None if key == " " else Draft(f"note {key}")
    key = key.lower()
    if key.startswith("do "):
        return key.removeprefix("do ")
    for button in buttons(view, cursor):
        if button.key == key and button.line:
            return button.line
    if page := _PAGES.get(key):
        cursor.page, cursor.corner = None if page == cursor.page else page, None
    elif key in _ANYWHERE:
        return _ANYWHERE[key]
    elif len(key) == 1 and key.isalpha() and not _is_scenes_letter(key, view):
        return Draft(key)
    elif cursor.page == "map" and key not in ("escape", " "):
        _aim(key, view, cursor)
    elif cursor.page:
        cursor.page = cursor.corner = None
    elif not view.paused:
        return _in_scene(key, view, cursor)
    return None


def _is_scenes_letter(key: str, view: View) -> bool:
    """Any other begins a word. At a bomb none does, or the digits would follow it."""
    scene = view.scene
    return isinstance(scene, shown.BombView) or (isinstance(scene, shown.BarView) and key in "ct")


def _in_scene(key: str, view: View, cursor: Cursor) -> str | None:
    is_digit = len(key) == 1 and key in digits
    match view.scene:
        case shown.StreetView():
            return f"trail {key}" if is_digit and key != "0" else _WAYS.get(key)
        case shown.ArrestView():
            return "stay" if key == " " else _WAYS.get(key)
        case shown.BombView() if is_digit:
            return f"code {key}"
        case shown.CabView():
            _aim(key, view, cursor)
        case shown.StationView(row) | shown.GalleryView(row) if row:
            if is_digit and 1 <= int(key) <= len(row):
                cursor.picked = int(key)
            elif key in _ACROSS:
                cursor.picked = _next(range(1, len(row) + 1), cursor.picked, _ACROSS[key])
        case shown.PawnView(wares):
            if key.startswith("ware "):
                cursor.ware = int(key.removeprefix("ware "))
            cursor.ware = (cursor.ware + _DOWN.get(key, 0)) % len(wares)
        case shown.BribeView(least, most):
            offer = min(cursor.offer, most) + _BRIBE_STEP * _ACROSS.get(key, 0)
            cursor.offer = max(least, min(most, offer))
        case shown.BarView():
            _wager(key, view, cursor)
    return None


def _aim(key: str, view: View, cursor: Cursor) -> None:
    if key.startswith("aim "):
        cursor.corner = Corner(*map(int, key.split()[1:]))
    elif key in _WAYS:
        corner = (cursor.corner or view.position).toward(_WAYS[key])
        cursor.corner = corner if corner.is_in_city else cursor.corner


def _wager(key: str, view: View, cursor: Cursor) -> None:
    if key in ("c", "t"):
        cursor.table = "circle" if key == "c" else "track"
    bets = BETS[cursor.table]
    if key.removeprefix("back ") in bets:
        cursor.bet = key.removeprefix("back ")
    cursor.bet = _next(bets, cursor.bet, _ACROSS.get(key, 0))
    stake = min(cursor.stake, view.cash)
    if key == "up":
        cursor.stake = next((each for each in STAKES if each > stake), view.cash)
    elif key == "down":
        cursor.stake = max((each for each in STAKES if each < stake), default=STAKES[0])


def _next(values: Sequence[T], current: T | None, step: int) -> T:
    if current is None or current not in values:
        return values[0]
    return values[(values.index(current) + step) % len(values)]
