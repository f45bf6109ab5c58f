"""A page of the menus, in colour."""

from textwrap import wrap

from parlour.games.kruze.terminal.figures import willy
from parlour.games.kruze.terminal.looks import MONTHS, clipped, loud
from parlour.games.kruze.terminal.menus.script import Page, Question
from parlour.terminal.drawing.canvas import CYAN, GOLD, GREEN, RED, SOFT, Canvas

_WIDEST, _ASIDE, _DETAILS = 100, 38, 36
_PROSE = 80
"""A longer line of a page's body is a paragraph, and has a gap above it."""
_NEWS = {False: f"bold {GREEN}", True: f"bold {RED}"}


def draw(question: Question, picked: str, width: int, height: int) -> Canvas:
    page, canvas = question.page, Canvas(min(width, _WIDEST), height)
    _bunting(canvas, page.title)
    canvas.paste(2, 1, willy("sorry" if question.news.is_refusal else page.mood))
    speech = page.speech or "Pay attention. There may be a test, and I may eat it."
    y = canvas.write(14, 2, canvas.width - 16, f"“{speech}”", "italic")
    y = max(5, y)
    for line in page.status:
        canvas.put(2, y, _fitted(line, canvas.width - 4), CYAN)
        y += 1
    for paragraph in page.body:
        is_prose = len(paragraph) > _PROSE or paragraph is page.body[0]
        y = canvas.write(2, y + is_prose, canvas.width - 4, paragraph)
    bottom = _items(canvas, page, picked, y + (len(page.status) < 3)) if page.items else y
    if page.aside:
        ledger = Canvas(_ASIDE - 2, len(page.aside) - 1)
        for row, line in enumerate(page.aside[1:]):
            ledger.put(1, row, line)
        x = min(_WIDEST // 2, canvas.width - _ASIDE - 1)
        canvas.paste(x, y, ledger.framed(page.aside[0], GOLD))
        bottom = max(bottom, y + ledger.height + 2)
    # The picture stops where its content does, so that the prompt stands just beneath.
    news = wrap(question.news.text, canvas.width - 2)
    shown = Canvas(canvas.width, min(height, bottom + 1 + max(1, len(news))))
    shown.paste(0, 0, canvas)
    for row, line in enumerate(news, shown.height - len(news)):
        shown.put(1, row, line.ljust(shown.width), _NEWS[question.news.is_refusal])
    return shown


def _bunting(canvas: Canvas, title: str) -> None:
    for x in range(canvas.width):
        canvas.put(x, 0, "▼" if x % 2 else " ", MONTHS[x // 2 % len(MONTHS)])
    canvas.centre(0, f"  {title}  ", loud(GOLD))


def _items(canvas: Canvas, page: Page, picked: str, top: int) -> int:
    """The numbered items stand in a column, and the others share the line beneath."""
    numbered = [item for item in page.items if item.key.isdigit()]
    x = 2
    for index, item in enumerate(page.items):
        y, left = (top + index, 2) if item in numbered else (top + len(numbered), x)
        is_picked, key = item.key == picked, item.key[0]
        canvas.put(left - 1, y, "▸" * is_picked, GOLD)
        left = canvas.put(left, y, f" {key.upper()} ", loud(MONTHS[index % len(MONTHS)]), key)
        end = canvas.put(left, y, f" {item.label} ", f"bold reverse {GOLD}" * is_picked, key)
        canvas.put(_DETAILS, y, item.detail, SOFT, key)
        x = x if item in numbered else end + 2
    return top + len(numbered) + 1


def _fitted(line: str, width: int) -> str:
    """Each "Label: value" of a line has its share of the room. A long path keeps its end."""
    parts = [part.partition(": ") for part in line.split("  ")]
    if len(line) <= width or len(parts) == 1:
        return clipped(line, width)
    share = width // len(parts) - 1
    return "  ".join(
        f"{label}{colon}{clipped(value[::-1], share - len(label + colon))[::-1]}"
        for label, colon, value in parts
    )
