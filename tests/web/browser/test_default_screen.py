"""A game with nothing but rules, in a browser."""

from playwright.sync_api import expect

from tests.support.browsing import PHONE, assert_accessible, connected


def test_it_is_played_from_the_shelf_to_the_replay(auction, server, open_page):
    page = open_page(server.url, PHONE)
    page.locator("a[href='/new/auction']").last.click()
    page.get_by_role("button", name="Play", exact=True).click()
    assert_accessible(connected(page))
    page.get_by_label("Text").fill("<b>go low")
    page.keyboard.press("Enter")
    expect(page.locator("#board")).to_contain_text("<b>go low")
    for sold in (1, 2, 3):
        page.get_by_role("button", name="1", exact=True).click()
        expect(page.locator("#log li", has_text="Sold to")).to_have_count(sold)
    expect(page.locator("#turn")).to_contain_text("Scores:")
    assert_accessible(page)
    page.get_by_role("link", name="Replay").click()
    expect(page.locator(".felt")).to_contain_text("Worth")
    assert_accessible(page)


def test_round_one_screen_a_hand_is_covered_again_after_its_move(auction, server, open_page):
    page = open_page(f"{server.url}/new/auction")
    page.locator("[name=seat-1]").select_option("here")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(connected(page).locator("#board")).not_to_contain_text("Purse")
    page.get_by_role("button", name="Show Player 2").click()
    expect(page.locator("#board")).to_contain_text("Purse")
    page.get_by_role("button", name="4", exact=True).click()
    expect(page.locator("#board")).not_to_contain_text("Purse")
    assert "bids 4" not in page.content()
