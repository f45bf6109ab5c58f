"""What a player can do."""

from typing import Literal

from msgspec import Struct

from parlour.engine.protocols import AskHint
from parlour.games.detective.rules.state import Opinion


class Move(Struct, frozen=True):
    squares: int


class Go(Struct, frozen=True):
    place: int


class Call(Struct, frozen=True):
    """Each part is a code or a slug. With a slug, the action is as secret as the caller's card."""

    character: int | str
    weapon: int | str
    motive: int | str


class Pass(Struct, frozen=True):
    """End the turn with no claim."""


class Pencil(Struct, frozen=True):
    slug: str
    opinion: Opinion | Literal["clear"]


Action = Move | Go | Call | Pass | AskHint | Pencil
