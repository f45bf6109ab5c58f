"""What a player can do, and each action as the line that would be typed for it."""

from typing import Literal, assert_never

from msgspec import Struct

from parlour.games.detective.rules.names import item
from parlour.games.detective.rules.state import Hint, Opinion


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


class AskHint(Struct, frozen=True):
    """`Game.prepare` fills in the hint."""

    hint: Hint | None = None


class Pencil(Struct, frozen=True):
    slug: str
    opinion: Opinion | Literal["clear"]


Action = Move | Go | Call | Pass | AskHint | Pencil


def format_action(action: Action) -> str:
    match action:
        case Move(squares):
            return f"move {squares}"
        case Go(place):
            return f"go {item('place', place).slug}"
        case Call(character, weapon, motive):
            return f"call {character} {weapon} {motive}"
        case Pass():
            return "pass"
        case AskHint():
            return "hint"
        case Pencil(slug, opinion):
            return f"mark {slug} {opinion}"
    assert_never(action)
