"""A user's own bot: a Python file with `choose(view, choices)`, which returns a line."""

import random
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, Self

from parlour.engine.bots import RefusedBot
from parlour.engine.dice import Stream
from parlour.engine.errors import InvalidOption, ParlourError
from parlour.engine.game import AnyBot
from parlour.engine.match import AnyMatch
from parlour.engine.text import quoted

MOST_ASIDES = 1_000
"""In a row. A bot that only ever takes hints would never finish."""


class BotFault(ParlourError):
    code = "bot_fault"


def check_bot_file(path: str) -> str:
    if not Path(path).is_file():
        raise InvalidOption(f"--bot is best, random or a file. There is no {quoted(path, 200)}.")
    _load(path)
    return path


class FileBot(AnyBot):
    """The first seat of one game. Inside its `with`, a refusal of its line is blamed on it."""

    def __init__(self, path: str, match: AnyMatch, seed: str) -> None:
        self._path = path
        self._match = match
        self._seed = seed
        self._move, self._asked = -1, 0

    def __enter__(self) -> Self:
        _load(self._path)
        random.seed(self._seed)  # So that a bot which tosses coins plays a seed the same way again.
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> None:
        if isinstance(error, RefusedBot) and error.seat == 0:
            raise self._fault(f"played {quoted(error.line, 60)}", error.reason) from None

    def choose(self, view: Any, dice: Stream) -> str:
        self._asked = self._asked + 1 if self._match.move == self._move else 1
        self._move = self._match.move
        if self._asked > MOST_ASIDES:
            raise self._fault(f"gave {MOST_ASIDES:,} lines", "None of them was a move.")
        choices = self._match.choices(0)
        try:
            with redirect_stdout(sys.stderr):  # Standard output is for the figures.
                line = _load(self._path)(view, choices)
        except (Exception, SystemExit) as error:
            raise self._fault("raised an error", _told(error, self._path)) from None
        if not isinstance(line, str):
            advice = f"It must return a line, such as {quoted(choices[0].example, 60)}."
            raise self._fault(f"returned {quoted(repr(line), 60)[1:-1]}", advice)
        return line

    def _fault(self, deed: str, reason: str) -> BotFault:
        where = f"at move {self._move + 1} of the game with the seed {self._seed}"
        return BotFault(f"Your bot {deed} {where}. {reason}")


@cache
def _load(path: str) -> Callable[..., object]:
    """Once in each process. Like a script, the file may import those beside it."""
    sys.path.append(str(Path(path).resolve().parent))
    module = sys.modules["parlour_bot"] = ModuleType("parlour_bot")
    module.__file__ = path
    try:
        with redirect_stdout(sys.stderr):
            exec(compile(Path(path).read_bytes(), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        raise BotFault(f"Your bot could not be loaded. {_told(error, path)}") from None
    choose: Callable[..., object] | None = getattr(module, "choose", None)
    if not callable(choose):
        raise BotFault(f"{quoted(path, 200)} has no function choose(view, choices). Add one.")
    return choose


def _told(error: BaseException, path: str) -> str:
    own = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == path]
    where = f", on line {own[-1].lineno} of {path}" if own else ""
    return f"{type(error).__name__}: {error}{where}."
