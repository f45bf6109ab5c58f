"""Detective's board in characters: the ring beside the code card, and the latest claims."""

from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.style import Style
from rich.table import Table
from rich.text import Text

from parlour.games.detective.rules.names import CODED, ITEMS, NUMBERS, PLACES, Item, item
from parlour.games.detective.rules.notebook import Notebook, notebook
from parlour.games.detective.rules.state import Turn
from parlour.games.detective.rules.view import View
from parlour.games.detective.terminal.cursor import Cursor
from parlour.terminal.drawing.canvas import GOLD, SOFT
from parlour.terminal.drawing.painting import clickable

_PIECES = "●■▲◆★⬢"
_OWN = ("#ff6b5e", "#58b7ff", "#6fd98a", "#d79bff", "#ffd84d", "#4fe3d8")
_STATUS = {"ruled-out": ("x", f"strike {SOFT}"), "possible": (" ", ""), "certain": ("*", "bold")}
_PENCIL = {None: "", "yes": "✓", "no": "✗", "maybe": "?"}
_CARD_WIDTHS = (19, 15, 16)
_CLAIMS_SHOWN = 2


def board(view: View, names: Sequence[str], cursor: Cursor, width: int) -> RenderableType:
    known = notebook(view) if view.private and view.notebook else None
    ring = _ring(view, known, cursor, 12 if width >= 100 else 8)
    card = _card(view, known, cursor) if view.private else _cover(view)
    top = Table.grid(padding=(0, 2 if width >= 100 else 1))
    top.add_row(ring, card)
    claims = [_claim(turn, view, names) for turn in view.turns[-_CLAIMS_SHOWN:]]
    key = (
        [Text(" x ruled out, * certain. The number before a name is its code.", SOFT)]
        if known
        else []
    )
    parts = [top] if width >= 80 else [ring, card]
    return Group(_players(view, names), *parts, *key, *claims)


def _piece(seat: int) -> Text:
    return Text.assemble((_PIECES[seat], _OWN[seat]))


def _players(view: View, names: Sequence[str]) -> Text:
    line = Text()
    for seat, name in enumerate(names):
        line.append(" ").append(_piece(seat))
        line.append(
            f" {name[: 60 // len(names) - 4]} ", "bold reverse" if seat == view.to_act else ""
        )
    if view.to_act is not None:
        turn = view.taken[view.to_act] + 1
        line.append(f" {turn}/{view.limit} · throw {view.throw}", GOLD)
    return line


def _ring(view: View, known: Notebook | None, cursor: Cursor, wide: int) -> RenderableType:
    ring = Table(box=box.SQUARE, show_header=False, show_lines=True, padding=0, border_style=SOFT)
    for _ in range(3):
        ring.add_column(width=wide, no_wrap=True, overflow="crop")
    for first in range(0, 9, 3):
        ring.add_row(*(_place(view, known, cursor, place) for place in PLACES[first : first + 3]))
    return ring


def _place(view: View, known: Notebook | None, cursor: Cursor, place: Item) -> Text:
    sign, style = _STATUS[known.status(place) if known else "possible"]
    text = Text()
    text.append(f"{place.number}{sign}").append(place.name, style)
    if place.number in view.reachable:
        aimed = view.reachable.index(place.number) + 1 == cursor.squares
        text.stylize(Style.parse(f"bold {GOLD} {'reverse' if aimed else 'underline'}"))
        text.stylize(clickable(f"go {place.number}"))
    text.append("\n")
    for seat, position in enumerate(view.positions):
        if position == place.number:
            text.append(_piece(seat))
    return text.append(_PENCIL[view.private.opinion(place) if view.private else None], GOLD)


def _card(view: View, known: Notebook | None, cursor: Cursor) -> Text:
    assert view.private is not None
    card = Text(no_wrap=True)
    card.append(f"You are {item('character', view.private.character).name}", f"bold {GOLD}")
    card.append(f" · {known.solutions:,} left" if known else "", SOFT)
    calling = view.in_turn and view.phase == "call" and cursor.has_picked
    for row in NUMBERS:
        card.append("\n")
        for column, category in enumerate(CODED):
            entry = ITEMS[category][row - 1]
            sign, style = _STATUS[known.status(entry) if known else "possible"]
            cell = Text()
            cell.append(f"{view.private.card.code(category, row)}{sign}").append(entry.name, style)
            cell.append(_PENCIL[view.private.opinion(entry)], GOLD)
            if calling and cursor.rows[column] == row:
                cell.stylize(f"reverse {GOLD} bold" if column == cursor.column else "reverse")
            cell.truncate(_CARD_WIDTHS[column], pad=True)
            cell.stylize(clickable(f"pick {column} {row}"))
            card.append(cell)
    return card


def _cover(view: View) -> Text:
    if view.ending:
        parts = (
            f"\n  {each.category.capitalize():<10} {each.name}"
            for each in view.ending.solution.items
        )
        return Text.assemble(("\n\n  The solution", f"bold {GOLD}"), *parts)
    note = "The cards are covered.\n\n  On your turn, type card\n  while the others look away."
    return Text(f"\n\n\n  {note}", SOFT)


def _claim(turn: Turn, view: View, names: Sequence[str]) -> Text:
    line = Text.assemble(" ", _piece(turn.seat), f" {names[turn.seat]}: ", no_wrap=True)
    if turn.codes is None:
        return line.append("skipped" if turn.skipped else "passed", SOFT)
    for letter in turn.answer:
        line.append(letter, "bold #7fe39a" if letter == "Y" else SOFT)
    line.append(f" for {item('place', turn.place).name}, {' '.join(map(str, turn.codes))}")
    if view.private and turn.seat == view.seat:
        claim = view.private.card.decode(turn.place, turn.codes)
        line.append(f" ({', '.join(each.name for each in claim.items[1:])})", SOFT)
    return line.append("" if turn.summoned is None else f", calling {names[turn.summoned]}", GOLD)
