"""How rules that do no I/O reach the world outside: they ask, and the club does it."""

from typing import Protocol

from msgspec import Struct

ACTOR = -1
"""As the seat of a `Keep`, or of `Library.kept`: the person who takes the action.

Round one screen, that is the first who sits there, whoever's turn it is. A host with no seat acts
as their own player. A bot or a clock is nobody, and keeps nothing.
"""

BANNED = "banned"
"""The key to `Keep` for a ban. It stays with the name, and a form does not offer that name."""


class Keep(Struct, frozen=True):
    """Keep `data` beyond this game (a ban, a save slot, a puzzle seen), or with None forget it.

    It belongs to the player at `seat`, or with no seat to the whole parlour.
    """

    key: str
    data: bytes | None
    seat: int | None = None


class Pause(Struct, frozen=True):
    """Stop the table's clock, or start it again."""

    paused: bool


class Newcomer(Struct, frozen=True):
    """A person, or with a strength a bot. One with no name is given one."""

    name: str = ""
    bot: int | None = None


class Reseat(Struct, frozen=True):
    """Change who plays. Whoever keeps their name keeps their device."""

    seats: tuple[Newcomer, ...]
    afresh: bool = False
    """Everybody starts from nothing, so nobody answers for what a bot did in their seat."""


Effect = Keep | Pause | Reseat


class Library(Protocol):
    """What earlier games have kept."""

    def kept(self, key: str, seat: int | None = None) -> bytes | None: ...


class EmptyLibrary:
    """The library of a match that is played outside any club."""

    def kept(self, key: str, seat: int | None = None) -> bytes | None:
        return None
