"""The full screen's keys: which go to the board, which to a page, and which to the typed line."""

import re
from asyncio import Queue, TimerHandle, get_running_loop
from collections.abc import Callable
from functools import partial
from string import ascii_lowercase
from typing import NamedTuple

from prompt_toolkit.application import get_app
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.filters import Condition, FilterOrBool, has_completions
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent

from parlour.terminal.full_screen.attention import ARROWS, CLICK, TYPING, Attention
from parlour.terminal.full_screen.display import Display
from parlour.terminal.layouts import LATIN, as_latin
from parlour.terminal.play.dialogue import Dialogue
from parlour.terminal.screen import Draft, SingleKeys

LINE_KEY = "/"
"""Begins a typed line, in a game that takes single letters."""

WORD_SECONDS = 0.35
"""How long a letter that may be a key waits to see whether it begins a word."""

_PAGE_LINES = 8
_FUNCTION_KEYS = {"f1": "help", "f2": "rules", "f3": "credits"}


class Input(NamedTuple):
    """A line that waits to be played, and the scene that it was meant for."""

    line: str
    scene: object
    is_typed: bool = False


class Keyboard:
    def __init__(
        self, dialogue: Dialogue, display: Display, line: Buffer, attention: Attention
    ) -> None:
        self._dialogue = dialogue
        self._display = display
        self._line = line
        self._attention = attention
        self._last = ""
        self._letter: tuple[str, TimerHandle] | None = None
        self._letters_scene: object = None
        self.inputs: Queue[Input] = Queue()
        self.has_ignored = False
        """The latest input was not played, and the player is to be told."""
        line.on_text_changed += self._note_typing

    def bindings(self) -> KeyBindings:
        keys = KeyBindings()
        is_empty = Condition(lambda: not self._line.text) & ~has_completions

        def bind(*sequence: str, to: Callable[[], object], when: FilterOrBool = True) -> None:
            def handler(_event: KeyPressEvent) -> None:
                to()

            keys.add(*sequence, filter=when)(handler)

        for key in (*ARROWS, "enter"):
            bind(key, to=partial(self.press, key), when=is_empty)
        bind("escape", to=self._escape)
        bind("pageup", to=partial(self._scroll, -_PAGE_LINES))
        bind("pagedown", to=partial(self._scroll, _PAGE_LINES))
        keys.add("c-c")(lambda event: event.app.exit())
        keys.add("c-d", filter=is_empty)(lambda event: event.app.exit())
        if isinstance(self._dialogue.screen, SingleKeys):
            self._dialogue.how_to_answer = "Press Y or N."
            self._dialogue.how_to_stay = "Esc plays on."
            keys.add("<any>", filter=is_empty)(lambda event: self.character(event.data))
            bind("c-s", to=partial(self.press, "ctrl+s"))
            for number in range(1, 10):
                bind(f"f{number}", to=partial(self.press, f"f{number}"))
            for letter in (*ascii_lowercase, *LATIN):
                alt = f"alt+{as_latin(letter)}"
                bind("escape", letter, to=partial(self.press, alt), when=is_empty)
        else:
            for key in _FUNCTION_KEYS:
                bind(key, to=partial(self._function_key, key))
        return keys

    def press(self, key: str) -> None:
        self._play_letter()
        if self._admits(key):
            self._act(key, self._attention.seen)

    def click(self, key: str) -> None:
        """A click on something that stands for a key."""
        self._play_letter()
        if self._admits(key, CLICK):
            self._act(key, self._attention.seen)

    def accept(self, buffer: Buffer) -> bool:
        """Enter, after a typed line. True if the line is to stay where it is."""
        is_meant = self._admits("enter", TYPING)
        self._attention.end_line()
        if is_meant:
            line = buffer.text.removeprefix(LINE_KEY)
            self.inputs.put_nowait(Input(line, self._attention.seen, is_typed=True))
        keeps_history = SingleKeys.of(self._dialogue.screen).keeps_history(self._view())
        if self._dialogue.client.keeps_secrets or (is_meant and not keeps_history):
            buffer.text = ""  # An empty line is kept out of the history, where anyone could look.
        return not is_meant

    def is_meant(self, waiting: Input) -> bool:
        """Whether an input's scene still stands. If not, a typed line is given back."""
        if self._attention.is_current(waiting.scene):
            return True
        self.has_ignored = True
        if waiting.is_typed and not (self._line.text or self._dialogue.client.keeps_secrets):
            self._draft(waiting.line)
        return False

    def _admits(self, key: str, kind: str | None = None) -> bool:
        self.has_ignored = not self._attention.admits(key, kind)
        return not self.has_ignored

    def _act(self, key: str, scene: object) -> None:
        dialogue, display = self._dialogue, self._display
        # Enter puts a card away, as it does a page, unless something on it has just been picked.
        is_done = key == "enter" and display.secret is not None and self._last in ("", "enter")
        self._last = key
        if display.page and key in ("up", "down"):
            self._scroll(-1 if key == "up" else 1)
        elif display.page or is_done:
            display.cover()
            self._attention.spend()
        elif dialogue.asking and not re.fullmatch(r"f\d|alt\+.", key):
            if key.lower() in ("y", "n", "escape"):
                self.inputs.put_nowait(Input("" if key == "escape" else key, scene))
        else:
            if dialogue.asking:
                dialogue.asking = None
                self._attention.drawn()
                scene = self._attention.seen
            line = dialogue.screen.press(key, self._view(), dialogue.client.table.names)
            if isinstance(line, Draft):
                self._draft(line.text)
            # An arrow that is held down repeats faster than moves are saved. None may pile up.
            elif line and (key not in ARROWS or self.inputs.empty()):
                self.inputs.put_nowait(Input(line, scene))
                if not dialogue.screen.repeats(line):
                    self._attention.spend()

    def character(self, character: str) -> None:
        if self._letter and character.isalpha():
            if character != self._letter[0]:  # Twice the same is a doubled key, and no word.
                self._draft(self._take_letter() + character)
            return
        self._play_letter()
        dialogue, keys = self._dialogue, SingleKeys.of(self._dialogue.screen)
        key = character if keys.takes_text(self._view()) else as_latin(character)
        if character == LINE_KEY or self._line.text:
            self._line.insert_text(character)
        elif len(character) == 1 and character.isprintable() and self._admits(key):
            is_open = not (dialogue.asking or self._display.page)
            if not dialogue.asking and keys.begins_word(key):
                self._line.insert_text(character)
            elif is_open and character.isalpha() and keys.is_ambiguous(self._view()):
                self._hold(character)
            else:
                self._act(key, self._attention.seen)

    def _hold(self, letter: str) -> None:
        def play() -> None:
            self._play_letter()
            get_app().invalidate()

        self._letter = letter, get_running_loop().call_later(WORD_SECONDS, play)
        self._letters_scene = self._attention.seen

    def _play_letter(self) -> None:
        """The letter that was held back was a key after all."""
        if (letter := self._take_letter()) and self._attention.is_current(self._letters_scene):
            self._act(as_latin(letter), self._letters_scene)

    def _take_letter(self) -> str:
        if self._letter is None:
            return ""
        (letter, timer), self._letter = self._letter, None
        timer.cancel()
        return letter

    def _escape(self) -> None:
        if self._dialogue.asking:
            self.press("escape")
        elif self._line.text:
            self._line.reset()
        elif isinstance(self._dialogue.screen, SingleKeys):
            self.press("escape")
        else:
            self._display.cover()

    def _function_key(self, key: str) -> None:
        if self._admits(key):
            self.inputs.put_nowait(Input(_FUNCTION_KEYS[key], self._attention.seen))

    def _draft(self, text: str) -> None:
        self._line.reset()
        self._line.insert_text(LINE_KEY * isinstance(self._dialogue.screen, SingleKeys) + text)

    def _note_typing(self, line: Buffer) -> None:
        if line.text:
            self._attention.admits(TYPING)

    def _view(self) -> object:
        return self._dialogue.client.table.view(self._display.seat)

    def _scroll(self, lines: int) -> None:
        self._display.scroll = max(0, self._display.scroll + lines)
