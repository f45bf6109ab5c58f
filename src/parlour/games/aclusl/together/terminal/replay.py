"""The board beside a replay."""

from rich.console import RenderableType

from parlour.club.history.replay import Frame
from parlour.games.aclusl.together.terminal import board


def draw(frame: Frame, width: int, height: int) -> RenderableType:
    return board.draw(frame.view, frame.names)
