import re

from playwright.sync_api import expect

import parlour
from parlour.engine.game import BEST
from tests.support.browsing import (
    PHONE,
    assert_accessible,
    connected,
    set_text_size,
    settled,
)
from tests.support.hands import Finger, tab_to

SEED = "moonlight"


def solution():
    """The questions that the best bot asks on this seed, and its accusation."""
    match = parlour.new_match("diamond", seed=SEED)
    bot, actions = match.game.bot(BEST), []
    while match.outcome() is None:
        actions.append(bot.choose(match.view(), match.bot_dice()))
        match.play(actions[-1])
    assert match.outcome().winners == (0,)
    return actions[:-1], actions[-1]


def begin(open_page, server, **options):
    page = open_page(f"{server.url}/new/diamond?seed={SEED}", **options)
    page.get_by_role("button", name="Play", exact=True).click()
    return connected(page)


def test_a_case_is_solved_by_mouse(open_page, server):
    page = open_page(server.host_link)
    assert_accessible(page)
    page.get_by_role("link", name="Options for Diamond Thief").click()
    page.get_by_text("Play a particular deal").click()
    page.get_by_label("Seed").fill(SEED)
    assert_accessible(page)
    page.get_by_role("button", name="Play", exact=True).click()
    connected(page)
    assert_accessible(page)

    questions, accusation = solution()
    for question in questions:
        page.click(f"#{question.suspect}-{question.hour}")
        expect(page.locator("#speech h2")).to_have_text(
            f"{question.suspect.capitalize()}, {question.hour}:00"
        )
        speaker = page.locator(f".crowd:visible .lit .figure.own.{question.suspect}")
        expect(speaker).to_be_visible()
    page.get_by_role("button", name="Mark as lie").click()
    expect(page.locator(".square.latest .pencil.lie")).to_be_visible()
    page.get_by_role("button", name="Odds").click()
    expect(page.locator(".odds li").first).to_contain_text(f"{accusation.hour}:00")
    assert_accessible(page)

    page.get_by_role("button", name="Accuse").click()
    for thief in accusation.thieves:
        page.get_by_label(thief.capitalize(), exact=True).check()
    page.get_by_label(f"{accusation.hour}:00", exact=True).check()
    assert_accessible(page)
    page.get_by_role("button", name="Make the accusation").click()
    page.get_by_role("button", name="No, go back").click()
    expect(page.locator("#verdict")).to_have_count(0)
    page.get_by_role("button", name="Make the accusation").click()
    page.get_by_role("button", name="Yes").click()

    expect(page.locator("#verdict h2")).to_have_text("Case solved")
    expect(page.locator("#par")).to_have_text(str(len(questions)))
    expect(page.locator("#rank")).to_have_text("Chief Inspector")
    expect(page.locator(".chart circle")).to_have_count(len(questions) + 1)
    match = parlour.new_match("diamond", seed=SEED)
    ending = match.game.reveal(match.setup, match.state).ending
    expect(page.locator(".square.slipped")).to_have_count(len(ending.slips))
    expect(page.locator(".square .wrong:visible")).to_have_count(
        sum(slip.room + bool(slip.misplaced) for slip in ending.slips)
    )
    page.locator("#hour").fill("15")
    room = page.locator(".crowd:visible > div").nth(ending.walks[0][2] - 1)
    expect(room.locator(".figure.witch")).to_be_visible()
    assert_accessible(page)

    page.get_by_role("button", name="New case").click()
    expect(page.locator(".tally")).to_contain_text("0 asked")


def test_a_case_is_solved_by_keyboard_on_a_phone(open_page, server):
    page = open_page(f"{server.url}/new/diamond?seed={SEED}", PHONE, reduced_motion="reduce")
    press = page.keyboard.press

    tab_to(page, "button.large")
    press("Enter")
    connected(page)
    assert_accessible(page)
    press("ArrowRight")
    suspects = ["witch", "troll", "vampire", "mummy", "golem"]
    row, hour = 0, 13
    questions, accusation = solution()
    for question in questions:
        down, across = suspects.index(question.suspect) - row, question.hour - hour
        for key in ["ArrowDown" if down > 0 else "ArrowUp"] * abs(down):
            press(key)
        for key in ["ArrowRight" if across > 0 else "ArrowLeft"] * abs(across):
            press(key)
        row, hour = row + down, question.hour
        press("Enter")
        expect(page.locator(f"#{question.suspect}-{hour}.asked")).to_be_focused()
    press("h")
    expect(page.locator(".hint")).to_be_visible()
    assert_accessible(page)

    press("a")
    for thief in accusation.thieves:
        tab_to(page, f"[value={thief}]")
        press("Space")
    tab_to(page, "[name=hour]")
    press("Space")
    for _ in range(accusation.hour - 13):
        press("ArrowRight")
    press("Enter")
    expect(page.locator("#confirm")).to_be_visible()
    assert_accessible(page)
    tab_to(page, "[value=yes]")
    press("Enter")
    expect(page.locator("#verdict h2")).to_have_text("Case solved")
    expect(page.locator("#verdict h2")).to_be_focused()
    expect(page.locator(".chart")).to_be_visible()
    assert_accessible(page)


