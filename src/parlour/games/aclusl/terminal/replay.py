"""ACluSl's board with every row in full: capitals have been found, and small letters have not."""

from msgspec.structs import replace
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from parlour.club.history.replay import Frame
from parlour.games.aclusl.rules.letters import small
from parlour.games.aclusl.rules.rows import Row
from parlour.games.aclusl.rules.spelling import on_a_tile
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
        rows.add_row(Text(mark + row.label, style), _letters(row, view))
    key = Text.assemble((" CAPITALS", "bold"), " are found, ", ("small letters", _UNFOUND), " not.")
    return Group(heading, rows, key, *instruments, players)


def _letters(row: Row, view: Revealed) -> Text:
    if view.shows_clues and not row.is_solution:
        return Text("".join(row.cells))
    lit, unfound = f"bold {GOLD}" if row.is_solution else "bold", view.unfound_places(row)
    language = view.lettering.language
    return Text.assemble(
        *(
            (small(cell, language), _UNFOUND) if n in unfound else (on_a_tile(cell, view.pack), lit)
            for n, cell in enumerate(row.cells)
        )
    )
