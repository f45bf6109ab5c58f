"""The static site: what it fetches, how soon it starts, its moves, and that it plays alike."""

import json
import shutil
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from urllib.parse import urlencode

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.site import alike
from benchmarks.site.visitor import form_of, lines_of, live_shelf, visit
from benchmarks.spread import spread
from parlour import registry
from parlour.web.site.build.building import build
from parlour.web.site.build.fetching import fetch_all
from parlour.web.site.build.pins import PINS
from parlour.web.site.build.runtime import cache_folder
from tools.file_host import FileHost, hosting

HURRY, TIMED_MOVES = (
    Path(__file__).with_name(name).read_text("utf-8") for name in ("hurry.js", "timed_moves.js")
)
BARE = {
    "index.html": """<script>new Worker("start.js", { type: "module" }).onmessage =
        () => { window.doneAt = performance.now() }</script>""",
    "start.js": """import { loadPyodide } from "./pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"))""",
}
MOVES = 60


def report(quick: bool) -> Iterator[str]:
    runs = 1 if quick else 5
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        scratch = Path(name)
        build(scratch / "site", lambda _words: None)
        _lay_out_bare_pyodide(scratch / "bare")
        with hosting(scratch / "site") as host, hosting(scratch / "bare") as bare:
            for game in registry.shelf():
                yield from _visits(playwright, host, bare, scratch / "profile", game, runs)
            with visit(playwright, scratch / "profile") as page:
                yield from _moves(page, host, scratch / "server.db", runs)
                yield alike.report(page, 2 if quick else 40)


def _lay_out_bare_pyodide(folder: Path) -> None:
    fetch_all(cache_folder() / "downloads", lambda _words: None)
    with tarfile.open(cache_folder() / "downloads" / PINS.pyodide.file) as archive:
        archive.extractall(folder.parent, filter="data")
    (folder.parent / "package").rename(folder)
    for name, text in BARE.items():
        (folder / name).write_text(text)


def _seconds_to_a_move(page: Page, host: FileHost, game: str) -> float:
    """From a link to the game's form, by way of its Play button."""
    page.add_init_script(f"const LINE = {json.dumps(lines_of(game, 1)[0][1])};\n{HURRY}")
    return _seconds(page, f"{host.url}#/new/{game}?{urlencode(form_of(game))}")


def _seconds(page: Page, url: str) -> float:
    page.goto(url)
    return float(page.wait_for_function("() => window.doneAt", polling=100).json_value()) / 1000


def _visits(
    playwright: Playwright, host: FileHost, bare: FileHost, profile: Path, game: str, runs: int
) -> Iterator[str]:
    """Each pair of visits has a new profile, since later ones gain from the browser's caches."""
    pairs = []
    for _ in range(runs):
        shutil.rmtree(profile, ignore_errors=True)
        for _ in range(2):
            with visit(playwright, profile) as page:
                bare_seconds = _seconds(page, bare.url)
        shutil.rmtree(profile)
        host.sent.clear()
        with visit(playwright, profile) as page:
            _seconds_to_a_move(page, host, game)
            first = host.bytes_sent
            live_shelf(page, f"{host.url}#/").get_by_text("Every game is ready").wait_for()
            whole = host.bytes_sent
        with visit(playwright, profile) as page:
            pairs.append((_seconds_to_a_move(page, host, game), bare_seconds))
    ours, theirs = zip(*pairs, strict=True)
    yield f"{game}: {first / 1e6:.2f} MB before the first move, and {whole / 1e6:.2f} MB in all"
    yield (
        f"{game}: a second visit reaches its first move in {spread(ours, '.2f')} s, "
        f"and bare Pyodide starts in {spread(theirs, '.2f')} s: "
        f"{spread((a / b for a, b in pairs), '.2f')} times"
    )


def _moves(page: Page, host: FileHost, database: Path, runs: int) -> Iterator[str]:
    """From sending a line to having its answer, in one browser. A run gives its median move."""
    command = [sys.executable, "-m", "parlour", "serve", "--no-browser", "--no-link", "--port=0"]
    command.append(f"--database=sqlite:///{database}")
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = next(line.strip() for line in server.stdout if "http://" in line)
            served = page.context.new_page()
            served.goto(url)
            sides = live_shelf(page, host.url), served.main_frame
            for game in registry.shelf():
                job = {"game": game, "form": form_of(game), "lines": lines_of(game, MOVES)}
                pairs = [
                    [median(s.evaluate(TIMED_MOVES, job | {"root": s.url[:-1]})) for s in sides]
                    for _ in range(runs)
                ]
                ours, theirs = zip(*pairs, strict=True)
                yield (
                    f"{game}: a move takes {spread(ours, '.1f')} ms, and on the server "
                    f"{spread(theirs, '.1f')} ms: {spread((a / b for a, b in pairs), '.2f')} times"
                )
        finally:
            server.terminate()
