"""A lesson in real browsers, from the dropped file to the exported report."""

import csv

from playwright.sync_api import expect

from tests.games.aclusl.web.test_pack_maker import SEND, press
from tests.support.browsing import (
    PHONE,
    assert_accessible,
    connected,
    follow,
    layout_faults,
    out_of_view,
)

PROJECTOR, KEYBOARD_UP = {"width": 1920, "height": 1080}, {"width": 360, "height": 290}
FILE = "Word;Meaning\nnecessary;Needed, and not to be done without\nrhythm;The beat of a song\n"


def answer(phone, text):
    phone.get_by_role("textbox", name="Your answer").fill(text)
    phone.keyboard.press("Enter")


def test_a_lesson_from_the_dropped_file_to_the_exported_report(server, open_page):
    host = open_page(server.host_link, PROJECTOR)
    host.goto(f"{server.url}/packs")
    host.evaluate(SEND, ["main", "drop", FILE])
    expect(host.locator("#read-verdict")).to_have_text("dropped: 2 puzzles")
    press(host, "Play")
    follow(host, "Together")
    host.locator("[name=option-shuffle][value=false]").check()
    press(host, "Play")
    code = connected(host).inner_text("#lobby .code")

    ann, bo = (open_page(f"{server.url}/join/{code}", PHONE) for _ in range(2))
    for phone, name in ((ann, "Ann"), (bo, "Rude")):
        phone.get_by_label("Your name").fill(name)
        press(phone, "Take a seat")
        connected(phone)
    expect(host.locator(".names li")).to_have_text(["Ann", "Rude"])
    assert_accessible(host)
    host.click("#open-seats")
    host.locator("#member-1 summary").click()
    host.get_by_label("New name for Rude").fill("=Bo")
    host.keyboard.press("Enter")
    expect(bo.locator("#arrived")).to_contain_text("=Bo")
    host.keyboard.press("Escape")
    press(host, "Start")

    ann.set_viewport_size(KEYBOARD_UP)
    answer(ann, "necesary")
    expect(ann.get_by_role("log").last).to_contain_text("Very close")
    expect(host.locator("#count")).to_contain_text("1 of 2")
    press(bo, "Pass")
    expect(ann.locator(".letters")).to_be_visible()
    expect(ann.locator("#answer")).to_be_focused()
    assert out_of_view(ann, ".latest, .letters, #answer, #send") == []
    for page in (host, ann):
        assert_accessible(page)
    answer(ann, "Necessary!")
    answer(bo, "needed")
    expect(host.locator("#wall")).to_contain_text("For 2 points")
    press(host, "Next clue")
    press(host, "Reveal")
    press(host, "2 wrong answers")
    press(host, "Accept : needed")
    expect(bo.locator("#gain")).to_have_text("+3 points")
    host.keyboard.press("Escape")
    assert_accessible(bo)
    host.keyboard.press("PageDown")

    expect(ann.locator("#wall")).to_contain_text("The beat")
    answer(ann, "rhythm")
    bo.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    press(host, "The podium")
    expect(host.locator(".podium bdi")).to_have_text(["Ann"])
    assert_accessible(host)
    follow(host, "The report")
    expect(host.locator(".chart li").first).to_contain_text("rhythm")
    assert_accessible(host)
    host.set_viewport_size(PHONE)
    assert layout_faults(host) == []
    with host.expect_download() as saved:
        host.get_by_role("link", name="CSV by pupil").click()
    rows = list(csv.reader(saved.value.path().read_text("utf-8-sig").splitlines()))
    assert [(row[0], row[3]) for row in rows[1:]] == [("'=Bo", "3"), ("Ann", "7")]

    follow(host, "The podium")
    follow(host, "Next game")
    assert_accessible(host)
    follow(host, "Kalendar Kruze")
    press(host, "Play")
    expect(ann.locator("#lobby-status")).to_contain_text("Ann and =Bo are here")
