"""`cached`, by which a template keeps the HTML of a square, a card or a dialog.

A macro that is imported without context sees only its arguments, so it cannot show one seat
another's secret. Any other is a new macro on each page, and is simply drawn again.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from markupsafe import Markup

from parlour.web.render.changes import lines_of

_SHARED_PIECES, _SHORT = 4_096, 1_500
_PAGES_A_GENERATION = 3


class RecentPieces:
    """What one screen has shown lately, which other tables must not crowd out of the cache."""

    def __init__(self) -> None:
        self.new: dict[Hashable, Markup] = {}
        self.old: dict[Hashable, Markup] = {}
        self._pages = 0

    @contextmanager
    def drawing(self) -> Iterator[None]:
        self._pages += 1
        if self._pages % _PAGES_A_GENERATION == 0:
            self.old, self.new = self.new, {}
        token = _SCREEN.set(self)
        try:
            yield
        finally:
            _SCREEN.reset(token)


_SCREEN: ContextVar[RecentPieces | None] = ContextVar("screen", default=None)


def cached(macro: Callable[..., str], *arguments: Hashable) -> Markup:
    if (recent := _SCREEN.get()) is None:
        return _shared(macro, *arguments)
    key = macro, arguments, *map(type, arguments)
    if (html := recent.new.get(key)) is None:
        html = recent.new[key] = recent.old.get(key) or _shared(macro, *arguments)
    return html


@lru_cache(maxsize=_SHARED_PIECES, typed=True)
def _shared(macro: Callable[..., str], *arguments: Hashable) -> Markup:
    lines = lines_of(macro(*arguments))
    # Only lines that change are sent, so a short piece is best as one, and a long piece as several.
    return Markup((" " if sum(map(len, lines)) < _SHORT else "\n").join(lines))
