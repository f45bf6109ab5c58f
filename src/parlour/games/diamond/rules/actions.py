"""What the detective can do."""

from msgspec import Struct

from parlour.engine.protocols import AskHint
from parlour.games.diamond.rules.state import Pencil

MAX_NOTE = 200


class Ask(Struct, frozen=True):
    suspect: str
    hour: int


class Accuse(Struct, frozen=True):
    thieves: tuple[str, ...]
    hour: int


class SetMark(Struct, frozen=True):
    """Pencil a mark on a square, or with None rub it out."""

    suspect: str
    hour: int
    mark: Pencil | None


class SetNote(Struct, frozen=True):
    """Replace the note on a suspect. An empty text clears it."""

    suspect: str
    text: str


Action = Ask | Accuse | AskHint | SetMark | SetNote
