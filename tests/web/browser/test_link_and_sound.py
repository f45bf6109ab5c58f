import pytest
from playwright.sync_api import expect

from tests.support.browsing import PHONE, connected
from tests.support.touring import Tour

SAFARI = "Mozilla/5.0 ({}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/16.0 Safari/605.1.15"

KEEP_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};"""
# As on a phone, audio waits for a touch.
HOLD_AUDIO = """
window.AudioContext = class extends AudioContext { get state() { return "suspended"; } };"""


def test_no_socket_is_opened_until_the_server_is_well_again(server, open_page):
    page = open_page(server.host_link)
    page.expected += ["ERR_FAILED", "503"]
    page.add_init_script(KEEP_SOCKETS)
    Tour(page, server).deal("diamond")
    answers = [lambda route: route.abort(), lambda route: route.fulfill(status=503)]
    page.route("**/health", lambda route: answers.pop(0)(route), times=len(answers))
    page.evaluate("sockets[0].close()")
    expect(page.locator("#connection")).to_contain_text("Reconnecting")
    connected(page)
    assert (answers, page.evaluate("sockets.length")) == ([], 2)


@pytest.mark.parametrize(
    ("device", "has_touch"), [("iPhone", True), ("Macintosh", True), ("Macintosh", False)]
)
def test_an_iphone_or_ipad_is_told_of_silent_mode(server, open_page, device, has_touch):
    page = open_page(server.host_link, PHONE, user_agent=SAFARI.format(device), has_touch=has_touch)
    page.add_init_script(HOLD_AUDIO)
    Tour(page, server).deal("diamond")
    page.click("#sound-on")
    assert ("silent mode" in page.inner_text("#voice")) == has_touch
    page.click("[data-open=volumes]")
    assert ("silent mode" in page.inner_text("#volume-form")) == has_touch
