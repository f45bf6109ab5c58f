"""A script that is run apart, because what it reads may exhaust it."""

import subprocess
import sys
import threading
from collections.abc import Callable, Generator
from contextlib import suppress

from msgspec import Struct

Lines = Generator[bytes, None, None]


class Child(Struct, frozen=True):
    script: str
    arguments: tuple[str, ...]
    seconds: float
    memory: int
    """In bytes. A process has to hold itself to this."""

    def lines(self, data: bytes) -> Lines:
        """Each whole line that it prints, given `data` to read. Closing the generator ends it."""
        return _start(self, data)


class Failed(Exception):
    def __init__(self, status: int, is_late: bool) -> None:
        self.status, self.is_late = status, is_late


def start_with(start: Callable[[Child, bytes], Lines]) -> None:
    """For a runtime that has no processes."""
    global _start
    _start = start


def _in_a_process(child: Child, data: bytes) -> Lines:
    command, pipe = [sys.executable, "-P", child.script, *child.arguments], subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL) as process:
        assert process.stdin is not None
        assert process.stdout is not None
        is_late = threading.Event()

        def give_up() -> None:
            is_late.set()
            process.kill()

        timer = threading.Timer(child.seconds, give_up)
        timer.start()
        try:
            with suppress(OSError), process.stdin:
                process.stdin.write(data)
            yield from (line for line in process.stdout if line.endswith(b"\n"))
            if status := process.wait():
                raise Failed(status, is_late.is_set())
        finally:
            timer.cancel()
            process.kill()


_start: Callable[[Child, bytes], Lines] = _in_a_process
