"""`cached`, by which a template keeps the HTML of a square, a card or a dialog.

A macro that is imported without context sees only its arguments, so it cannot show one seat
another's secret. Any other is a new macro on each page, and is simply drawn again.
"""

import re
import secrets
from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import lru_cache

from markupsafe import Markup

from parlour.web.render.changes import lines_of

Lines = tuple[str, ...]

_SHARED_PIECES, _SHORT = 4_096, 1_500
_PAGES_A_GENERATION = 3
_MARK = secrets.token_hex(6)
_PLACEHOLDER = re.compile(rf"{_MARK}\d+;")


class Pieces:
    """What one screen has shown lately, which other tables must not crowd out of the cache.

    While it draws, a piece is a placeholder. So its lines are shared, and never copied.
    """

    def __init__(self) -> None:
        self._new: dict[Hashable, Lines] = {}
        self._old: dict[Hashable, Lines] = {}
        self._placed: dict[str, Lines] = {}
        self._pages = 0

    def draw(self, page: Callable[[], str]) -> list[str]:
        self._pages += 1
        if self._pages % _PAGES_A_GENERATION == 0:
            self._old, self._new = self._new, {}
        token = _SCREEN.set(self)
        try:
            return self.fill(page())
        finally:
            _SCREEN.reset(token)
            self._placed = {}

    def place(self, macro: Callable[..., str], arguments: tuple[Hashable, ...]) -> str:
        key = macro, arguments, *map(type, arguments)
        if (lines := self._new.get(key)) is None:
            lines = self._new[key] = self._old.pop(key, ()) or _shared(macro, *arguments)
        placeholder = f"{_MARK}{len(self._placed)};"
        self._placed[placeholder] = lines
        return placeholder

    def fill(self, html: str) -> list[str]:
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
    screen = _SCREEN.get()
    return (
        screen.place(macro, arguments) if screen else Markup("\n".join(_shared(macro, *arguments)))
    )


@lru_cache(maxsize=_SHARED_PIECES, typed=True)
def _shared(macro: Callable[..., str], *arguments: Hashable) -> Lines:
    screen = _SCREEN.get()
    lines = (screen.fill if screen else lines_of)(macro(*arguments))
    # Only lines that change are sent, so a short piece is best as one, and a long piece as several.
    return (" ".join(lines),) if 0 < sum(map(len, lines)) < _SHORT else tuple(lines)
