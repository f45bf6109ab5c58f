"""Willy's own pages, after a completed year and while security is on."""

from playwright.sync_api import expect

from parlour.club.people import naming, security
from parlour.club.people.devices import TERMINAL
from tests.games.kruze.years import completed_year
from tests.support.browsing import PHONE, follow


def register(page, server, secret=""):
    page.goto(f"{server.url}/kruze/register")
    page.get_by_label("Your name").fill("Ann")
    page.get_by_label("Your PIN").fill(secret)
    page.get_by_role("button", name="Register").click()
    expect(page.locator("h1")).to_have_text("Willy’s options")


def test_a_completed_year_suggests_a_new_one_and_enter_signs_the_list(open_page, server):
    completed_year(server.database, "Ann", 70_000)
    naming.vouch_for(server.database, TERMINAL, "Ann")
    page = open_page(server.host_link, PHONE, color_scheme="dark")
    register(page, server)
    expect(page.locator(".item.next")).to_contain_text("Play a new game")
    follow(page, "Review high scores")
    page.get_by_role("button", name="Challenge the champions").click()
    shade = "dialog => getComputedStyle(dialog, '::backdrop').backgroundColor"
    assert page.locator("#challenge").evaluate(shade).startswith("rgba(26, 24, 34,")
    page.keyboard.press("Enter")
    expect(page.locator("#list li")).to_have_text("Ann 4,500")


def test_a_phone_can_type_the_master_code_where_it_is_asked_for(open_page, server):
    page = open_page(f"{server.url}/kruze/register", PHONE)
    expect(page.get_by_label("Your PIN")).to_have_attribute("inputmode", "numeric")
    security.register(server.database, TERMINAL, "Ann", "4711")
    security.switch_on(server.database, TERMINAL, "open sesame")
    page.reload()
    assert page.get_by_label("Your PIN").get_attribute("inputmode") is None
    register(page, server, "open sesame")
    follow(page, "Review high scores")
    page.get_by_role("button", name="Delete this list").click()
    expect(page.get_by_label("Master Code")).to_be_focused()
