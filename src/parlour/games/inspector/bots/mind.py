"""What a bot brings to a view: its habits, and what it has been told."""

from msgspec import Struct

from parlour.games.inspector.rules.actions import Action
from parlour.games.inspector.rules.city import Corner
from parlour.games.inspector.rules.events import Reason, Told
from parlour.games.inspector.rules.faces import Face
from parlour.games.inspector.rules.paintings import Painting
from parlour.games.inspector.rules.view import View

Reasons = tuple[Reason, ...]


def because(key: str, number: int = 0, word: str = "", corner: Corner | None = None) -> Reasons:
    return (Reason(key, number, word, corner),)


class Advice(Struct, frozen=True):
    """With no `action`, the move rests on something that only the player remembers."""

    action: Action | None
    reasons: Reasons


class Mind(Struct, frozen=True):
    is_thorough: bool = True
    """It shoots for the bonus, and searches the museums."""
    is_adviser: bool = False
    """It knows no secret, and trusts the player to remember them all."""
    face: Face | None = None
    passcode: str | None = None
    password: str | None = None
    painting: Painting | None = None

    def told(self, told: Told) -> "Mind":
        return Mind(
            self.is_thorough,
            self.is_adviser,
            told.face or self.face,
            told.passcode or self.passcode,
            told.password or self.password,
            told.painting or self.painting,
        )

    def can_bank(self, view: View) -> bool:
        return view.has_reported and (self.is_adviser or self.passcode is not None)

    def savings(self, view: View) -> int:
        """What it could take from its card."""
        return (view.card or 0) if self.can_bank(view) else 0

    def can_pick(self, view: View) -> bool:
        return view.line_up_waits and (self.is_adviser or self.face is not None)

    def seeks_painting(self, view: View) -> bool:
        would_know_it = self.is_adviser or self.painting or not view.museums.has_seen_stolen
        return self.is_thorough and bool(would_know_it) and not view.museums.are_closed
