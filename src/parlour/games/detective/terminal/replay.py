"""Detective's ring beside the solution, and the latest claims."""

from rich.console import RenderableType

from parlour.club.history.replay import Frame
from parlour.games.detective.terminal.board import board
from parlour.games.detective.terminal.cursor import Cursor


def draw(frame: Frame, width: int, height: int) -> RenderableType:
    return board(frame.view, frame.names, Cursor(squares=0), width)
