"""A script asked on the whole screen, with single keys, the arrows and the mouse."""

from collections.abc import Callable
from functools import partial
from typing import Generic

from prompt_toolkit import Application
from prompt_toolkit.filters import Condition, FilterOrBool
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import HSplit, Layout, Window
from prompt_toolkit.layout.controls import FormattedTextControl
from prompt_toolkit.widgets import TextArea

from parlour.games.kruze.terminal.menus.drawing import draw
from parlour.games.kruze.terminal.menus.script import Back, Question, Script, T
from parlour.terminal.drawing.painting import joined, paint
from parlour.terminal.drawing.window import whole_screen

_KEYS = {
    "item": "Press a key, or click · Arrows and Enter work too",
    "yes or no": "Press Y or N · Esc goes back",
    "digit": "Press a digit · Esc goes back",
    "line": "Type, then press Enter · Esc goes back",
    "secret": "Type it unseen, then press Enter · Esc goes back",
    "more": "Any key goes on · Esc goes back",
}
_ARROWS = {"up": -1, "left": -1, "down": 1, "right": 1}


def run(script: Script[T]) -> T | None:
    """What the script returns; None if the person leaves first."""
    try:
        first = next(script)
    except StopIteration as end:
        result: T = end.value
        return result
    return _Booth(script, first).app.run(set_exception_handler=False)


class _Booth(Generic[T]):
    def __init__(self, script: Script[T], first: Question) -> None:
        self._script = script
        self._question = first
        self._picked = first.suggested
        self._line = TextArea(
            height=1,
            multiline=False,
            wrap_lines=False,
            prompt=lambda: [("class:prompt", f" {self._question.prompt} ")],
            password=Condition(lambda: self._question.kind == "secret"),
        )
        keys = FormattedTextControl(lambda: f" {_KEYS[self._question.kind]} · Ctrl-C exits")
        body = Window(FormattedTextControl(self._body), dont_extend_height=True)
        rows = HSplit(
            [body, self._line, Window(char=" "), Window(keys, height=1, style="class:keys")]
        )
        self.app: Application[T | None] = whole_screen(
            Layout(rows, self._line), self._bindings(), mouse=True
        )

    def _bindings(self) -> KeyBindings:
        keys = KeyBindings()
        single = Condition(lambda: self._question.kind not in ("line", "secret"))

        def bind(key: str, to: Callable[[], object], when: FilterOrBool = True) -> None:
            keys.add(key, filter=when)(lambda _event: to() and None)

        for key in ("c-c", "f1"):
            bind(key, self._leave)
        bind("c-d", self._leave, Condition(lambda: not self._line.text))
        bind("escape", partial(self._answer, None))
        bind("enter", self._enter)
        for key, step in _ARROWS.items():
            bind(key, partial(self._point, step), single)
        for key in ("<any>", "<bracketed-paste>"):
            keys.add(key, filter=single)(lambda event: self._press(event.data))
        return keys

    def _body(self) -> StyleAndTextTuples:
        rows, columns = self.app.output.get_size()
        picked = self._picked if self._question.kind == "item" else ""
        canvas = draw(self._question, picked, max(40, columns), max(12, rows - 2))
        lines = paint(canvas, max(40, columns), self._click)
        return joined(lines)

    def _click(self, key: str) -> None:
        if self._question.kind == "item":
            self._press(key)

    def _press(self, key: str) -> None:
        kind, key = self._question.kind, key.lower()
        if key == "_":
            self._answer(None)
        elif len(key) == 1 and key.isprintable() and (kind != "yes or no" or key in "yn"):
            self._answer(key)

    def _enter(self) -> None:
        self._answer(self._picked if self._question.kind == "item" else self._line.text)

    def _point(self, step: int) -> None:
        keys = [item.key for item in self._question.page.items]
        if self._question.kind == "item" and self._picked in keys:
            self._picked = keys[(keys.index(self._picked) + step) % len(keys)]

    def _answer(self, answer: str | None) -> None:
        """None goes back. The line keeps no history, since it takes secrets."""
        if self.app.is_done:
            return
        self._line.buffer.reset()
        try:
            script = self._script
            self._question = script.throw(Back()) if answer is None else script.send(answer)
        except StopIteration as end:
            self.app.exit(result=end.value)
        except Exception as error:
            self.app.exit(exception=error)
        else:
            self._picked = self._question.suggested

    def _leave(self) -> None:
        if not self.app.is_done:
            self.app.exit()
