"""The map: as much of the city as fits, round a corner that it follows."""

from parlour.games.inspector.rules.chart import Mapped, is_seen, places, trail
from parlour.games.inspector.rules.city import LETTERS, NAMES, Corner
from parlour.games.inspector.rules.tuning import SIZE
from parlour.games.inspector.rules.view import View
from parlour.games.inspector.text.wording import say_address, say_offset
from parlour.terminal.drawing import canvas as c
from parlour.terminal.drawing.canvas import GOLD, SOFT, Canvas

WHOLE = 2 * SIZE + 1
"""The columns that every avenue needs."""

TRAIL = ("#ffe066", c.RED, c.GREEN, c.BLUE, c.ORANGE, c.PURPLE, c.CYAN, c.PINK, c.WHITE)
PAINTS: dict[Mapped, str] = {
    "station": c.BLUE,
    "bank": GOLD,
    "store": c.GREEN,
    "pawn": c.ORANGE,
    "hardware": c.CYAN,
    "museum": c.PURPLE,
    "bar": c.PINK,
    "alley": c.RED,
}


def symbol(kind: Mapped) -> tuple[str, str]:
    return "!" if kind == "alley" else LETTERS[kind], f"bold {PAINTS[kind]}"


def window(view: View, width: int, height: int, aim: Corner | None = None) -> Canvas:
    """A framed map. With `aim` it follows that corner, and any other can be clicked."""
    inner, focus = Canvas(width - 2, height - 2), aim or view.position
    avenues, streets = _span(focus.x, (inner.width - 1) // 2), _span(focus.y, inner.height)
    walked = {corner: TRAIL[colour - 1] for corner, colour in trail(view.chart)}
    marks = {corner: ("•", paint) for corner, paint in walked.items()}
    alleys = set()
    for place in reversed(places(view.chart)):
        marks[place.corner] = symbol(place.kind)
        if place.kind == "alley":
            alleys.add(place.corner)
    for number, hideout in enumerate(view.secrets.wanted if view.secrets else (), 1):
        if hideout:
            marks[hideout] = (str(number % 10), f"bold reverse {c.RED}")
    marks[view.position] = ("X", f"bold reverse {TRAIL[view.colour - 1]}")
    for row, y in enumerate(streets):
        for column, x in enumerate(avenues):
            corner = Corner(x, y)
            mark, style = marks.get(corner) or ("·", SOFT if is_seen(view.chart, corner) else c.DIM)
            inner.put(2 * column + 1, row, mark, style, f"aim {x} {y}" if aim else "")
            if corner in alleys and mark != "!":
                inner.put(2 * column + 2, row, *symbol("alley"))
            elif corner in walked and Corner(x + 1, y) in walked:
                inner.put(2 * column + 2, row, "─", walked[corner])
    if aim:
        column, row = 2 * (aim.x - avenues.start), aim.y - streets.start
        inner.put(column, row, "[", c.PICKED)
        inner.put(column + 2, row, "]", c.PICKED)
    framed = inner.framed(say_address(focus).capitalize())
    extent = f" av {avenues[0]}–{avenues[-1]} · st {streets[0]}–{streets[-1]} "
    framed.put(width - len(extent) - 2, height - 1, extent, SOFT)
    return framed


def atlas(view: View, aim: Corner, width: int, height: int, title: str) -> Canvas:
    """The widest map that leaves room for its key."""
    whole, across = Canvas(width, height), min(WHOLE + 2, width - 21)
    key = Canvas(width - across - 2, height - 2)
    for row, kind in enumerate(PAINTS):
        key.put(key.put(1, row, *symbol(kind)) + 1, row, NAMES[kind])
    key.put(key.put(1, 8, "X", "bold reverse") + 1, 8, "you")
    way = say_offset(aim.x - view.position.x, aim.y - view.position.y)
    key.write(1, 10, key.width - 2, f"[ ] is {way}.", GOLD)
    whole.paste(0, 0, window(view, across, height, aim))
    whole.paste(across, 0, key.framed(title))
    return whole


def _span(middle: int, room: int) -> range:
    length = min(SIZE, room)
    first = max(1, min(middle - length // 2, SIZE - length + 1))
    return range(first, first + length)