def test_a_second_tab_follows_and_keeps_half_typed_text(open_page, server):
    page = begin(open_page, server)
    page.click("#open-troll")
    page.keyboard.press("Tab")
    page.keyboard.type("<b>odd</b> ha")
    other = page.context.new_page()
    other.goto(page.url)
    connected(other).click("#golem-20")
    expect(page.locator("#golem-20.asked")).to_be_attached()
    expect(page.locator("#note-troll")).to_be_focused()
    page.keyboard.type("t")
    page.keyboard.press("Enter")
    expect(other.locator("#open-troll")).to_contain_text("<b>odd</b> hat")
    page.reload()
    expect(page.locator("#open-troll")).to_contain_text("<b>odd</b> hat")
    expect(page.locator(".tally")).to_contain_text("0 hints")
    page.goto(server.url)
    expect(page.locator(".bookmarks")).to_contain_text("1 move")


def test_the_same_answer_twice_is_announced_twice(open_page, server):
    page = begin(open_page, server)
    expect(page.locator("#voice [role=log]")).to_contain_text("The diamond has been stolen")
    for count in (2, 3, 4):
        page.click("#witch-14")
        expect(page.locator("#voice [role=log] p")).to_have_count(count)
    *_, second, third = page.locator("#voice [role=log] p").all_text_contents()
    assert second == third
    expect(page.locator(".tally")).to_contain_text("1 asked")


def test_keys_with_ctrl_are_the_browsers_and_quick_taps_do_not_zoom(open_page, server):
    page = begin(open_page, server)
    page.keyboard.press("Control+a")
    page.keyboard.press("Meta+h")
    page.click("#witch-14")
    settled(page)
    expect(page.locator("#accuse")).to_be_hidden()
    expect(page.locator(".tally")).to_contain_text("0 hints")
    expect(page.locator("#witch-14")).to_have_css("touch-action", "manipulation")
    assert "scale=1" in (viewport := page.get_attribute("meta[name=viewport]", "content"))
    assert not re.search("maximum-scale|user-scalable", viewport)


def test_an_accusation_of_nobody_is_refused_inside_its_dialog(open_page, server):
    page = begin(open_page, server)
    page.keyboard.press("a")
    page.get_by_label("17:00", exact=True).check()
    page.get_by_role("button", name="Make the accusation").click()
    expect(page.locator("#accuse [role=alert]")).not_to_be_empty()
    expect(page.get_by_label("17:00", exact=True)).to_be_checked()


COUNT_NOTES = """
  window.started = 0;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (...when) {
    window.started++;
    start.apply(this, when);
  };
"""


def test_music_and_effects_sound_and_their_volumes_are_kept(open_page, server):
    page = begin(open_page, server)
    page.add_init_script(COUNT_NOTES)
    page.reload()
    connected(page).get_by_role("button", name="Sound and credits").click()
    expect(page.locator("#volumes")).to_contain_text("Fabián Arias")
    page.wait_for_function("() => window.started > 0")
    assert_accessible(page)
    with page.expect_response("**/volumes"):
        page.get_by_label("Music").fill("0")
    page.reload()
    expect(connected(page).get_by_label("Music")).to_have_value("0")
    page.keyboard.press("F1")
    expect(page.locator("#help")).to_contain_text("Slips and lies")
    assert_accessible(page)
    page.keyboard.press("Escape")
    assert page.evaluate("window.started") == 0
    page.click("#witch-14")
    page.wait_for_function("() => window.started > 0")


def test_a_case_is_solved_by_touch_alone(open_page, server):
    finger = Finger(open_page, f"{server.url}/new/diamond?seed={SEED}")
    page, (questions, accusation) = finger.page, solution()
    finger.press("button.large")
    connected(page)
    finger.play(f"#{questions[0].suspect}-{questions[0].hour}")
    finger.press(".pencils [data-line$=lie]", "#at-20")
    expect(page.locator(".pencil.lie")).to_be_visible()
    expect(page.locator("#hour-shown")).to_have_text("20:00")
    finger.press("[data-open=accuse]", *(f"[value={thief}]" for thief in accusation.thieves))
    finger.press(f'[name=hour][value="{accusation.hour}"]', "#accuse .primary", "[value=yes]")
    expect(page.locator("#verdict h2")).to_have_text("Case solved")


def test_with_large_text_the_sheet_is_turned_and_the_arrows_turn_with_it(open_page, server):
    page = begin(open_page, server, size=PHONE)
    set_text_size(page, 200)
    page.focus("#witch-13")
    page.keyboard.press("ArrowDown")
    expect(page.locator("#witch-14")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(page.locator("#troll-14")).to_be_focused()
    first, last = (page.locator(each).bounding_box() for each in ("#witch-13", "#witch-24"))
    assert first["x"] == last["x"]
