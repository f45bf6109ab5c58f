"""What a player of Detective is pointing at."""

from msgspec import Struct, field

from parlour.games.detective.rules.names import CODED, item
from parlour.games.detective.rules.view import View


class Cursor(Struct):
    """The squares to move, and the row that is picked in each column of the card."""

    squares: int = 1
    column: int = 0
    has_picked: bool = False
    """Until it has been moved, Enter calls nothing: a stray one would spend the turn."""
    rows: list[int] = field(default_factory=lambda: [1, 1, 1])

    def call(self, view: View) -> str | None:
        """Nothing is called from a covered card: its owner types the codes."""
        if view.private is None:
            return None
        return " ".join(
            ["call", *(item(*pick).slug for pick in zip(CODED, self.rows, strict=True))]
        )
