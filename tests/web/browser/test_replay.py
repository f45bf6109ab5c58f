import re

import pytest
from playwright.sync_api import expect

from parlour import registry
from parlour.club.history.replay import Replay
from parlour.club.people.devices import TERMINAL
from tests.support.browsing import DESKTOP, PHONE, assert_accessible
from tests.support.replays import one_of_each


@pytest.fixture
def ids(database):
    return one_of_each(database)


def shows(page, step):
    page.wait_for_selector(f"#replay-board[data-step='{step}']")


@pytest.mark.parametrize("name", list(registry.shelf()))
def test_a_replay_fits_and_only_its_own_controls_work(ids, server, open_page, name):
    page = open_page(f"{server.url}/table/{ids[name]}/replay?step=5", PHONE)
    page.keyboard.press("ArrowRight")
    shows(page, 6)
    assert_accessible(page)
    for size in (PHONE, DESKTOP):
        page.set_viewport_size(size)
        assert page.evaluate(
            "(({scrollHeight, clientHeight}) => scrollHeight <= clientHeight)"
            "(document.getElementById('replay-board'))"
        )
    assert page.locator("#replay-board > :not([inert])").count() == 0


def test_the_buttons_keys_and_slider_move_through_the_game(ids, server, open_page):
    replay = Replay(server.database, ids["diamond"], TERMINAL)
    page = open_page(f"{server.url}/table/{ids['diamond']}/replay")
    for label, step in [("Last step", replay.last), ("Back a step", replay.last - 1)]:
        page.get_by_role("button", name=label).click()
        shows(page, step)
    for key, step in [("Home", 0), ("PageDown", 10), ("ArrowLeft", 9)]:
        page.keyboard.press(key)
        shows(page, step)
    page.get_by_role("slider", name="Step").fill("3")
    frame = replay.frame(3)
    expect(page.get_by_role("status")).to_contain_text(frame.notes[1])
    expect(page.locator(".crowd:not([hidden])")).to_have_attribute(
        "data-at", str(frame.view.last.hour)
    )
    expect(page).to_have_url(re.compile(r"/replay\?step=3$"))

    for _ in range(3):
        page.get_by_role("button", name="Speed").click()
    page.get_by_role("button", name="Play", exact=True).click()
    shows(page, replay.last)
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_a_step_that_does_not_arrive_is_said_and_the_next_try_works(ids, server, open_page):
    page = open_page("about:blank")
    page.expected.append("ERR_FAILED")
    # A route that is added to a loaded page can miss the very next request.
    page.route("**/replay/1", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/table/{ids['detective']}/replay")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".toast")).to_contain_text("did not answer")
    expect(page.get_by_role("slider", name="Step")).to_have_value("0")
    page.keyboard.press("ArrowRight")
    shows(page, 1)
