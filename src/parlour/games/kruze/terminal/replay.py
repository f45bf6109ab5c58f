"""Kalendar Kruze's calendar, turned to whoever has just moved, without the buttons."""

from rich.console import RenderableType
from rich.text import Text

from parlour.club.history.replay import Frame
from parlour.games.kruze.rules.view import View
from parlour.games.kruze.terminal.board import NARROWEST, Scene, board
from parlour.terminal.drawing.canvas import Canvas

_BUTTON_LINES = 3


def draw(frame: Frame, width: int, height: int) -> RenderableType:
    if width < NARROWEST:
        return Text(f" The calendar needs {NARROWEST} columns.")
    view: View = frame.view
    mover = view.last[0].seat if view.last else view.focus
    whole = board(Scene(view, frame.names, mover, None, None), width, height + _BUTTON_LINES)
    cropped = Canvas(width, whole.height - _BUTTON_LINES)
    cropped.paste(0, 0, whole)
    return cropped
