"""Acting out a move: the die tumbles, the piece hops, the transporter fizzes."""

from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple

from parlour.games.kruze.rules import events, year
from parlour.games.kruze.rules.tuning import FACES

FRAME_SECONDS = 0.06
TUMBLES, DRAWS, ZAPS = 6, 10, 12
LINGER_SECONDS = 1.1
"""How long a race stays with a player whose turn is over. A bot waits a little longer."""


class Frame(NamedTuple):
    act: Literal["tumble", "hop", "draw", "zap"]
    event: events.Rolled | events.Drew | events.Transported
    tick: int
    day: int
    face: int = 0

    @property
    def is_airborne(self) -> bool:
        return self.act == "hop" and self.tick % 2 == 0


class Motion:
    """`clock` gives seconds. The table's own would not do: it stops with the last roll."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._frames: list[Frame] = []
        self._began = 0.0

    def add(self, event: events.KruzeEvent) -> None:
        if frames := list(_frames(event)):
            # A turn's later events follow on; a new roll cuts short what is left of the last.
            if self.frame() is None or not isinstance(event, events.Transported):
                self._frames, self._began = [], self._clock()
            self._frames += frames

    def frame(self) -> Frame | None:
        index = int((self._clock() - self._began) / FRAME_SECONDS)
        return self._frames[index] if index < len(self._frames) else None

    def mover(self) -> int | None:
        """The seat that is moving, or has only just stopped."""
        over = self._began + len(self._frames) * FRAME_SECONDS + LINGER_SECONDS
        return self._frames[-1].event.seat if self._frames and self._clock() < over else None

    def skip(self) -> None:
        self._frames = []


def _frames(event: events.KruzeEvent) -> Iterator[Frame]:
    match event:
        case events.Rolled(face=face, start=start):
            for tick in range(TUMBLES):
                yield Frame("tumble", event, tick, start, _passing(face, 3 * (TUMBLES - tick)))
            for tick in range(2 * min(face, year.LAST_DAY + 1 - start)):
                yield Frame("hop", event, tick, min(year.LAST_DAY, start + 1 + tick // 2), face)
        case events.Drew(face=face, day=day):
            for tick in range(DRAWS):
                yield Frame("draw", event, tick, day, _passing(face, DRAWS - tick))
        case events.Transported(start=start, end=end):
            for tick in range(ZAPS):
                yield Frame("zap", event, tick, start + (end - start) * (tick + 1) // ZAPS)


def _passing(face: int, steps_short: int) -> int:
    return (face - 1 - steps_short) % FACES + 1
