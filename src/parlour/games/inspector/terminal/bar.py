"""The Circle and the Track. A bet is settled at once, and then played out for the eye."""

from parlour.games.inspector.rules.events import Gambled
from parlour.games.inspector.rules.goods import dollars
from parlour.games.inspector.rules.scene_views import BarView
from parlour.games.inspector.rules.view import View
from parlour.games.inspector.terminal.cursor import BETS, NUMBERS, Cursor
from parlour.games.inspector.text.narration import narrate
from parlour.terminal.drawing import canvas as c
from parlour.terminal.drawing.canvas import SOFT, Canvas

FRAMES, FRAME_MS = 40, 60

_PAINTS = (c.RED, c.GREEN, c.BLUE, c.ORANGE, c.PURPLE, c.CYAN)
_POCKETS = ((16, 0), (28, 2), (28, 6), (16, 8), (4, 6), (4, 2))
_RIM = """
          · · ·       · · ·
       ·                     ·



     ·                         ·


"""
_LAPS, _COURSE = 3, 30


def frame_of(cursor: Cursor, now: int) -> int:
    """How far the last bet has been played out. At `FRAMES` it is over."""
    return FRAMES if cursor.bet_at is None else min(FRAMES, (now - cursor.bet_at) // FRAME_MS)


def cash_shown(view: View, cursor: Cursor, now: int) -> int:
    """Winnings stay off the gauge until they have been seen to be won."""
    last = view.scene.last if isinstance(view.scene, BarView) else None
    return view.cash - last.payout if last and frame_of(cursor, now) < FRAMES else view.cash


def bar(view: View, scene: BarView, cursor: Cursor, now: int) -> tuple[str, Canvas]:
    room, frame = c.stage(), frame_of(cursor, now)
    last = scene.last if scene.last and scene.last.table == cursor.table else None
    room.paste(1, 0, (_circle if cursor.table == "circle" else _track)(last, frame / FRAMES))
    x = 44
    for table in BETS:
        is_open = table == cursor.table
        label = f"{'▶' if is_open else ' '} The {table.capitalize()} "
        x = room.put(x, 1, label, c.PICKED if is_open else SOFT, table[0]) + 1
    room.put(44, 3, "Back", SOFT)
    x = 44
    for bet in BETS[cursor.table]:
        label, style = (f"[{bet}]", c.PICKED) if bet == cursor.bet else (f" {bet} ", "bold")
        x = room.put(x, 4, label, style, f"back {bet}")
    x = room.put(room.put(44, 6, "Stake ", SOFT), 6, " ▼ ", "bold", "down")
    x = room.put(x, 6, f" {dollars(min(cursor.stake, cash_shown(view, cursor, now)))} ", c.PICKED)
    room.put(x, 6, " ▲ ", "bold", "up")
    times = len(NUMBERS) if cursor.bet in NUMBERS else 2
    room.put(44, 8, f"A win returns {times} times the stake.", SOFT)
    if last and frame == FRAMES:
        room.centre(12, narrate(last), f"bold {c.GREEN if last.payout else c.RED}")
    return "Bar", room


def _circle(last: Gambled | None, progress: float) -> Canvas:
    wheel, lit = Canvas(40, 11), None
    if last:
        to_go = round(_LAPS * len(NUMBERS) * (1 - progress) ** 2)
        lit = (last.order[0] - 1 - to_go) % len(NUMBERS)
    for y, line in enumerate(_RIM.strip("\n").split("\n")):
        wheel.put(0, y, line, c.DIM)
        wheel.put(0, 10 - y, line, c.DIM)
    for place, (x, y) in enumerate(_POCKETS):
        pocket = "█████\n█ {} █\n█████" if place == lit else "╭───╮\n│ {} │\n╰───╯"
        wheel.art(x, y, pocket.format(place + 1), f"bold {_PAINTS[place]}")
    wheel.put(18, 5, "+" if lit is None else "↑↗↘↓↙↖"[lit], c.HEADING)
    return wheel


def _track(last: Gambled | None, progress: float) -> Canvas:
    course = Canvas(41, 11)
    for y in range(course.height):
        course.put(_COURSE + 6, y, "▚▚", c.WHITE)
        if y % 2:
            course.put(2, y, "╌" * (_COURSE + 4), c.DIM)
    for lane, number in enumerate(NUMBERS):
        run = 0
        if last:
            # Each has a pace of its own, so the lead changes hands on the way.
            place = last.order.index(lane + 1)
            pace = 0.7 + 0.15 * ((lane + last.order[-1] + last.order[1]) % 5)
            run = round((_COURSE - 2 * place) * progress**pace)
            course.put(_COURSE + 8, 2 * lane, "1st" * (place == 0 and progress == 1), c.HEADING)
        course.put(0, 2 * lane, number, f"bold {_PAINTS[lane]}")
        course.put(2 + run, 2 * lane, "~▛▜▀" if run % 2 else "~▞▚▀", _PAINTS[lane])
    return course
