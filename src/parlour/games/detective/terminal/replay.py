"""Detective's ring beside the solution, and the latest claims."""

from rich.console import RenderableType

from parlour.club.replay import Frame
from parlour.terminal.screens.detective_board import board
from parlour.terminal.screens.detective_cursor import Cursor


def draw(frame: Frame, width: int, height: int) -> RenderableType:
    return board(frame.view, frame.names, Cursor(squares=0), width)
