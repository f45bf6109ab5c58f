"""In place of a child process: another worker, which can run out of memory or be ended alone."""

import io
import json
import runpy
import sys
from collections.abc import Callable, Generator
from typing import Any

import msgspec

from parlour.club.children import Child, Failed
from parlour.web.site.adapter.browser import Browser
from parlour.web.site.adapter.parts import Unfetched

UNFETCHED = 69
"""The status of a child whose packages could not be fetched."""
ABORTED = 134


def lines_from(browser: Browser, child: Child, data: bytes) -> Generator[bytes, None, None]:
    ended = json.loads(browser.spawn(msgspec.json.encode(child).decode(), data))
    yield from ended["output"].encode().split(b"\n")[:-1]
    if ended["status"] == UNFETCHED:
        raise Unfetched(child.script)
    if ended["status"]:
        raise Failed(ended["status"], ended["isLate"])


def run(command: str, data: bytes, write: Callable[[str], object]) -> int:
    """Be the child, and give its status."""
    child = msgspec.json.decode(command, type=Child)
    sys.argv = [child.script, *child.arguments]
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(data)), _Output(write)
    try:
        runpy.run_path(child.script, run_name="__main__")
    except Unfetched:
        return UNFETCHED
    except BaseException as error:
        # With 32 bits, Rust gives up on a huge array before it asks for the memory.
        return ABORTED if "capacity overflow" in str(error) else 1
    return 0


class _Output(io.StringIO):
    def __init__(self, write: Callable[[str], Any]) -> None:
        self._write = write

    def write(self, text: str) -> int:
        self._write(text)
        return len(text)

    def flush(self) -> None:
        pass
