"""ACluSl's board in characters: the menu, the five rows, the alphabet, the wheel, the players."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.style import Style
from rich.table import Table
from rich.text import Text

from parlour.engine.words import dollars
from parlour.games.aclusl.rules.pack import Cover
from parlour.games.aclusl.rules.rows import Row
from parlour.games.aclusl.rules.spelling import on_a_tile
from parlour.games.aclusl.rules.view import View
from parlour.games.aclusl.rules.wheel import Wheel, wedge_at
from parlour.games.aclusl.text import menus
from parlour.terminal.drawing.canvas import GOLD, SOFT
from parlour.terminal.drawing.painting import clickable
from parlour.terminal.screen import seconds_until

_LIT = "bold #101a4d on #fffaf0"
_MARKS = {
    "untried": (" {} ", "bold"),
    "right": ("[{}]", "bold #5fe3a1"),
    "wrong": ("-{}-", "#ff9db0"),
}
_WEDGES = {"bankrupt": ("BANKRUPT", "bold #ffffff on #000000"), "lose-turn": ("LOSE TURN", _LIT)}
_PAINTS = ("#ff7ab8", "#5fe3a1", "#ff9b54", "#58c4ff", "#c79bff", "#3fd3c2")
_WEDGES_SHOWN, _WEDGE_WIDTH, _LABEL_WIDTH = 7, 11, 11
_HEADINGS = ("Score", "Games", "Solved", "Clues", "Most", "Fewest", "Misses")
_PLAYERS_SHOWN = 3


def board(view: View, names: Sequence[str], width: int, now: int, asking: str) -> RenderableType:
    heading = Text(" ")
    if view.pack:
        heading.append(view.pack.title, f"bold {GOLD}")
        mode = menus.mode_in_words(view.pack, view.mode)
        heading.append(f" · puzzle {menus.progress(view)} · {mode}", SOFT)
    if view.deadline is not None and not view.paused:
        heading.append("  ").append(f" {seconds_until(view.deadline, now)} s ", "reverse")
    rows = (_row(row, view, width - _LABEL_WIDTH) for row in view.rows)
    parts = [_menu(), heading, *rows]
    if view.current is not None:
        parts.append(_alphabet(view, width))
    if view.wheel and view.turn is not None and not view.paused:
        parts.append(_wheel(view.wheel, now if view.phase == "spinning" else None))
    return Group(*parts, _call(view, names, asking), _players(view, names))


def options(view: View, names: Sequence[str]) -> RenderableType:
    lines = [("p", "Players", ", ".join(names))]
    lines += [(switch.key, switch.label, switch.shown) for switch in menus.switches(view.settings)]
    text = Text.assemble(("\n Options\n\n", f"bold {GOLD}"))
    for key, label, shown in lines:
        line = Text.assemble("   ", (label[0], "bold underline"), f"{label[1:]:<28}", (shown, GOLD))
        line.stylize(clickable(key))
        text.append(line).append("\n")
    text.append("\n A first letter changes an option. ", SOFT)
    text.append("Enter goes on", Style(underline=True) + clickable("enter"))
    return Group(_menu(), text.append(", and Esc quits.", SOFT))


def packs(view: View, chosen: int) -> RenderableType:
    text = Text.assemble(("\n Choose a pack\n\n", f"bold {GOLD}"))
    for number in range(max(0, chosen - 7), min(len(view.packs), max(chosen + 1, 8))):
        style = Style(reverse=number == chosen) + clickable(str(number + 1))
        text.append("  ").append(f" {number + 1} {view.packs[number].title:<30}\n", style)
    text.append(f"\n {menus.described(view.packs[chosen])}\n")
    back = "" if view.phase == "choosing" else " Left goes back,"
    return Group(_menu(), text.append(f" A number or Enter chooses,{back} and Esc quits.", SOFT))


def _menu() -> Text:
    text = Text(no_wrap=True)
    for number, item in enumerate(menus.MENU, 1):
        text.append(f" F{number}", Style.parse(GOLD) + clickable(f"f{number}"))
        text.append(f" {item}", clickable(f"f{number}"))
    return text


def _row(row: Row, view: View, width: int) -> RenderableType:
    is_current = row.status == "current"
    grid = Table.grid()
    grid.add_column(width=_LABEL_WIDTH)
    label = Text(f"{'>' if is_current else ' '}{row.label}", f"bold {GOLD}" if is_current else SOFT)
    if row.status == "hidden":
        grid.add_row(label, Text("░" * 12, SOFT))
    elif view.shows_clues and not row.is_solution:
        clue = Text("".join(row.cells), overflow="fold")
        # A long clue gives way to the next, or the solution would be off the screen.
        if view.rows[row.number + 1].status == "shown" and clue.cell_len > 2 * width:
            clue.truncate(width, overflow="ellipsis")
        grid.add_row(label, clue)
    else:
        grid.add_row(label, _tiles(row, view.pack, width))
    return grid


def _tiles(row: Row, pack: Cover | None, width: int) -> Text:
    """Blanks stand apart so that they can be counted. A finished clue is plain text if need be."""
    gap = "" if all(row.cells) and 2 * len(row.cells) > width else " "
    lit = f"bold {GOLD}" if row.is_solution else "bold" if row.status == "current" else ""
    blank, lines = (" " if row.veiled else "_", "#3fd3c2"), [Text()]
    for is_space, cells in groupby(row.cells, str.isspace):
        if is_space:
            continue
        tiles = (Text.assemble((on_a_tile(cell, pack), lit) if cell else blank) for cell in cells)
        word, space = Text(gap).join(tiles), gap * 2 + " " if lines[-1] else ""
        if lines[-1] and len(lines[-1]) + len(space) + len(word) > width:
            lines.append(word)
        else:
            lines[-1].append(space).append(word)
    return Text("\n", overflow="fold").join(lines)


def _alphabet(view: View, width: int) -> Text:
    """A long one is shared evenly between lines."""
    lines = ceil(len(view.keys) / max(1, (width - 1) // 3))
    text, to_a_line = Text(" "), ceil(len(view.keys) / lines)
    for place, (letter, mark) in enumerate(zip(view.keys, view.alphabet, strict=True)):
        pattern, style = _MARKS.get(mark, ("   ", "none"))
        text.append("\n " if place and not place % to_a_line else "")
        text.append(pattern.format(letter), Style.parse(style) + clickable(letter))
    return text


def _wheel(wheel: Wheel, now: int | None) -> Text:
    """The wedges near the pointer, which pass from right to left while it spins."""
    at = wheel.start if wheel.stopped is None else wheel.stopped
    if now is not None:
        at = wedge_at(wheel, max(0, now - wheel.began))
    text = Text(" ", no_wrap=True)
    for offset in range(-(_WEDGES_SHOWN // 2), _WEDGES_SHOWN // 2 + 1):
        place = (at + offset) % len(wheel.layout)
        wedge, paint = wheel.layout[place], _PAINTS[place % len(_PAINTS)]
        label, style = _WEDGES.get(str(wedge), (f"${wedge}", f"bold #101a4d on {paint}"))
        pointed = f"▶{label:^{_WEDGE_WIDTH - 2}}◀" if offset == 0 else f"{label:^{_WEDGE_WIDTH}}"
        text.append(pointed, Style.parse(style) + clickable(" "))
    return text


def _call(view: View, names: Sequence[str], asking: str) -> Text:
    who = "" if view.turn is None or view.paused else f"{names[view.turn]}: "
    text = Text.assemble(" ", (asking or who + menus.instruction(view), f"bold {GOLD}"))
    buttons = {
        "spinning": [("Space stops", " "), ("S solves", "s")],
        "between": [("Enter for the next", "enter")],
    }.get(view.phase, []) + [(". passes", ".")] * view.can_pass
    for label, key in [] if asking else [("Enter resumes", "enter")] if view.paused else buttons:
        text.append("  ").append(f"[{label}]", clickable(key))
    return text


def _players(view: View, names: Sequence[str]) -> RenderableType:
    """Of many players, the one to act has a row, and everybody's score follows."""
    table = Table(box=None, header_style=SOFT, padding=(0, 1))
    table.add_column("Player", no_wrap=True, max_width=18)
    for heading in _HEADINGS:
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column(style="#5fe3a1")
    seats, figures = list(range(len(names))), menus.statistics(view)
    if view.turn is not None and len(seats) > _PLAYERS_SHOWN:
        seats = [view.turn]
    for seat in seats:
        is_turn, at_risk = seat == view.turn, view.players[seat].at_risk
        name = Text(("* " if is_turn else "  ") + names[seat])
        risk = dollars(at_risk, signed=True) if at_risk else ""
        table.add_row(name, *figures[seat], risk, style=f"bold {GOLD}" if is_turn else "")
    if len(seats) == len(names):
        return table
    scores = " · ".join(f"{name[:10]} {row[0]}" for name, row in zip(names, figures, strict=True))
    return Group(table, Padding(Text(scores, SOFT), (0, 1)))
