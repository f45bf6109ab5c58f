"""An input belongs to the screen that the player was looking at, and a doubled key acts once."""

import time
from collections.abc import Callable

RUN_SECONDS = 0.7
"""Like keys this close together are one run. A held key first repeats within this time."""
DOUBLE_SECONDS = 0.4

ARROWS = ("left", "right", "up", "down")
CLICK, TYPING = "click", "typing"


class Attention:
    def __init__(
        self, scene: Callable[[], object], clock: Callable[[], float] = time.monotonic
    ) -> None:
        """`scene` differs whenever the keys have come to mean something else."""
        self._scene = scene
        self._clock = clock
        self.seen = self._aimed_at = scene()
        """The scene that was last drawn."""
        self._key = self._kind = ""
        self._pressed_at = float("-inf")
        self._is_spent = False

    def drawn(self) -> None:
        self.seen = self._scene()

    def admits(self, key: str, kind: str | None = None) -> bool:
        """Note a key. A run of keys is meant for the scene that was seen as it began."""
        now, kind = self._clock(), kind or _kind_of(key)
        pause, self._pressed_at = now - self._pressed_at, now
        self._is_spent = self._is_spent and key == self._key and pause < DOUBLE_SECONDS
        if kind != self._kind or pause >= RUN_SECONDS:
            self._aimed_at = self.seen
        self._key, self._kind = key, kind
        return self.is_current(self._aimed_at) and not self._is_spent

    def is_current(self, scene: object) -> bool:
        return scene == self._scene()

    def spend(self) -> None:
        """The last key has done something that its double must not follow."""
        self._is_spent = True

    def end_line(self) -> None:
        """A typed line has been entered, so what comes next is a new run, or a second Enter."""
        self._key = self._kind = "enter"
        self.spend()


def _kind_of(key: str) -> str:
    if key in ARROWS:
        return "arrow"
    if len(key) == 1 and key.isalnum():
        return "digit" if key.isdigit() else "letter"
    return "enter" if key == " " else key
