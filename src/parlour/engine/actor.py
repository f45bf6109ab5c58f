"""Keeping things for whoever takes an action, since `fetch` is not told who that is."""

from msgspec.structs import replace

from parlour.engine.effects import Effect, Keep, Library

ACTOR = -1
"""As the seat of a `Keep`, or of `Library.kept` in `fetch`: the player who takes the action."""


class ActorsLibrary:
    """A library for one action, which knows the seat that `ACTOR` stands for."""

    def __init__(self, library: Library, seat: int) -> None:
        self._library = library
        self._seat = seat

    def kept(self, key: str, seat: int | None = None) -> bytes | None:
        return self._library.kept(key, self._seat if seat == ACTOR else seat)

    def seated(self, effect: Effect) -> Effect:
        is_actors = isinstance(effect, Keep) and effect.seat == ACTOR
        return replace(effect, seat=self._seat) if is_actors else effect
