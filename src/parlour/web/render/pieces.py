"""Parts of a page that need not be drawn again: `cached` for every screen, and `kept` for one.

A macro that is imported without context sees only its arguments, so `cached` cannot show one seat
another's secret. Any other is a new macro on each page, and is simply drawn again.
"""

import re
import secrets
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import lru_cache
from itertools import count

from markupsafe import Markup

from parlour.web.render.changes import lines_of

Lines = tuple[str, ...]

_SHARED_PIECES, _SHORT = 4_096, 1_500
_MARK = secrets.token_hex(6)
_PLACEHOLDER = re.compile(rf"{_MARK}\d+;")
_PLACED = count()
"""No two placeholders are equal, so a piece that is given one never takes it for an earlier one."""


class Pieces:
    """What one screen keeps from page to page.

    While it draws, a piece is a placeholder. So its lines are shared, and never copied.
    """

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[object, Lines]] = {}
        self._placed: dict[str, Lines] = {}

    def draw(self, page: Callable[[], str]) -> list[str]:
        token = _SCREEN.set(self)
        try:
            return self.fill(page())
        finally:
            _SCREEN.reset(token)
            self._placed = {}

    def keep(self, slot: Hashable, inputs: object, block: Callable[[], str]) -> Lines:
        last = self._kept.get(slot)
        if last is None or last[0] != inputs:
            last = self._kept[slot] = inputs, _lines(block())
        return last[1]

    def place(self, lines: Lines) -> str:
        placeholder = f"{_MARK}{next(_PLACED)};"
        self._placed[placeholder] = lines
        return placeholder

    def fill(self, html: str) -> list[str]:
        if _MARK not in html:
            return lines_of(html)
        lines: list[str] = []
        for line in lines_of(html):
            if _MARK not in line:
                lines.append(line)
            elif line in self._placed:
                lines += self._placed[line]
            else:
                lines += lines_of(_PLACEHOLDER.sub(lambda m: "\n".join(self._placed[m[0]]), line))
        return lines


_SCREEN: ContextVar[Pieces | None] = ContextVar("screen", default=None)


def cached(macro: Callable[..., str], *arguments: Hashable) -> str:
    screen, lines = _SCREEN.get(), _shared(macro, *arguments)
    return screen.place(lines) if screen else Markup("\n".join(lines))


def kept(slot: Hashable, inputs: tuple[object, ...], block: Callable[[], str]) -> str:
    """What this screen last drew in `slot`, if from equal `inputs`, on lines of its own."""
    if screen := _SCREEN.get():
        return f"\n{screen.place(screen.keep(slot, (*inputs, *map(type, inputs)), block))}\n"
    return "\n".join(("", *_lines(block()), ""))


@lru_cache(maxsize=_SHARED_PIECES, typed=True)
def _shared(macro: Callable[..., str], *arguments: Hashable) -> Lines:
    return _lines(macro(*arguments))


def _lines(html: str) -> Lines:
    screen = _SCREEN.get()
    lines = screen.fill(html) if screen else lines_of(html)
    # Only lines that change are sent, so a short piece is best as one, and a long piece as several.
    return (" ".join(lines),) if 0 < sum(map(len, lines)) < _SHORT else tuple(lines)
