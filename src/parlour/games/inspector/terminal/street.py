"""The street: the map and the needle, and a sketch of your corner."""

from parlour.games.inspector.rules.city import NAMES, Building, Direction, Thing
from parlour.games.inspector.rules.scene_views import StreetView
from parlour.games.inspector.rules.view import View
from parlour.games.inspector.terminal import city_map, instruments
from parlour.games.inspector.text.wording import say_here
from parlour.terminal.drawing import canvas as c
from parlour.terminal.drawing.canvas import GOLD, SOFT, Canvas

ARROWS: dict[Direction, str] = {"north": "↑", "east": "→", "south": "↓", "west": "←"}

_SIDE = 43
_FRONTS: dict[Building, str] = {
    "station": "▄▄▄▄★▄▄▄▄\n█ POLICE█\n█ □ ▐▌□ █",
    "bank": " ▄▄███▄▄\n▀▀ BANK▀▀\n▄║▄║▄║▄║▄",
    "store": "▄▄STORE▄▄\n▚▚▚▚▚▚▚▚▚\n█ oo ▐▌ █",
    "pawn": "▄▄▄o°o▄▄▄\n█ PAWN  █\n█ ◇◆ ▐▌ █",
    "hardware": "▄▄▄▄▄▄▄▄▄\n█ TOOLS █\n█ ┬╤ ▐▌ █",
    "museum": "  ▄███▄\n▀MUSEUM▀▀\n▄║▄║ ║▄║▄",
    "bar": "▄▄▄▄▄▄▄▄▄\n█ BAR Y █\n█ ▒▒ ▐▌ █",
}
_FIGURES: dict[Thing, tuple[str, str]] = {
    "alley": ("▓▓▌ ▐▓▓\n▓▓▌°▐▓▓\n▓▓▌ ▐▓▓", c.RED),
    "trash": (" ▄▄┴▄▄\n ▐║║║▌\n ▐▄▄▄▌", SOFT),
    "cab": ("  ▄▀▄\n▟█CAB█▙\n O   O", GOLD),
    "beggar": ("   o\n  /|_u\n _/\\_", c.SKIN),
    "friend": ("   o/\n  /|\n  / \\", c.GREEN),
    "police": ("  ▄*▄\n▟█COP█▙\n O   O", c.BLUE),
    "criminal": ("  _▄_\n  /|\\$\n  / >", c.ORANGE),
    "seller": ("   o\n <[▒]>\n  / \\", c.PINK),
}
_LAMP = "    ╭─╮\n    │ *\n   ▄┴▄"


def street(view: View, scene: StreetView, width: int, height: int) -> Canvas:
    whole, across = Canvas(width, height), min(city_map.WHOLE + 2, width - _SIDE)
    side = width - across
    upper = 13 if height >= 22 else 9
    whole.paste(0, 0, city_map.window(view, across, height))
    whole.paste(across, 0, instruments.locator(view, side, upper))
    whole.paste(across, upper, _corner(view, scene, side - 2, height - upper - 2))
    return whole


def _corner(view: View, scene: StreetView, width: int, height: int) -> Canvas:
    inner, here = Canvas(width, height), view.here
    if view.dust:
        for y in range(height):
            inner.put(0, y, ("░░▒░ ░▒▒░░ ░" * width)[(y * 5 + view.moves) % 12 :], "#c9a66b")
        inner.centre(height // 2, " Dust! Keep walking. ", "bold")
        return inner.framed("This corner")
    for y in range(3 * view.rain):
        inner.put(y, y, "/  " * 6, c.BLUE)
    if here.building:
        inner.art(1, 0, _FRONTS[here.building], city_map.PAINTS[here.building])
    else:
        inner.art(1, 0, _LAMP, c.DIM)
    if here.thing:
        inner.art(11, 0, *_FIGURES[here.thing])
    sights = "a beaten mugger" if scene.has_won_fight else say_here(here)
    words = f"{sights.capitalize()}." if sights else "Nothing here."
    inner.write(20, 0, width - 20, words, "bold" if sights else SOFT)
    _neighbours(inner, view)
    if height >= 10:
        for place, kind in enumerate(city_map.PAINTS):
            x, y = 1 + 20 * (place // 4), height - 4 + place % 4
            inner.put(inner.put(x, y, *city_map.symbol(kind)) + 1, y, NAMES[kind], SOFT)
    return inner.framed("This corner, in heavy rain" if view.rain else "This corner")


def _neighbours(inner: Canvas, view: View) -> None:
    x, y = 1, 3 if inner.height < 5 else 4
    for near in view.nearby:
        if near.building:
            label = f"{ARROWS[near.direction]}{near.building}"
            x = inner.put(x, y, label, city_map.PAINTS[near.building], f"do {near.direction}") + 1
