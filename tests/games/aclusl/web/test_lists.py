# ruff: noqa: RUF001
"""From a dropped list to a game, and on to somebody else."""

import html
import re

import pytest
from playwright.sync_api import expect

from parlour.club.tables import store
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.store.spreadsheets.reading import read_file
from tests.games.aclusl.store.sheets import LISTS, numbered_pack, report_on
from tests.games.aclusl.web.test_pack_maker import SEND, press
from tests.support.browsing import DESKTOP, PHONE, assert_accessible, connected, layout_faults

RUSSIAN = LISTS / "russian-windows-1251.csv"
PLACES = dict(zip("йцукенгшщзфывапролдячсмить", "QWERTYUIOPASDFGHJKLZXCVBNM", strict=True))


@pytest.fixture
def maker(server, open_page):
    return lambda size=DESKTOP, **options: open_page(f"{server.url}/packs", size, **options)


def solution_at(page, database):
    return store.load(database, page.url.rsplit("/", 1)[1]).position.state.board.texts[-1]


def test_a_dropped_list_is_guessed_at_with_the_third_click(maker):
    page = maker(PHONE)
    page.evaluate(SEND, ["main", "drop", (LISTS / "term-definition.csv").read_text()])
    expect(page.locator("#read-verdict")).to_have_text("dropped: 4 puzzles")
    assert_accessible(page)
    assert layout_faults(page) == []
    press(page, "Play")
    page.wait_for_url("**/new/aclusl?*")
    press(page, "Play")
    press(connected(page), "S")
    page.wait_for_selector('#stage[data-move="1"]')
    expect(page.locator(".told")).to_contain_text(re.compile("Water|protein|Where|place"))


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_a_russian_list_is_played_to_its_end(server, open_page, database, by):
    installed.install(database, read_file(RUSSIAN))
    link = f"{server.url}/new/aclusl?option-pack=russian-windows-1251&option-puzzles=4"
    page = open_page(link, PHONE, has_touch=True)
    press(page, "Play")
    assert_accessible(connected(page))
    keyboard, move = page.context.new_cdp_session(page), 0

    def guess(letter):
        if by == "touch":
            return page.get_by_role("button", name=letter.upper().replace("Ё", "Е")).first.tap()
        code = f"Key{PLACES[letter]}" if letter in PLACES else "Backquote"
        for kind in ("keyDown", "keyUp"):
            keyboard.send("Input.dispatchKeyEvent", {"type": kind, "key": letter, "code": code})
        return None

    if by == "keyboard":
        page.keyboard.press("c")
        expect(page.get_by_text("Guess a letter from А to Я").first).to_be_visible()
    for number in range(4):
        if number:
            page.tap("#go") if by == "touch" else page.keyboard.press("Enter")
            page.wait_for_selector(f'#stage[data-move="{(move := move + 1)}"]')
        for letter in dict.fromkeys(solution_at(page, database).lower()):
            guess(letter)
            page.wait_for_selector(f'#stage[data-move="{(move := move + 1)}"]')
    expect(page.locator("#finale-title")).to_have_text("You scored 52 points!")


def test_the_preview_swaps_the_sides_and_changes_the_encoding(maker, tmp_path):
    (tmp_path / "Czech.csv").write_bytes("řeka;river bank\nčaj;black tea".encode("cp1250"))
    page = maker()
    page.set_input_files("#file", tmp_path / "Czech.csv")
    expect(page.locator("#read-account")).to_contain_text("The encoding is")
    page.get_by_label("Encoding").select_option("cp1250")
    expect(page.locator("#read-puzzles b")).to_have_text(["řeka", "čaj"])
    press(page, "Swap the sides")
    expect(page.locator("#read-puzzles b")).to_have_text(["river bank", "black tea"])
    press(page, "Edit")
    expect(page.get_by_label("cell A1")).to_have_value("řeka")
    press(page, "Swap the sides")
    press(page, "Wrong answers")
    page.keyboard.type("moře\nles")
    press(page, "Export")
    assert_accessible(page)
    with page.expect_download() as download:
        press(page, "Commas (.csv)")
    first = read_file(download.value.path()).puzzles[0]
    assert (first.solution, first.clues, first.choices) == (
        "řeka",
        ("river bank",),
        ("moře", "les"),
    )


def test_choosing_columns_starts_from_those_in_use(maker):
    page = maker()
    page.expected.append("status of 400")
    page.set_input_files("#file", LISTS / "blooket.csv")
    press(page, "Choose columns")
    with page.expect_response("**/packs/preview?*column=7*"):
        press(page, "Use these columns")
    expect(page.locator("#read-puzzles b")).to_have_text(["Mercury", "Nitrogen", "1969"])


def test_the_page_asks_about_ambiguous_columns_and_the_pack_goes_on_in_a_link(maker, open_page):
    page = maker()
    page.expected.append("status of 400")
    page.evaluate(SEND, ["main", "drop", "English,German,French\nOwl,Eule,Hibou"])
    expect(page.locator("#columns-cause")).to_contain_text("which is the solution")
    page.get_by_label("Clue 1").select_option("2")
    press(page, "Use these columns")
    press(page, "Edit")
    press(page, "Export")
    press(page, "Link and QR code")
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert_accessible(page)
    pupil = open_page(page.locator("#link").input_value(), PHONE)
    press(pupil, "Play")
    expect(pupil.locator(".told")).to_contain_text("Hibou")


def test_a_link_stores_nothing_until_it_is_played_and_only_the_host_makes_one_from_the_shelf(
    server,
):
    pack = report_on('"<img src=x>",A clue that is longer', "<b>.csv").pack
    installed.install(server.database, pack)
    guest, path = server.client(), f"/packs/shelf/{pack.name}/pass-on"
    assert guest.get(path).status_code == 403
    link = re.search(r"/packs/open\?[^<]*", server.client(host=True).get(path).text)[0]
    installed.remove(server.database, pack.name)
    assert "Pack: &lt;b&gt;" in guest.get(html.unescape(link)).text
    assert guest.post("/new/aclusl", data={"option-pack": pack.cover().version}).status_code == 400
    assert guest.post(link, follow_redirects=False).status_code == 303


def test_a_pack_too_large_for_a_link_still_gets_a_code_from_the_shelf(server):
    installed.install(server.database, numbered_pack(5_000))
    text = server.client(host=True).get("/packs/shelf/quiz/pass-on").text
    assert ("too large to travel" in text, "QR code for the link" in text) == (True, True)
