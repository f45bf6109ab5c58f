"""The board of a game that draws none of its own."""

from collections.abc import Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from parlour.engine.choices import Choice, spelt_out
from parlour.engine.facts import Fact
from parlour.terminal.drawing.canvas import HEADING, PICKED, SOFT
from parlour.terminal.drawing.painting import clickable


def board(facts: Sequence[Fact], choices: Sequence[Choice] = (), picked: int = 0) -> RenderableType:
    shown, offered = Table.grid(padding=(0, 2)), Table.grid(padding=(0, 2))
    for fact in facts:
        shown.add_row(Text(fact.label, HEADING), _value(fact))
    for number, choice in enumerate(choices):
        label = Text(f"{'>' if number == picked else ' '} {choice.label} ", clickable(str(number)))
        label.stylize(PICKED if number == picked else "bold")
        offered.add_row(label, Text(spelt_out(choice), SOFT))
    return Padding(Group(shown, Text(), offered), (1, 1, 0, 1))


def _value(fact: Fact) -> RenderableType:
    if len(fact.rows) == 1:
        return Text(", ".join(cell or "·" for cell in fact.rows[0]) or "none")
    grid = Table.grid(padding=(0, 1))
    for row in fact.rows:
        grid.add_row(*(Text(cell or "·") for cell in row))
    return grid
