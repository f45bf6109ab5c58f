"""The server's log: plain lines on standard error, of only what needs the host's attention.

No request is logged, since a table's link or code lets anybody watch it. Nor is the text of an
unforeseen error, which may quote a card, a seed or a PIN; PARLOUR_DEBUG brings that back.
"""

import logging
import os
import time
import traceback

from parlour.engine.errors import ParlourError

REPEAT_SECONDS = 60


def start() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet())
    handler.addFilter(Unrepeated())
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("parlour").setLevel(logging.INFO)
    logging.raiseExceptions = False  # The log may be on the very disk that is full.


class Discreet(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        lines = [f"{when} {record.levelname.lower()} [{record.process}] {_message(record)}"]
        if error := _error_in(record):
            frames = "".join(traceback.format_tb(error.__traceback__)).splitlines()
            lines += ["Traceback (most recent call last):", *frames, _told(error)]
        return "\n".join("".join(c if c.isprintable() else "?" for c in line) for line in lines)


class Unrepeated(logging.Filter):
    """One outage holds up every table at once, and that is worth one line a minute."""

    def __init__(self) -> None:
        super().__init__()
        self._recent: dict[str, float] = {}

    def filter(self, record: logging.LogRecord) -> bool:
        now, error = time.monotonic(), _error_in(record)
        recent = {line: at for line, at in self._recent.items() if now - at < REPEAT_SECONDS}
        line = f"{_message(record)} {type(error)}"
        if line in recent:
            return False
        # After good news, the same trouble is news again.
        self._recent = {} if record.levelno == logging.INFO else recent | {line: now}
        return True


def _message(record: logging.LogRecord) -> str:
    text = str(record.msg)
    if record.name == "asyncio":  # It goes on to quote the task, with its error and arguments.
        return text.partition("\n")[0].partition("(")[0]
    if isinstance(record.args, tuple) and record.args:
        text %= tuple(_told(each) if isinstance(each, Exception) else each for each in record.args)
    return text.strip()


def _error_in(record: logging.LogRecord) -> BaseException | None:
    return record.exc_info[1] if record.exc_info else None


def _told(error: BaseException) -> str:
    if os.environ.get("PARLOUR_DEBUG"):
        return f"{type(error).__name__}: {error}"
    is_foreseen = isinstance(error, ParlourError) and error.code in ("store", "newer_data")
    return str(error) if is_foreseen else type(error).__name__
