"""ACluSl's board with every row in full: capitals have been found, and small letters have not."""

from msgspec.structs import replace
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from parlour.club.history.replay import Frame
from parlour.games.aclusl.rules.rows import SOLUTION, Row
from parlour.games.aclusl.rules.view import Revealed
from parlour.games.aclusl.terminal.board import board
from parlour.terminal.drawing.canvas import GOLD, SOFT

_UNFOUND = "italic #3fd3c2"


def draw(frame: Frame, width: int, height: int) -> RenderableType:
    view: Revealed = frame.view
    drawn = board(replace(view, rows=()), frame.names, width, frame.position.played, "")
    assert isinstance(drawn, Group)
    _menu, heading, *instruments, _call, players = drawn.renderables
    rows = Table.grid(padding=(0, 2))
    rows.add_column(no_wrap=True)
    rows.add_column(overflow="fold")
    for row in view.rows:
        mark, style = (">", f"bold {GOLD}") if row.number == view.current else (" ", SOFT)
        rows.add_row(Text(mark + row.label, style), _letters(row, view.unfound_places(row)))
    key = Text.assemble((" CAPITALS", "bold"), " are found, ", ("small letters", _UNFOUND), " not.")
    return Group(heading, rows, key, *instruments, players)


def _letters(row: Row, unfound: set[int]) -> Text:
    lit = f"bold {GOLD}" if row.number == SOLUTION else "bold"
    return Text.assemble(
        *(
            (cell.lower(), _UNFOUND) if place in unfound else (cell.upper(), lit)
            for place, cell in enumerate(row.cells)
        )
    )
