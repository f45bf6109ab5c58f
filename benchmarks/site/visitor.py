"""Somebody with a Chromium of their own, whose profile is on disk from one visit to the next."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Frame, Page, Playwright

from parlour import registry
from parlour.engine.bots import Bots
from parlour.engine.match import Match
from parlour.engine.options import read_options
from tools import chromium

FLAGS = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.*", "--no-proxy-server"
SEED = "caller"
"""Diamond Thief needs NumPy to deal about half of all seeds, and this is one of them."""
OPTIONS = {"aclusl": {"pack": "movies", "puzzles": "5", "scoring": "points"}}


@contextmanager
def visit(playwright: Playwright, profile: Path) -> Iterator[Page]:
    program = chromium.find(playwright)
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=program, args=FLAGS
    ) as browser:
        browser.set_default_timeout(120_000)
        yield browser.new_page()


def live_shelf(page: Page, url: str) -> Frame:
    page.goto(url)
    page.frame_locator("iframe.shown").locator(".shelf").wait_for()
    return next(frame for frame in page.frames if "/app/" in frame.url)


def form_of(game: str) -> dict[str, str]:
    options = {f"option-{name}": value for name, value in OPTIONS.get(game, {}).items()}
    return {"seed": SEED, "clocks": "false", **options}


def lines_of(game: str, most: int) -> list[tuple[int, str]]:
    """The opening of a game for one, as a bot plays it, with the number of each line's move."""
    rules = registry.load(game)
    options = read_options(rules.about.options, OPTIONS.get(game, {}))
    match, opening = Match.deal(rules, options, ["Player"], SEED)
    bots, lines = Bots({0: rules.bot(2)}), list[tuple[int, str]]()
    bots.tell(opening.events)
    while match.to_act() is not None and len(lines) <= most:
        move, played = match.move, bots.play(match, 0)
        bots.tell(played.events)
        lines.append((move, match.format(played.action)))
    return lines[:-1]
