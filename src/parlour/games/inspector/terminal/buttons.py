"""What can be done in each scene: a key to press or click, and the line that it plays."""

from msgspec import Struct

from parlour.games.inspector.rules import scene_views as shown
from parlour.games.inspector.rules.choices import choices
from parlour.games.inspector.rules.city import DIRECTIONS
from parlour.games.inspector.rules.goods import dollars
from parlour.games.inspector.rules.view import View
from parlour.games.inspector.terminal.cursor import Cursor
from parlour.games.inspector.text.wording import say_address
from parlour.terminal.screen import Draft

_CAPS = {" ": "Space", "escape": "Esc", "enter": "Enter"}


class Button(Struct, frozen=True):
    key: str
    label: str
    line: str | Draft | None = None

    @property
    def cap(self) -> str:
        """What to press, or else the word to type."""
        return _CAPS.get(self.key) or self.key.removeprefix("do ").upper()


_LEAVE = Button("escape", "Leave", "leave")
_CLOSE = Button("escape", "Back")
_PAGES = (Button("i", "Inventory"), Button("n", "Notebook"), Button("m", "Map"))


def offers(view: View) -> list[Button]:
    """The words that work on this corner, each with its price if it has one."""
    return [
        Button(f"do {choice.verb}", "".join(choice.label.partition("$")[1:]), choice.verb)
        for choice in choices(view)
        if choice.kind == "move" and choice.verb not in (*DIRECTIONS, "switch")
    ]


def buttons(view: View, cursor: Cursor) -> list[Button]:
    if cursor.page == "notebook":
        write = Button("enter", "Write a note", Draft("note "))
        return [write, Button("x", "Erase one", Draft("erase ")), _CLOSE]
    if cursor.page:
        return [_CLOSE]
    if view.paused:
        return [Button(" ", "Go on", "resume")]
    match view.scene:
        case shown.StreetView():
            return [*offers(view), *_PAGES]
        case shown.BriefingView():
            return [Button(" ", "I have it by heart", "ok"), Button("n", "Notebook")]
        case shown.StationView():
            end = [] if view.at_large else [Button("e", "End the game", "end")]
            return [*_pick(cursor, "is Grinbow"), *end, _LEAVE]
        case shown.GalleryView():
            return [*_pick(cursor, "is the stolen one"), _LEAVE]
        case shown.BankView():
            deposit = Button("d", "Deposit", Draft("deposit "))
            return [deposit, Button("w", "Withdraw", Draft("withdraw ")), _LEAVE]
        case shown.PawnView(wares):
            item = wares[cursor.ware].item
            return [
                Button("b", "Buy one", f"buy {item} 1"),
                Button("s", "Sell one", f"sell {item} 1"),
                Button("f", "Fill up", f"buy {item} all"),
                Button("a", "Sell all", f"sell {item} all"),
                _LEAVE,
            ]
        case shown.CabView():
            to = cursor.corner
            ride = [Button(" ", f"Ride to {say_address(to)}", f"cab {to.x} {to.y}")] if to else []
            return [*ride, _LEAVE]
        case shown.AlleyView():
            return [
                Button("r", "Run", "run"),
                Button("k", "Karate", "karate"),
                *[Button("f", "Fire the phaser", "phaser")] * view.inventory.is_armed,
                Button("h", "Hand over", "surrender"),
            ]
        case shown.BeggarView():
            return [Button("enter", "Say the password", Draft("say ")), Button("n", "Notebook")]
        case shown.BribeView(least, most):
            offer = min(cursor.offer, most)
            bribe = [Button("o", f"Offer {dollars(offer)}", f"bribe {offer}")] * (most >= least)
            return [*bribe, Button("r", "Refuse to pay", "refuse")]
        case shown.BarView():
            stake = min(cursor.stake, view.cash) or "all"
            bet = Button(" ", "Bet", f"{cursor.table} {cursor.bet} {stake}")
            return [bet, Button("c", "The Circle"), Button("t", "The Track"), _LEAVE]
        case shown.ArrestView():
            return [Button("enter", "Stay", "stay"), Button("g", "Let him go", "leave")]
        case shown.OverView():
            return [
                Button("a", "Another city", "again"),
                Button("r", "Review", "review"),
                Button("h", "Hall of fame", "hall"),
                Button("m", "The whole map"),
                Button("q", "Quit", "quit"),
            ]
    return []


def _pick(cursor: Cursor, claim: str) -> list[Button]:
    """There is one try, so a digit only points, and Space commits."""
    number = cursor.picked
    return [Button(" ", f"Number {number} {claim}", f"pick {number}")] if number else []
