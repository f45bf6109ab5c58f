"""Willy's menu and the Records Office, and each protected action with no PIN, a wrong one and the
right one."""

import pytest
from playwright.sync_api import expect

from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import store
from parlour.games.kruze.store import office
from parlour.games.kruze.store.files import GameFile
from tests.games.kruze.years import completed_year
from tests.support.browsing import PHONE, assert_accessible, connected, follow

PIN, CODE = "4711", "open sesame"


@pytest.fixture
def host(server, open_page):
    page = open_page(server.host_link, PHONE)
    page.expected += ["403", "400"]
    return page


@pytest.fixture
def ann(database):
    """A terminal that has given Ann's PIN, in a parlour whose security is on."""
    device = security.register(database, TERMINAL, "Ann", PIN)
    security.switch_on(database, TERMINAL, CODE)
    return device


def give_each(page, label, wrong, right, before=lambda: None):
    """Nothing, then the wrong secret, then the right one."""
    for secret, refusal in (
        ("", "Security is on, so that takes"),
        (wrong, "That is not"),
        (right, ""),
    ):
        before()
        page.get_by_label(label, exact=True).fill(secret)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        assert not secret or secret not in page.url + page.content()
        if refusal:
            expect(page.locator("#refusal")).to_contain_text(refusal)
    expect(page.locator("#refusal")).to_have_count(0)


def give_pins(page):
    give_each(page, "PIN, or the Master Code", "9876", PIN)


def choose(page, key, confirms=False):
    with page.expect_navigation():
        page.keyboard.press(key)
        if confirms:
            page.get_by_role("button", name="Yes").click()


def test_a_player_registers_uses_every_option_and_challenges_the_champions(server, host):
    speech, readout = host.locator(".speech"), host.locator(".readout")
    follow(host, "Willy's menu")
    host.get_by_role("button", name="Read the instructions first").click()
    expect(host.get_by_role("region", name="The rules")).to_be_visible()
    host.keyboard.press("Escape")
    assert_accessible(host)
    host.get_by_label("Your name").fill("<i>Ann</i>")
    host.get_by_label("Your PIN").fill(PIN)
    choose(host, "Enter")
    expect(speech).to_contain_text("Welcome, <i>Ann</i>!")
    expect(readout).to_contain_text(server.database.where)
    expect(readout).to_contain_text("Security OFF Status CHICKEN")
    assert_accessible(host)
    choose(host, "5")
    expect(host.locator("#refusal")).to_contain_text("no saved game")
    choose(host, "2")
    expect(readout).to_contain_text("Status GAMBLER")
    choose(host, "4")
    first = connected(host).url
    host.goto(f"{server.url}/kruze")
    choose(host, "5")
    assert host.url == first
    host.go_back()
    choose(host, "3", confirms=True)
    expect(speech).to_contain_text("back at January 1")
    choose(host, "8", confirms=True)
    expect(host.get_by_role("button", name="Go on with")).to_contain_text("No saved game")
    for key, heading in (("6", "Where games are kept"), ("7", "Security is off"), ("9", "Sign")):
        choose(host, key)
        expect(host.get_by_role("heading", name=heading)).to_be_in_viewport()
        assert_accessible(host)
        host.go_back()

    completed_year(server.database, "<i>Ann</i>", 70_000, "gambler", hints=1)
    choose(host, "1")
    expect(readout).to_contain_text("level 4, 4,500 points (1 hint)")
    host.keyboard.press("1")
    host.get_by_label("The name to write there").fill("Ann the Bold")
    assert_accessible(host)
    choose(host, "Enter")
    host.keyboard.press("2")
    expect(host.locator("#list")).to_be_focused()
    expect(host.locator("#list li")).to_have_text("Ann the Bold 1 hint 4,500")
    assert_accessible(host)
    for key, title in (("4", "GAMBLER level 5"), ("5", "CHICKEN level 5")):
        choose(host, key)
        expect(host.locator("#list h2")).to_have_text(title)
    choose(host, "6")
    expect(host.locator("h1")).to_have_text("Willy’s options")


def test_opening_a_protected_game(server, host, ann):
    host.goto(f"{server.url}/table/{GameFile(server.database, ann, 'Ann').new_game()}")
    assert_accessible(host)
    give_pins(host)
    connected(host)
    other_tab = host.context.new_page()
    other_tab.goto(f"{server.url}/players")
    other_tab.get_by_role("button", name="Lock this device again").click()
    expect(host.get_by_role("heading", name="PIN needed")).to_be_visible()


def test_starting_a_game_under_a_protected_name(server, host, ann):
    host.goto(f"{server.url}/new/inspector")
    host.get_by_label("Your name").fill("ann")
    choose(host, "Enter")
    give_pins(host)
    assert "/table/" in connected(host).url


def test_putting_a_protected_game_away(server, host, ann):
    table_id = GameFile(server.database, ann, "Ann").new_game()
    host.reload()
    host.get_by_role("button", name="Put away").focus()
    choose(host, "Enter", confirms=True)
    assert store.load(server.database, table_id).status == "playing"
    give_pins(host)
    assert store.load(server.database, table_id).status == "closed"


def test_reaching_a_protected_players_menu(server, host, ann):
    host.goto(f"{server.url}/kruze")
    host.get_by_label("Your name").fill("Ann")
    give_each(host, "Your PIN", "9876", PIN)
    expect(host.locator(".readout")).to_contain_text("Security ON")


def test_seeing_a_protected_players_records(server, host, ann):
    host.goto(f"{server.url}/records?name=Ann")
    give_pins(host)
    expect(host.locator("h1")).to_contain_text("Ann")


def test_deleting_a_list(server, host, ann):
    table_id = completed_year(server.database, "Ann", 9_000, device=ann)
    (claim,) = office.claims(server.database, ann, table_id, "Ann")
    office.challenge(server.database, ann, claim, "Ann")
    host.goto(f"{server.url}/kruze/office?level=5")

    def ask():
        expect(host.locator("#list li")).to_have_count(1)
        host.keyboard.press("3")

    give_each(host, "Master Code", "let me in", CODE, ask)
    expect(host.locator("#list")).to_contain_text("Nobody yet")


def test_switching_security_off_and_on(server, host, ann):
    host.goto(f"{server.url}/players")
    give_each(host, "Master Code", "let me in", CODE)
    assert not security.is_on(server.database)
    host.get_by_label("Choose a Master Code").fill("a new code")
    host.get_by_label("The same again").fill("a new code")
    choose(host, "Enter")
    expect(host.get_by_role("heading", name="Security is on")).to_be_visible()
