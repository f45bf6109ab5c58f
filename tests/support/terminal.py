"""`parlour` on a pseudo-terminal, read as a person would see it."""

import os
import re
import time

import pexpect
import pyte

from parlour.terminal.full_screen.attention import RUN_SECONDS
from tests.support import forking
from tests.support.serving import PARLOUR, PATIENCE

UP, DOWN, RIGHT, LEFT, ENTER, ESCAPE = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\r", "\x1b"


def _spawn(arguments, **options):
    return pexpect.spawn(PARLOUR[0], [*PARLOUR[1:], *arguments], **options)


def _kind(character):
    return "word" if character.isalnum() else character.replace(" ", ENTER)


class Terminal:
    def __init__(self, *arguments, size=(24, 80), **environment):
        self.screen = pyte.Screen(*reversed(size))
        self.written = ""
        self._last, self._seen_at = "", 0
        self._stream = pyte.Stream(self.screen)
        self.process = (forking.Spawn if forking.is_on else _spawn)(
            arguments,
            env=os.environ | {"TERM": "xterm-256color", "PROMPT_TOOLKIT_NO_CPR": "1"} | environment,
            dimensions=size,
            encoding="utf-8",
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)
        assert "Traceback" not in self.written

    @property
    def text(self):
        """The screen's words, with line breaks as spaces."""
        return " ".join(" ".join(self.screen.display).split())

    def wait_for(self, text, gone=False):
        give_up = time.monotonic() + PATIENCE
        while (text in self.text) == gone:
            self._read()
            assert time.monotonic() < give_up, "\n".join(self.screen.display)
        self._seen_at = time.monotonic()
        self._read()

    def send(self, keys, then):
        """As a person who has read the screen, and so does not run on from the last key."""
        if _kind(keys[0]) == _kind(self._last):
            time.sleep(max(0, self._seen_at + RUN_SECONDS - time.monotonic()))
        self.process.send(keys)
        self._last = keys[keys.rfind(ESCAPE) if re.search(r"\x1b[\[O]?[\d;<]*.?$", keys) else -1]
        self.wait_for(then)

    def click(self, column, row, then):
        self.send(f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;{column + 1};{row + 1}m", then)

    def exit_status(self):
        self.process.expect(pexpect.EOF, timeout=PATIENCE)
        return self.process.wait()

    def _read(self):
        try:
            data = self.process.read_nonblocking(65536, 0.05)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return
        self.written += data
        self._stream.feed(data)
