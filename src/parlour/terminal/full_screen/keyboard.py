"""The full screen's keys: which go to the board, which to a page, and which to the typed line."""

import re
from asyncio import Queue
from collections.abc import Callable
from functools import partial
from string import ascii_lowercase

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition, FilterOrBool, has_completions
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from parlour.terminal.full_screen.display import Display
from parlour.terminal.play.dialogue import Dialogue
from parlour.terminal.screen import Draft, SingleKeys

LINE_KEY = "/"
"""Begins a typed line, in a game that takes single letters."""

_ARROWS = ("left", "right", "up", "down")
_PAGE_LINES = 8
_FUNCTION_KEYS = {"f1": "help", "f2": "rules", "f3": "credits"}


class Keyboard:
    def __init__(
        self, dialogue: Dialogue, display: Display, line: Buffer, typed: Queue[str]
    ) -> None:
        self._dialogue = dialogue
        self._display = display
        self._line = line
        self._typed = typed
        self._submit = typed.put_nowait
        self._last = ""

    def bindings(self) -> KeyBindings:
        keys = KeyBindings()
        is_empty = Condition(lambda: not self._line.text) & ~has_completions

        def bind(*sequence: str, to: Callable[[], object], when: FilterOrBool = True) -> None:
            def handler(_event: KeyPressEvent) -> None:
                to()

            keys.add(*sequence, filter=when)(handler)

        for key in (*_ARROWS, "enter"):
            bind(key, to=partial(self.press, key), when=is_empty)
        bind("escape", to=self._escape)
        bind("pageup", to=partial(self._scroll, -_PAGE_LINES))
        bind("pagedown", to=partial(self._scroll, _PAGE_LINES))
        keys.add("c-c")(lambda event: event.app.exit())
        keys.add("c-d", filter=is_empty)(lambda event: event.app.exit())
        if isinstance(self._dialogue.screen, SingleKeys):
            self._dialogue.how_to_answer = "Press Y or N."
            self._dialogue.how_to_stay = "Esc plays on."
            keys.add("<any>", filter=is_empty)(lambda event: self._character(event.data))
            bind("c-s", to=partial(self.press, "ctrl+s"))
            for number in range(1, 10):
                bind(f"f{number}", to=partial(self.press, f"f{number}"))
            for letter in ascii_lowercase:
                bind("escape", letter, to=partial(self.press, f"alt+{letter}"), when=is_empty)
        else:
            for key, word in _FUNCTION_KEYS.items():
                bind(key, to=partial(self._submit, word))
        return keys

    def press(self, key: str) -> None:
        """A key, or a click on something that stands for one."""
        dialogue, display = self._dialogue, self._display
        # Enter puts a card away, as it does a page, unless something on it has just been picked.
        is_done = key == "enter" and display.secret is not None and self._last in ("", "enter")
        self._last = key
        if display.page and key in ("up", "down"):
            self._scroll(-1 if key == "up" else 1)
        elif display.page or is_done:
            display.cover()
        elif dialogue.asking and not re.fullmatch(r"f\d|alt\+.", key):
            if key.lower() in ("y", "n", "escape"):
                self._submit("" if key == "escape" else key)
        else:
            dialogue.asking = None
            table = dialogue.client.table
            line = dialogue.screen.press(key, table.view(display.seat), table.names)
            if isinstance(line, Draft):
                self._line.reset()
                self._line.insert_text(
                    LINE_KEY * isinstance(dialogue.screen, SingleKeys) + line.text
                )
            # An arrow that is held down repeats faster than moves are saved. None may pile up.
            elif line and (key not in _ARROWS or self._typed.empty()):
                self._submit(line)

    def _character(self, character: str) -> None:
        dialogue = self._dialogue
        begins_word = not dialogue.asking and SingleKeys.of(dialogue.screen).begins_word(character)
        if character == LINE_KEY or begins_word:
            self._line.insert_text(character)
        elif len(character) == 1 and character.isprintable():
            self.press(character)

    def _escape(self) -> None:
        if self._dialogue.asking:
            self._submit("")
        elif self._line.text:
            self._line.reset()
        elif isinstance(self._dialogue.screen, SingleKeys):
            self.press("escape")
        else:
            self._display.cover()

    def _scroll(self, lines: int) -> None:
        self._display.scroll = max(0, self._display.scroll + lines)
