"""What a replay's screen shows of one step: the board, and as many of the words as fit."""

from functools import partial

from prompt_toolkit.formatted_text import StyleAndTextTuples
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from parlour import registry
from parlour.club.history.replay import Frame
from parlour.engine.commentary import Curve
from parlour.engine.protocols import describe
from parlour.terminal.drawing.bars import spark
from parlour.terminal.drawing.canvas import GOLD, SOFT
from parlour.terminal.drawing.default_board import board as default_board
from parlour.terminal.drawing.painting import joined, paint

WORD_LINES = 4
"""The fewest lines that the words are given."""

_REVIEW, _SECRET = "#8fe9ff", "#ff9db0"
_CURVE_WIDTH = 32


class Page:
    def __init__(self, game: str, frame: Frame) -> None:
        self._draw = registry.part(game, "terminal.replay", "draw") or partial(_default, game)
        self.frame = frame
        self._has_board = True
        self._scrolled = 0

    def show(self, frame: Frame) -> None:
        self.frame, self._scrolled = frame, 0

    def scroll(self, lines: int) -> None:
        self._scrolled = max(0, self._scrolled + lines)

    def turn_over(self) -> None:
        """Give the whole screen to the words, or bring the board back."""
        self._has_board, self._scrolled = not self._has_board, 0

    def fragments(self, width: int, height: int) -> StyleAndTextTuples:
        room = max(0, height - WORD_LINES - 1)
        board = _paint(self._draw(self.frame, width, room), width)[:room] if self._has_board else []
        words, left = _paint(Padding(_words(self.frame), (0, 1)), width), height - len(board) - 1
        self._scrolled = max(0, min(self._scrolled, len(words) - left))
        shown = words[self._scrolled : self._scrolled + left]
        below = len(words) - self._scrolled - len(shown)
        rule = Text.assemble(("── ", SOFT), (self.frame.deed, f"bold {GOLD}"), " ")
        more = f" {below} more ↓ ──" if below else ""
        rule.truncate(max(1, width - len(more)), overflow="ellipsis")
        rule.append(more.rjust(width - rule.cell_len, "─"), SOFT)
        lines = [*board, _paint(rule, width)[0], *shown]
        return joined(lines)


def _default(game: str, frame: Frame, _width: int, _height: int) -> RenderableType:
    return default_board(describe(registry.load(game), frame.view, frame.names))


def _paint(renderable: RenderableType, width: int) -> list[StyleAndTextTuples]:
    return paint(renderable, width, lambda _key: None)


def _words(frame: Frame) -> RenderableType:
    parts = [Text(" ".join(frame.told))] if frame.told else []
    if frame.notes:
        parts.append(Text.assemble(("Review: ", "bold"), " ".join(frame.notes), style=_REVIEW))
    if frame.curve:
        parts.append(_sparkline(frame.curve))
    for number, secret in enumerate(frame.secrets):
        parts.append(Text.assemble(("" if number else "Secrets: ", "bold"), secret, style=_SECRET))
    return Group(*parts)


def _sparkline(curve: Curve) -> Text:
    """The step's own column is in brackets, so that it shows without colour."""
    end = max(1, curve.here[0], curve.points[-1][0])
    columns = min(_CURVE_WIDTH, round(end) + 1)
    here = round(curve.here[0] / end * (columns - 1))
    line = Text(f"{curve.title}: ", _REVIEW)
    for column in range(columns):
        x = end * column / (columns - 1)
        height = next((y for at, y in reversed(curve.points) if at <= x), 0)
        share = (curve.here[1] if column == here else height) / (curve.top or 1)
        block = spark(share)
        line.append(*((f"[{block}]", f"bold {GOLD}") if column == here else (block, "")))
    return line
