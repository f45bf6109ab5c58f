"""What the full screen shows: the board or a page over it, and the latest lines beneath."""

from collections import deque
from collections.abc import Callable

from prompt_toolkit.formatted_text import StyleAndTextTuples
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.text import Text

from parlour.terminal.drawing.canvas import GOLD, SOFT
from parlour.terminal.drawing.painting import joined, paint
from parlour.terminal.play.dialogue import Dialogue, Reply
from parlour.terminal.screen import Endings

LOG_LINES = 3
"""The fewest lines that the log is given."""

_STYLES = {"refused": "bold #ff9d94", "question": f"bold {GOLD}"}


class Display:
    def __init__(self, dialogue: Dialogue, on_click: Callable[[str], None]) -> None:
        self._dialogue = dialogue
        self._on_click = on_click
        self._log: deque[Text] = deque(maxlen=100)
        self.page: RenderableType | None = None
        self.secret: tuple[str, ...] | None = None
        """On a shared keyboard: lines for the seat to act, whose board is uncovered with them."""
        self.question: tuple[str, ...] = ()
        """Shown beneath the log while it is open, and never kept there."""
        self.scroll = 0
        self._pages_opened = 0

    @property
    def seat(self) -> int | None:
        """The seat whose view is on the screen."""
        client = self._dialogue.client
        return client.open_seat if self.secret is None else client.seat

    def scene(self) -> object:
        """What differs whenever a key would mean something else, or be somebody else's."""
        dialogue, client = self._dialogue, self._dialogue.client
        table = client.table
        own = dialogue.screen.scene(table.view(client.seat))
        return table.id, table.status, client.seat, dialogue.asking, self._pages_opened, own

    def say(self, lines: list[str] | tuple[str, ...], kind: str = "said") -> None:
        self._log.extend(Text(line, _STYLES.get(kind, "")) for line in lines)

    def age(self) -> None:
        """Fade what has been said, so that what comes next stands out."""
        for line in self._log:
            line.style = SOFT

    def clear_log(self) -> None:
        self._log.clear()

    def open_page(self, reply: Reply) -> None:
        parts: list[RenderableType] = [_paragraph(line) for line in reply.lines]
        client = self._dialogue.client
        if reply.kind == "review" and (review := client.review()):
            view = client.table.view(client.open_seat)
            chart = Endings.of(self._dialogue.screen).chart(review, view, client.table.names)
            parts[1:1] = [Padding(chart, (1, 0))] if chart else []
        self.page, self.scroll = Group(*parts), 0
        self._pages_opened += 1

    def cover(self) -> None:
        self.page, self.secret, self.scroll = None, None, 0

    def fragments(self, width: int, height: int) -> StyleAndTextTuples:
        client = self._dialogue.client
        if self.page:
            lines = self._window(self._paint(Padding(self.page, (0, 1)), width), height)
        else:
            self._dialogue.screen.asking = self._dialogue.asking
            drawn = self._dialogue.screen.draw(
                client.table.view(self.seat), client.table.names, width
            )
            news = [Text(line, "bold") for line in self.secret or ()]
            if self._dialogue.asking:
                news += [Text(line, _STYLES["question"]) for line in self.question]
            log = self._paint(Padding(Group(*self._log, *news), (0, 1)), width)
            board = self._window(self._paint(drawn, width), max(2, height - LOG_LINES - 1))
            log = log[-max(1, height - len(board) - 1) :]
            gap: list[StyleAndTextTuples] = [[]] * (height - len(board) - len(log) - 1)
            lines = [*board, [(f"fg:{SOFT}", "─" * width)], *gap, *log]
        return joined(lines)

    def _paint(self, renderable: RenderableType, width: int) -> list[StyleAndTextTuples]:
        return paint(renderable, width, self._on_click)

    def _window(self, lines: list[StyleAndTextTuples], height: int) -> list[StyleAndTextTuples]:
        """As many lines as fit, with a word on how to see the rest."""
        if len(lines) <= height:
            return lines
        self.scroll = max(0, min(self.scroll, len(lines) - height + 1))
        shown = lines[self.scroll : self.scroll + height - 1]
        place = f" Lines {self.scroll + 1}-{self.scroll + len(shown)} of {len(lines)}: PgUp, PgDn "
        return [*shown, [("reverse", place)]]


def _paragraph(line: str) -> Text:
    """A heading, or the word that a line explains, stands out."""
    text = Text(line)
    text.highlight_regex(r"^[^:.]{1,32}:( |$)", f"bold {GOLD}")
    return text
