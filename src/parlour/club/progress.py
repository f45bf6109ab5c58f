"""How far a long job has got, and the way to stop it."""

import time
from collections.abc import Callable

from parlour.engine.errors import ParlourError

QUIET_SECONDS = 2.0
"""The least time between two tellings, so that a quick job says nothing."""


class Stopped(ParlourError):
    code = "stopped"


class Progress:
    """The job calls `begin` and `reach`. Any thread may read `words`, or `stop` the job."""

    def __init__(self, tell: Callable[[str], object] | None = None) -> None:
        self.stage, self.percent = "", 0
        self._total, self._is_stopped = 1, False
        self._tell, self._told, self._told_at = tell, ("", 0), time.monotonic()

    @property
    def words(self) -> str:
        return self.stage and f"{self.stage}: {self.percent}%"

    def stop(self) -> None:
        """The job raises `Stopped` when it next reports."""
        self._is_stopped = True

    def begin(self, stage: str, total: int) -> None:
        self.stage, self._total = stage, max(1, total)
        self.reach(0)

    def conclude(self, words: str) -> None:
        """A last word, for a job that was long enough to speak."""
        if self._tell and self._told[0]:
            self._tell(words)

    def reach(self, done: int) -> None:
        if self._is_stopped:
            raise Stopped("That was stopped.")
        self.percent = min(100, 100 * done // self._total)
        tenth, now = (self.stage, self.percent // 10), time.monotonic()
        if self._tell and tenth != self._told and now - self._told_at >= QUIET_SECONDS:
            self._told, self._told_at = tenth, now
            self._tell(self.words)
