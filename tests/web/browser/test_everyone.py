"""Large text, a phone held sideways, both colour schemes, and a slow connection."""

import pytest

from parlour import registry
from tests.support.browsing import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    assert_accessible,
    connected,
    layout_faults,
    set_text_size,
)
from tests.support.touring import Tour

SHAPES = {
    "phone at 200%": (PHONE, 200),
    "desktop at 200%": (DESKTOP, 200),
    "sideways": (SIDEWAYS, 100),
}


@pytest.mark.parametrize("part", ["shell", "diamond", "detective", "aclusl", "inspector"])
def test_every_screen_works_with_large_text_and_sideways(open_page, server, part):
    page = open_page(server.host_link, reduced_motion="reduce")
    faults = {}
    for screen in getattr(Tour(page, server), part)():
        for shape, (size, percent) in SHAPES.items():
            page.set_viewport_size(size)
            set_text_size(page, percent)
            if found := layout_faults(page):
                faults[screen, shape] = found
    assert faults == {}


def test_the_checks_notice_faults(open_page, server):
    page = open_page(f"{server.url}/join", PHONE)
    add_rules = """(rules) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(rules);
      document.adoptedStyleSheets = [sheet];
    }"""
    for fault, rules in [
        ("cut off", "h1 { height: 0.5em; overflow: hidden }"),
        ("overlapping", "h1 { margin-bottom: -1.3em }"),
        ("out of reach", "input { pointer-events: none }"),
        ("the page scrolls sideways", ".card { min-width: 30rem }"),
    ]:
        page.evaluate(add_rules, rules)
        assert fault in {found.split(":")[0] for found in layout_faults(page)}
    page.evaluate(add_rules, "h1 { color: #333 }")
    with pytest.raises(AssertionError, match="in the dark scheme"):
        assert_accessible(page)


@pytest.mark.parametrize("game", list(registry.shelf()))
def test_a_first_load_is_light(open_page, server, game):
    """Run with -s to see the figures."""
    host = open_page(f"{server.url}/new/{game}?seed=light")
    host.get_by_role("button", name="Play", exact=True).click()
    table = connected(host).url
    page = open_page("about:blank", storage_state=host.context.storage_state())
    requests, frames = [], []
    page.on("request", lambda request: requests.append(request))
    page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    page.goto(table, wait_until="networkidle")
    connected(page)

    sent = {request: request.sizes() for request in requests}
    weights = {
        r: size["responseHeadersSize"] + size["responseBodySize"] for r, size in sent.items()
    }
    scripts = sum(weight for request, weight in weights.items() if ".js" in request.url)
    # A socket's frames are not compressed.
    total = sum(weights.values()) + sum(len(frame.encode()) for frame in frames)
    print(f"\n{game}: {total:,} bytes in {len(requests)} requests, {scripts:,} of them scripts")
    assert [request.url for request in requests if request.response().status >= 400] == []
    assert 0 < scripts < 30_000
    assert total < 150_000
