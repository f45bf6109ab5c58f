"""Diamond Thief's board in characters: the answer sheet beside the plan, and the review's chart."""

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.style import Style
from rich.table import Table
from rich.text import Text

from parlour.engine.words import counted
from parlour.games.diamond.review.debrief import Debrief
from parlour.games.diamond.rules.museum import HOURS, ROOM_NAMES, ROOMS, SUSPECTS, clock
from parlour.games.diamond.rules.view import View
from parlour.games.diamond.text.squares import Plan, Square, plan_at, squares_of
from parlour.terminal.drawing.bars import STEPS, bar_at
from parlour.terminal.drawing.canvas import GOLD, SOFT
from parlour.terminal.drawing.painting import clickable

ICE = "#8fe9ff"
_OWN = dict(zip(SUSPECTS, ("#b388ff", "#8bd46a", "#ff7a8a", "#f0d9a0", "#7fc4e8"), strict=True))
_WRONG = "bold underline #ffffff on #b3141f"
_DIAMOND = {"there": "◆", "gone": "◇", "unknown": "?"}
_PENCIL = {"true": "✓", "lie": "✗", "unsure": "?"}
_NAME_WIDTH = 9
_CHART_LINES = 5
_ROOMY = 118
"""The columns from which squares and rooms are drawn wider."""


def board(view: View, suspect: str, hour: int, width: int) -> RenderableType:
    squares, roomy = squares_of(view), width >= _ROOMY
    sheet = _sheet(view, squares, squares[suspect, hour], 5 if roomy else 4)
    plan = _plan(view, plan_at(view, hour), 13 if roomy else 6)
    top = Table.grid(padding=(0, 3 if roomy else 0))
    top.add_row(sheet, plan)
    below = Padding(_below(view, squares[suspect, hour]), (0, 1))
    return Group(top, below) if width >= 79 else Group(sheet, plan, below)


def chart(review: Debrief) -> Text:
    wide = 3 if len(review.chart) <= 23 else 1
    telling = -1 if review.telling is None else review.telling + 1
    text = Text(no_wrap=True)
    for line in reversed(range(_CHART_LINES)):
        text.append({_CHART_LINES - 1: "100% │", 0: "   0 │"}.get(line, "     │"))
        for number, odds in enumerate(review.chart):
            block = bar_at(line, round(odds * _CHART_LINES * STEPS))
            text.append(f"{block * max(1, wide - 1):>{wide}}", GOLD if number == telling else ICE)
        text.append("\n")
    text.append("     └")
    for number in range(len(review.chart)):
        text.append(f"{'▲' if number == telling else number if wide > 1 else '─':>{wide}}")
    text.append("\n      Odds on the truth after each question. ▲ told most.")
    return text


def _sheet(view: View, squares: dict[tuple[str, int], Square], cursor: Square, wide: int) -> Text:
    sheet = Text(" " * _NAME_WIDTH, no_wrap=True)
    for hour in HOURS:
        style = Style.parse(f"bold {GOLD}" if hour == cursor.hour else SOFT)
        sheet.append(f"{hour:<{wide}}", style + clickable(str(hour)))
    for row, suspect in enumerate(SUSPECTS):
        lines = [Text(), Text(" " * _NAME_WIDTH)]
        lines[0].append(f" {suspect.capitalize():<{_NAME_WIDTH - 1}}", f"bold {_OWN[suspect]}")
        for hour in HOURS:
            square = squares[suspect, hour]
            ground = Style(bgcolor="#2c2858" if (row + hour) % 2 else "#201d42")
            if square is cursor:
                ground = Style(bgcolor="#201d42", reverse=True)
            for line, part in zip(lines, _square(view, square), strict=True):
                part.truncate(wide, pad=True)
                part.stylize_before(ground + clickable(f"{suspect} {hour}"))
                line.append(part)
        sheet.append("\n").append(lines[0]).append("\n").append(lines[1])
    return sheet


def _square(view: View, square: Square) -> tuple[Text, Text]:
    top, people, answer, slip = Text(), Text(), square.answer, square.slip
    if answer is None:
        top.append("·", SOFT)
    else:
        top.append(
            str(answer.room), _WRONG if slip and slip.room else "bold" * square.asked or SOFT
        )
        if answer.room == view.sheet.diamond_room:
            top.append(_DIAMOND["there" if answer.diamond else "gone"], ICE)
        for other in (*answer.with_, *answer.saw):
            initial = other[0].upper() if other in answer.with_ else other[0]
            people.append(initial, _WRONG if slip and slip.misplaced == other else _OWN[other])
        if slip and slip.misplaced and slip.misplaced not in (*answer.with_, *answer.saw):
            people.append("_", _WRONG)
    top.append("!" if slip else "*" if square.hinted else "", f"bold {GOLD}")
    top.append(_PENCIL.get(square.mark or "", ""), GOLD)
    return top, people


def _plan(view: View, plan: Plan, wide: int) -> RenderableType:
    title = f"{'Really' if view.ending else 'Claimed'} at {clock(plan.hour)}"
    floor = Table(box=box.SQUARE, show_header=False, show_lines=True, padding=0, border_style=SOFT)
    for _ in range(3):
        floor.add_column(width=wide, no_wrap=True, overflow="crop")
    for first in ROOMS[::3]:
        floor.add_row(*(_room(view, plan, room, wide) for room in range(first, first + 3)))
    return Group(Text(f" {title}", f"bold {GOLD}"), floor)


def _room(view: View, plan: Plan, room: int, wide: int) -> Text:
    text = Text(str(room), style="")
    if wide > 6:
        text.append(f" {ROOM_NAMES[room]}", SOFT)
    if room == view.sheet.diamond_room:
        text.append(" ◆?" if plan.diamond == "unknown" else f" {_DIAMOND[plan.diamond]}", ICE)
    text.append("\n")
    for figure in plan.rooms[room]:
        style = _OWN[figure.suspect] + ("" if figure.source == "hearsay" else " bold reverse")
        text.append(figure.suspect[0].upper(), style).append(" " if wide > 6 else "")
    return text


def _below(view: View, square: Square) -> Text:
    tally = f"{len(view.sheet.answers)} asked, {counted(view.hints, 'hint')}"
    last = "! wrong, _ left out" if view.ending else "* hint"
    text = Text(style="")
    text.append(f"5 room, T with, t next door, ◆ there, ◇ gone, {last}", SOFT)
    text.append("\n" if view.ending else f" · {tally}\n", GOLD)
    text.append(
        f"{square.suspect.capitalize()}, {clock(square.hour)}: ", f"bold {_OWN[square.suspect]}"
    )
    text.append(square.words or "not asked. Press Enter to ask.")
    if square.slip:
        text.append(" ").append(square.correction, _WRONG)
    if note := view.notes[SUSPECTS.index(square.suspect)]:
        text.append(f" Note: {note}", f"italic {GOLD}")
    return text
