"""Diamond Thief's sheet with every slip marked, and the true plan for the hour in question."""

from rich.console import RenderableType

from parlour.club.history.replay import Frame
from parlour.games.diamond.rules.view import View
from parlour.games.diamond.terminal.board import board


def draw(frame: Frame, width: int, height: int) -> RenderableType:
    view: View = frame.view
    assert view.ending is not None
    if view.last and not view.ending.accused:
        return board(view, view.last.suspect, view.last.hour, width)
    return board(view, view.ending.thieves[0], view.ending.hour, width)
