"""Drawing a page without drawing again what has not changed.

A stencil is a macro that can see nothing but its arguments and a few constants, so the same
arguments always give the same HTML. It gives that as one line, or if it has a `HOLE` where other
lines go, as the lines around each hole.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from typing import Any, TypeVar, cast

from parlour.web.render.changes import lines_of
from parlour.web.render.templates import TEMPLATES

T = TypeVar("T")

Lines = Sequence[str]
Drawing = Callable[..., Lines]

_HOLE = "\0"  # No text that a user can give has one.
_SHARED = 4096
_REMEMBERED = 40


class Stencils:
    """The macros of one template."""

    def __init__(self, template: str, **constants: Any) -> None:
        self._macros = cache(
            lambda: TEMPLATES.get_template(template).make_module(constants | {"HOLE": _HOLE})
        )

    def own(self, name: str) -> Drawing:
        """For what differs from table to table, which a screen's `Memory` should keep."""

        def draw(*arguments: Hashable) -> Lines:
            html = getattr(self._macros(), name)(*arguments)
            return tuple(" ".join(lines_of(html)).split(_HOLE))

        return draw

    def shared(self, name: str) -> Drawing:
        """For what has few forms, and is kept for every table."""
        return lru_cache(_SHARED)(self.own(name))


class Memory:
    """What one screen has drawn lately. It goes when the screen does."""

    def __init__(self) -> None:
        self._new: dict[Hashable, Any] = {}
        self._old: dict[Hashable, Any] = {}

    def __call__(self, draw: Callable[..., T], *arguments: Hashable) -> T:
        """`draw(*arguments)`, where `draw` depends on nothing else."""
        key = draw, arguments
        if (lines := self._new.get(key)) is None:
            if (lines := self._old.get(key)) is None:
                lines = draw(*arguments)
            if len(self._new) >= _REMEMBERED:
                self._old, self._new = self._new, {}
            self._new[key] = lines
        return cast(T, lines)

    def forget(self) -> None:
        """A drawing may be given the memory itself, and that circle would outlast the screen."""
        self._old, self._new = {}, {}


def fill(frame: Lines, *holes: Lines) -> list[str]:
    lines = [frame[0]]
    for hole, after in zip(holes, frame[1:], strict=True):
        lines += hole
        lines.append(after)
    return lines
