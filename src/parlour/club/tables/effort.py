"""The slow parts of a line, which a server does apart from other tables' moves."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct

from parlour.engine.errors import ParlourError
from parlour.engine.match import AnyMatch
from parlour.engine.protocols import AskHint, SlowWork


class Effort(Struct, frozen=True):
    is_slow: bool = False
    advise: Callable[[], object] | None = None
    """The slow part of a hint, which any thread may do before the line is submitted."""


class Adviser:
    """One table's hints. A seat's latest is kept, since a line is tried before it is played."""

    def __init__(self) -> None:
        self._latest: dict[int, tuple[Any, AskHint]] = {}

    def effort(self, match: AnyMatch, action: Any, seat: int) -> Effort:
        if isinstance(action, AskHint):
            return Effort(advise=partial(self._advise_early, match, action, seat))
        return Effort(is_slow=SlowWork.of(match.game).is_slow(action))

    def advised(self, match: AnyMatch, asked: AskHint, seat: int) -> AskHint:
        state, hint = self._latest.get(seat, (None, asked))
        if state != match.state or hint.topic != asked.topic:
            hint = match.advised(asked, seat)
            self._latest[seat] = match.state, hint
        return hint

    def _advise_early(self, match: AnyMatch, asked: AskHint, seat: int) -> None:
        with suppress(ParlourError):  # It will be refused in its turn.
            if match.to_act() is not None:
                self.advised(match, asked, seat)
