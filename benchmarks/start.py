"""How long a person waits for the help, a game's first prompt and the first page."""

import os
import pty
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from parlour import registry

ROUNDS, QUICK_ROUNDS = 15, 3

Screen = Iterator[str]
"""All that a command has shown, each time that it shows more."""


class Start(NamedTuple):
    label: str
    arguments: list[str]
    wait: Callable[[Screen], None]
    new_database: bool = False


def report(quick: bool) -> Iterator[str]:
    starts, count = list(_starts()), QUICK_ROUNDS if quick else ROUNDS
    with TemporaryDirectory() as folder:
        # The first round compiles the modules and makes the database, as the first use would.
        _, *rounds = [[_time(start, Path(folder)) for start in starts] for _ in range(count + 1)]
    yield f"Medians of {count}, taken by turns, each in a terminal of its own:"
    for start, samples in zip(starts, zip(*rounds, strict=True), strict=True):
        wall, cpu = (median(each) * 1000 for each in zip(*samples, strict=True))
        yield f"  {start.label}: {wall:,.0f} ms, with {cpu:,.0f} ms of CPU"


def _starts() -> Iterator[Start]:
    yield Start("python -c pass", ["-c", "pass"], _until_the_end)
    yield Start("parlour --help", ["-m", "parlour", "--help"], _until_the_end)
    play = ["-m", "parlour", "play", "--plain", "--seed", "start"]
    serve = ["-m", "parlour", "serve", "--no-browser", "--no-link", "--port", "0"]
    for new, database in ((False, "an existing database"), (True, "a new database")):
        for name in registry.shelf():
            label = f"{registry.about(name).title}'s first prompt, on {database}"
            yield Start(label, [*play, name], _until_a_prompt, new)
        yield Start(f"The first page, on {database}", serve, _until_a_page, new)


def _time(start: Start, folder: Path) -> tuple[float, float]:
    """Seconds on the clock and of CPU. The command is killed as soon as it is ready."""
    environment = os.environ | {
        "PARLOUR_HOME": mkdtemp(dir=folder) if start.new_database else str(folder / "home"),
        "PARLOUR_DATABASE": "",
        "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
        "PYTHONDONTWRITEBYTECODE": "",
    }
    command, (ours, theirs) = [sys.executable, *start.arguments], pty.openpty()
    cpu, began = _childrens_cpu(), time.perf_counter()
    with subprocess.Popen(
        command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    ) as running:
        os.close(theirs)
        try:
            start.wait(_screen(ours, running))
            wall = time.perf_counter() - began
        finally:
            running.kill()
            os.close(ours)
    return wall, _childrens_cpu() - cpu


def _screen(terminal: int, running: "subprocess.Popen[bytes]") -> Screen:
    shown = ""
    try:
        while more := os.read(terminal, 65_536):
            shown += more.decode(errors="replace")
            yield shown
    except OSError:
        pass  # On Linux, this is how a terminal says that its command has ended.
    if running.wait():
        raise SystemExit(f"{running.args!r} failed:\n{shown}")


def _until_the_end(screen: Screen) -> None:
    for _ in screen:
        pass


def _until_a_prompt(screen: Screen) -> None:
    next(shown for shown in screen if shown.endswith("\n> "))


def _until_a_page(screen: Screen) -> None:
    said = next(shown for shown in screen if "Ctrl-C" in shown)
    address = said.partition("http://")[2].split()[0]
    with closing(HTTPConnection(address)) as connection:
        connection.request("GET", "/")
        page = connection.getresponse()
        if registry.about(next(iter(registry.shelf()))).title not in page.read().decode():
            raise SystemExit(f"The first page was not the shelf. Its status was {page.status}.")


def _childrens_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime
