"""Rich draws, and prompt_toolkit shows. No escape code passes between them, only styled text."""

from collections.abc import Callable
from functools import lru_cache, partial
from io import StringIO

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.mouse_events import MouseEvent, MouseEventType
from rich.color import Color
from rich.console import Console, RenderableType
from rich.style import Style

_ATTRIBUTES = ("bold", "italic", "underline", "reverse", "strike")


def paint(
    renderable: RenderableType, width: int, on_click: Callable[[str], None]
) -> list[StyleAndTextTuples]:
    """The lines of `renderable`, as prompt_toolkit's fragments."""
    console = Console(width=width, file=StringIO(), markup=False, emoji=False, highlight=False)
    lines = []
    for segments in console.render_lines(renderable, pad=False):
        line: StyleAndTextTuples = []
        for text, style, _ in segments:
            key = style.meta.get("key") if style else None
            if key:
                line.append((_style(style), text, partial(_clicked, partial(on_click, key))))
            else:
                line.append((_style(style), text))
        lines.append(line)
    return lines


def joined(lines: list[StyleAndTextTuples]) -> StyleAndTextTuples:
    return [fragment for line in lines for fragment in (*line, ("", "\n"))][:-1]


def clickable(key: str) -> Style:
    """Text in this style gives `key` to `Screen.press` when it is clicked."""
    return Style(meta={"key": key})


@lru_cache(maxsize=2048)
def cell_style(style: str, key: str) -> Style:
    return Style.parse(style) + clickable(key) if key else Style.parse(style)


def _clicked(action: Callable[[], None], event: MouseEvent) -> object:
    if event.event_type != MouseEventType.MOUSE_UP:
        return NotImplemented
    action()
    return None


def _style(style: Style | None) -> str:
    if style is None:
        return ""
    words = [name for name in _ATTRIBUTES if getattr(style, name)]
    return " ".join([*words, *_colour("fg", style.color), *_colour("bg", style.bgcolor)])


def _colour(layer: str, colour: Color | None) -> list[str]:
    return [f"{layer}:{colour.get_truecolor().hex}"] if colour and not colour.is_default else []
