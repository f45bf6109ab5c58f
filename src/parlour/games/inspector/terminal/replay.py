"""Inspector X's gauges and scene, without the row of buttons. The map has the whole city on it."""

from rich.console import Group, RenderableType

from parlour.club.history.replay import Frame
from parlour.games.inspector.terminal.board import WIDEST
from parlour.games.inspector.terminal.screen import SCREEN


def draw(frame: Frame, width: int, height: int) -> RenderableType:
    screen = SCREEN(lambda: frame.position.played)
    screen.height = height + 1
    drawn = screen.draw(frame.view, frame.names, min(width, WIDEST))
    return Group(*drawn.renderables[:-1]) if isinstance(drawn, Group) else drawn
