"""Who has what: one player's purse, and everybody's place in a race."""

from collections.abc import Sequence

from parlour.games.kruze.rules.player import Player
from parlour.games.kruze.rules.tuning import RENT
from parlour.games.kruze.rules.view import View
from parlour.games.kruze.terminal.looks import PIECES, clipped
from parlour.games.kruze.text import wording
from parlour.terminal.drawing.canvas import GOLD, GREEN, RED, SOFT, Canvas


def purse(player: Player, width: int) -> Canvas:
    canvas, x = Canvas(width, 1), 1
    for label, amount, colour in (
        ("Cash", wording.money(player.cash), GREEN if player.cash > RENT else RED),
        ("Goods", wording.money(player.goods_value), GOLD),
        ("Rolls", str(player.rolls), ""),
    ):
        x = canvas.put(x, 0, f"{label} ", SOFT)
        x = canvas.put(x, 0, f"{amount} ", f"bold {colour}")
    return canvas


def race(view: View, names: Sequence[str], seat: int, width: int) -> Canvas:
    """A line for each seat, with its day and worth, or the score that it has made."""
    canvas = Canvas(width, len(names))
    for number, (name, player) in enumerate(zip(names, view.players, strict=True)):
        sign, colour = PIECES[number]
        if player.ending is None:
            state = f"{wording.short_date(player.day):<6} {wording.money(player.worth):>7}"
        else:
            state = "broke" if player.score is None else f"{player.score:,}"
            state = f"{'WINS' if number in view.winners else 'scored' * bool(player.score)} {state}"
        room = width - len(state) - 4
        line = f"{'▸' if number == seat else ' '}{sign} {clipped(name, room):<{room}} {state}"
        canvas.put(0, number, line, f"{'bold ' * (number == seat)}{colour}")
    return canvas
