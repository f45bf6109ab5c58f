"""The lines of an export. A change that an older release would misread raises `FILE_FORMAT`."""

from datetime import date
from typing import Annotated, ClassVar, Literal

from msgspec import Meta, Raw, Struct

from parlour.club.db.steps import SIZE
from parlour.club.tables.table import Afterwards, Status

FILE_FORMAT = 5
"""In 1, a player was only a name. In 1 and 2, there were no bundles. Up to 4, no crowds."""

# Each fits its column in either database, and a moment can be shown as a date.
Count = Annotated[int, Meta(ge=0, le=2**30)]
Score = Annotated[int, Meta(ge=-(2**62), le=2**62)]
Moment = Annotated[int, Meta(ge=0, le=32 * 10**12)]
Words = Annotated[str, Meta(max_length=500)]
Guest = Annotated[str, Meta(pattern=r"^[\w -]{0,64}\Z")]
"""Beside a default name, the device whose own player that is. Empty for the host."""
TableId = Annotated[str, Meta(pattern=r"^[0-9a-z]{1,40}\Z")]


class Line(Struct, frozen=True, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    pass


class Header(Line, frozen=True, tag="parlour", forbid_unknown_fields=False):
    """The one line that every later format will begin with too."""

    format: int


class Player(Line, frozen=True, omit_defaults=True):
    name: Words
    pin_hash: Words | None
    created_at: Moment
    guest: Guest = ""
    barred: bool = False


class GameLine(Line, frozen=True):
    """A line of a type that one game defines, for something that it keeps in many saved items."""

    game: ClassVar[str]
    noun: ClassVar[str]

    @property
    def label(self) -> str:
        raise NotImplementedError


class SavedItem(Line, frozen=True, tag="keepsake", omit_defaults=True):
    game: Words
    owner: Words | None
    """A player's name, or None for the whole parlour."""
    key: Words
    format: Count
    data: bytes
    guest: Guest = ""


class Seat(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    name: Words
    person: Literal["host", "guest"] | None
    bot: Literal[1, 2, 3] | None
    won: bool | None
    score: Score | None
    turns: Count | None
    remark: Words | None
    player: Words = ""
    """Its player's name, where that is not the seat's."""
    guest: Guest = ""


class Honour(Struct, frozen=True, forbid_unknown_fields=True):
    seat: Count
    roll: Words
    name: Words
    score: Score
    remark: Words
    struck: bool
    entered_at: Moment


class Table(Line, frozen=True, omit_defaults=True):
    """Its steps follow it, from 0 to `step`: any bundles, and then at least the last on its own."""

    id: TableId
    game: Words
    format: Count
    rules_version: Count
    status: Status
    options: Raw
    seed: Annotated[str, Meta(max_length=2000)]
    seed_chosen: bool
    ranked: bool
    daily: date | None
    clocks: bool
    step: Annotated[int, Meta(ge=-1, le=2**30)]
    clock_banked: Moment
    paused: bool
    deadline: Moment | None
    rematch: TableId | None
    created_at: Moment
    updated_at: Moment
    setup: Raw
    """JSON's null in the lobby."""
    seats: tuple[Seat, ...]
    honours: tuple[Honour, ...]
    evening: TableId | None = None
    afterwards: Afterwards | None = None
    parent: TableId | None = None


class Step(Line, frozen=True, omit_defaults=True):
    step: Count
    move: Count
    seat: Count | None
    line: str
    events: Raw
    state: Raw
    dice: Raw
    played: Moment
    by_a_bot: bool = False


class Head(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    move: Count
    seat: Count | None
    line: str
    played: Moment
    by_a_bot: bool


class Bundle(Line, frozen=True):
    """Steps that travel compressed, just as `db/steps.py` stores them."""

    number: Count
    heads: Annotated[list[Head], Meta(min_length=1, max_length=SIZE)]
    data: bytes


class End(Line, frozen=True):
    sha256: str
    """Of every byte of the lines before this one."""


Record = Player | GameLine | SavedItem | Table | Bundle | Step


def text_of(json: Raw) -> str:
    return bytes(json).decode()
