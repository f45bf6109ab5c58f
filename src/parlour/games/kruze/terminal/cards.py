"""What stands beside the calendar: a special day's card, the transporter, the last stretch."""

from parlour.engine.words import counted
from parlour.games.kruze.rules import events, year
from parlour.games.kruze.rules.days import Result, SpecialDay
from parlour.games.kruze.rules.player import Player
from parlour.games.kruze.rules.tuning import CONCEDING_PERCENT, FACES, FATAL_OVERSHOOT, TRIES
from parlour.games.kruze.terminal.figures import willy
from parlour.games.kruze.terminal.looks import DAYS, clipped, loud
from parlour.games.kruze.text import wording
from parlour.terminal.drawing.canvas import CYAN, GOLD, GREEN, PINK, RED, SOFT, THICK, Canvas

HEIGHT = 12
"""With the frame."""

_SPARKS = "*·+ °·  ~ "
_BOOTH = r"""
   _/^\_
 /=======\
|         |
|         |
|         |
|         |
 \=======/
"""


def special_day(
    special: SpecialDay, width: int, lit: int = 0, drew: events.Drew | None = None
) -> Canvas:
    """The story, or once the die has `drew` a line its punchline, above the table of eight."""
    card, look = Canvas(width - 2, HEIGHT - 2), DAYS[special.kind]
    room = card.width - 2
    if drew:
        y = card.write(1, 0, room, drew.result.says)
        card.write(1, y + (y < 3), room, f"{wording.outcome(drew)}.", f"bold {_tone(drew.result)}")
    else:
        card.write(1, 0, room, special.story)
    rows, column = FACES // 2, card.width // 2
    for index, result in enumerate(special.results):
        x, y = 1 + index // rows * column, card.height - rows + index % rows
        is_lit = index + 1 == (drew.face if drew else lit)
        line = f"{index + 1}{'▸' if is_lit else ':'} {wording.in_brief(result)}".ljust(column - 1)
        card.put(x, y, line, loud(_tone(result)) if is_lit else _tone(result))
    framed = card.framed("", look.colour, THICK)
    framed.put(2, 0, f" {clipped(special.name, width - 6)} ", loud(look.colour))
    kind = f" {look.sign} {special.kind.upper()} DAY "
    framed.put(width - len(kind) - 2, HEIGHT - 1, kind, loud(look.colour))
    return framed


def transporter(start: int, end: int, width: int, tick: int | None = None) -> Canvas:
    """Waiting for an answer, or with a `tick` under way."""
    card = Canvas(width - 2, HEIGHT - 2)
    card.art(1, 1, _BOOTH, f"bold {CYAN}")
    card.paste(2, 3, willy("agog"))
    if tick is not None:
        for y in (0, 8, 9):
            card.put(0, y, (_SPARKS * width)[(tick + 3 * y) % len(_SPARKS) :], f"bold {PINK}")
    way = "▶▶ FORWARD ▶▶" if end > start else "◀◀ BACK ◀◀"
    card.put(15, 2, way if tick is None else "Z" + "A" * (1 + tick) + "P!", loud(CYAN))
    card.put(15, 4, f"From {wording.date(start)}", SOFT)
    card.put(15, 5, f"To   {wording.date(end)}", f"bold {GOLD}")
    card.put(15, 6, counted(abs(end - start), "day"), SOFT)
    return card.framed("The time transporter", CYAN, THICK)


def last_stretch(player: Player, width: int, die: Canvas) -> Canvas:
    card = Canvas(width - 2, HEIGHT - 2)
    is_last_chance = player.overshoots == FATAL_OVERSHOOT - 1
    card.paste(1, 0, willy("agog" if is_last_chance else "sly"))
    card.paste(card.width - 9, 0, die, "f7")
    card.put(13, 1, "You need", SOFT)
    card.put(13, 2, f"exactly {year.LAST_DAY - player.day}", f"bold {GOLD}")
    for y, label, used, most, sign, colour in (
        (5, "Tries", player.tries, TRIES, "●", CYAN),
        (6, "Overshoots", player.overshoots, FATAL_OVERSHOOT, "✗", RED),
    ):
        card.put(1, y, label)
        card.put(12, y, sign * used + "○" * (most - used), f"bold {colour}")
        card.put(24, y, f"{used} of {most}")
    card.put(1, 8, "One more overshoot loses all!" * is_last_chance, f"bold {RED}")
    card.put(1, 9, f"Conceding costs {CONCEDING_PERCENT}%.", SOFT)
    return card.framed("The last stretch", RED if is_last_chance else CYAN, THICK)


def _tone(result: Result) -> str:
    gain = result.value or result.cash or result.days
    return GREEN if gain > 0 else RED if gain < 0 else SOFT
