"""These tests run only when this folder is named, as `./check --browsers` does."""

from pathlib import Path

import pytest
from jinja2 import FunctionLoader
from starlette.responses import Response
from starlette.routing import Route

from parlour.web.render.templates import TEMPLATES
from parlour.web.routes import home
from tests.other_browsers.player import Player
from tests.support.pace import KEEP_PACE
from tests.support.serving import required
from tools import browsers, webdriver

WATCH = Path(__file__).with_name("watch.js")
USED = pytest.StashKey()


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def other_browser(request):
    if request.param == "firefox":
        starting = webdriver.firefox(required(browsers.find_firefox(), browsers.NO_FIREFOX))
    else:
        starting = webdriver.webkit(required(browsers.find_webkit(), browsers.NO_WEBKIT))
    with starting as browser:
        browser.resize(1366, 657)
        request.config.stash.setdefault(USED, []).append(browser.name)
        yield browser


def pytest_terminal_summary(terminalreporter, config):
    terminalreporter.write_line(f"Played in: {', '.join(config.stash.get(USED, ['no browser']))}")


@pytest.fixture
def watched(monkeypatch):
    """WebDriver can neither add a script to each page nor report errors, so the server adds it."""
    script, loader = WATCH.read_text("utf-8") + KEEP_PACE.read_text("utf-8"), TEMPLATES.loader

    def source(name):
        text = loader.load_func(name)
        return text and text.replace("<head>", '<head><script src="/watch.js"></script>')

    route = Route("/watch.js", lambda _request: Response(script, media_type="text/javascript"))
    monkeypatch.setattr(home, "ROUTES", [*home.ROUTES, route])
    monkeypatch.setattr(TEMPLATES, "cache", {})
    monkeypatch.setattr(TEMPLATES, "loader", FunctionLoader(source))


@pytest.fixture
def player(other_browser, watched, server, tmp_path):
    """The host, at a browser. The last screen is kept as a picture, in the test's folder."""
    player = Player(other_browser, server)
    yield player
    (tmp_path / "last.png").write_bytes(other_browser.screenshot())
    faults = player.take_faults()
    other_browser.go("about:blank")
    assert faults == ""
