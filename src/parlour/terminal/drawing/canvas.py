"""A grid of characters to draw on. Whatever falls outside it is cut off."""

from collections.abc import Iterator
from itertools import groupby
from textwrap import wrap
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.console import Console, ConsoleOptions
    from rich.segment import Segment

GOLD, SOFT = "#f0c05a", "#9a96b8"
"""The colours of what matters now, and of what matters less."""
RED, GREEN, BLUE, CYAN, ORANGE = "#ff7b72", "#5fe3a1", "#6fb1ff", "#5fe0e6", "#ffa552"
PINK, PURPLE, WHITE, DIM, SKIN = "#ff9ad5", "#c79bff", "#ffffff", "#5b5785", "#f2c9a0"
HEADING = f"bold {GOLD}"
PICKED = f"bold reverse {GOLD}"

THIN, THICK, DASHED = "╭╮╰╯─│", "┏┓┗┛━┃", "┌┐└┘╌╎"

Cell = tuple[str, str, str]
"""A character, its style, and the key that a click on it stands for."""


class Canvas:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._rows: list[list[Cell]] = [[(" ", "", "")] * width for _ in range(height)]

    def put(self, x: int, y: int, text: str, style: str = "", key: str = "") -> int:
        """Write one line, and return the column after it."""
        if 0 <= y < self.height:
            for column, character in enumerate(text, x):
                if 0 <= column < self.width:
                    self._rows[y][column] = (character, style, key)
        return x + len(text)

    def centre(self, y: int, text: str, style: str = "", key: str = "") -> None:
        self.put((self.width - len(text)) // 2, y, text, style, key)

    def art(self, x: int, y: int, picture: str, style: str = "") -> None:
        """Lay a picture over what is there, which shows on either side of each line."""
        for row, line in enumerate(picture.strip("\n").split("\n"), y):
            self.put(x + len(line) - len(line.lstrip()), row, line.strip(), style)

    def write(self, x: int, y: int, width: int, text: str, style: str = "") -> int:
        """Write a paragraph, and return the row after it."""
        lines = wrap(text, width)
        for row, line in enumerate(lines, y):
            self.put(x, row, line, style)
        return y + len(lines)

    def paste(self, x: int, y: int, other: "Canvas", key: str = "") -> None:
        for row, cells in enumerate(other._rows, y):
            for column, (character, style, own_key) in enumerate(cells, x):
                if 0 <= row < self.height and 0 <= column < self.width:
                    self._rows[row][column] = (character, style, key or own_key)

    def framed(self, title: str = "", style: str = DIM, edges: str = THIN) -> "Canvas":
        """A copy with a border round it, which makes it two wider and two higher."""
        outer = Canvas(self.width + 2, self.height + 2)
        outer.put(0, 0, edges[0] + edges[4] * self.width + edges[1], style)
        outer.put(0, self.height + 1, edges[2] + edges[4] * self.width + edges[3], style)
        for y, cells in enumerate(self._rows, 1):
            outer._rows[y] = [(edges[5], style, ""), *cells, (edges[5], style, "")]
        if title:
            outer.put(2, 0, f" {title} ", HEADING)
        return outer

    def __rich_console__(
        self, _console: "Console", _options: "ConsoleOptions"
    ) -> Iterator["Segment"]:
        """Plain mode imports modules that draw, but never this far: it does without Rich."""
        from rich.segment import Segment

        from parlour.terminal.drawing.painting import cell_style

        for cells in self._rows:
            for (style, key), run in groupby(cells, lambda cell: cell[1:]):
                yield Segment("".join(cell[0] for cell in run), cell_style(style, key))
            yield Segment.line()


def stage() -> Canvas:
    """The room that a scene has inside its frame, on the smallest screen."""
    return Canvas(78, 13)


def meter(amount: float, most: float, length: int) -> str:
    filled = max(int(amount > 0), min(length, round(length * amount / most)))
    return "█" * filled + "░" * (length - filled)
