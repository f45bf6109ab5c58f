import pytest
from playwright.sync_api import expect

from parlour.club.tables import store
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.store.spreadsheets.reading import read_file
from parlour.games.aclusl.store.spreadsheets.template import TEMPLATE
from tests.games.aclusl.letters import keys_of
from tests.games.aclusl.store.sheets import (
    CLEAN,
    CLEAN_ROWS,
    CLEAN_TEXT,
    SAMPLES,
    delimited,
    numbered_pack,
)
from tests.support.browsing import DESKTOP, OTHER_NAME, PHONE, assert_accessible, connected, follow

SEND = """([selector, type, text]) => {
  const data = new DataTransfer();
  if (type === "paste") data.setData("text/plain", text);
  else data.items.add(new File([text], "dropped.csv"));
  const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
  const event = type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init);
  document.querySelector(selector).dispatchEvent(event);
}"""


@pytest.fixture
def open_maker(server, open_page):
    def as_host(size=DESKTOP):
        page = open_page(server.host_link, size)
        page.goto(f"{server.url}/packs")
        return page

    return as_host


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def mend_the_faulty_sample(page):
    """From the pack maker's front page to the link that plays the mended pack."""
    page.set_input_files("#file", SAMPLES / "faulty.csv")
    expect(page.locator("#problems .where")).to_have_text(["B3", "A4", "A5", "A6", "E7"])
    assert_accessible(page)
    press(page, "Play")
    expect(page.get_by_label("cell B3")).to_be_focused()
    page.keyboard.type("Has a ski jump")
    page.reload()
    expect(page.get_by_label("cell B3")).to_have_value("Has a ski jump")
    page.locator("#problems").get_by_text("A4").click()
    expect(page.get_by_label("cell A4")).to_be_focused()
    page.get_by_label("cell A4").fill("Norman Conquest")
    page.get_by_label("cell A5").fill("Athens")
    press(page, "Delete row 6")
    page.get_by_label("Title").fill("Year 7")
    expect(page.locator("#verdict")).to_have_text("5 puzzles, ready to play")
    press(page, "Put on the shelf")
    return page.get_by_role("link", name="Play it now")


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_faulty_spreadsheet_goes_through_the_editor_to_a_played_puzzle(
    open_maker, database, size
):
    page = open_maker(size)
    assert_accessible(page)
    link = mend_the_faulty_sample(page)
    expect(link).to_have_attribute("href", "/new/aclusl?option-pack=year-7")
    assert installed.open_pack(database, "year-7").puzzles[1].clues[0] == "Has a ski jump"
    play_url = link.evaluate("(link) => link.href")
    page.get_by_role("link", name="Answer key").click()
    expect(page.get_by_text("3. Norman Conquest")).to_be_visible()
    assert_accessible(page)

    page.goto(play_url)
    press(page, "Play")
    expect(connected(page).locator("#marquee")).to_contain_text("Year 7")
    clue, *_, solution = store.load(database, page.url.rsplit("/", 1)[1]).position.state.board.texts
    assert solution in [
        puzzle.solution for puzzle in installed.open_pack(database, "year-7").puzzles
    ]
    for move, letter in enumerate([*keys_of(clue), *keys_of(solution)], 1):
        page.keyboard.press(letter)
        page.wait_for_selector(f'#stage[data-move="{move}"]')
    expect(page.locator("#podiums")).to_contain_text("14 points")


def test_a_guest_pastes_cells_with_no_header_and_plays_them(server, open_page, monkeypatch):
    monkeypatch.setattr(server.listeners, "answers_to", lambda name: name == OTHER_NAME)
    page = open_page(f"{server.url.replace('127.0.0.1', OTHER_NAME)}/packs", PHONE)
    page.expected.append("status of 400")
    press(page, "Paste cells")
    page.fill("#pasted", "".join("\t".join([*row[1:], row[0]]) + "\n" for row in CLEAN_ROWS[1:]))
    page.reload()
    press(page, "Paste cells")
    press(page, "Check these puzzles")
    for heading, column in zip(CLEAN_ROWS[0], "40123", strict=True):
        page.locator("#columns").get_by_label(heading).select_option(column)
    press(page, "Use these columns")
    press(page, "Preview row 1")
    expect(page.locator("#large-wall .answer .tile")).to_have_text(list("Zürich"))
    page.keyboard.press("Escape")
    press(page, "Put on the shelf")
    expect(page.get_by_role("dialog")).to_contain_text("Only the host")
    page.keyboard.press("Escape")
    press(page, "Play")
    page.wait_for_url("**/new/aclusl?option-pack=*")
    press(page, "Play")
    expect(page.locator("#marquee")).to_contain_text(f"Puzzle 1, {len(CLEAN_ROWS) - 2} left")


def test_drafts_wait_on_the_front_page_and_can_be_exported(open_maker):
    page = open_maker()
    page.expected.append("status of 400")
    press(page, "Write it here")
    page.get_by_label("cell E7").press("Enter")
    page.keyboard.type("<b>Kite</b>\na\nb\nc\nd")
    page.evaluate(SEND, ["#cell-A5", "paste", delimited(CLEAN_ROWS[1:], "\t")])
    expect(page.locator("#verdict")).to_have_text("8 puzzles, ready to play")
    page.evaluate(SEND, ["#cell-A5", "paste", "Oslo\ta\tb\tc\td\tSpare"])
    expect(page.locator("#problems")).to_contain_text('"Spare" is left over')
    press(page, "Delete row 13")
    follow(page, "All packs")
    expect(page.get_by_role("link", name="My first pack")).to_be_visible()
    page.evaluate(SEND, ["main", "drop", CLEAN_TEXT])
    expect(page.get_by_label("Title")).to_have_value("dropped")
    follow(page, "All packs")
    follow(page, "My first pack")
    press(page, "Export")
    with page.expect_download() as download:
        press(page, "Excel workbook (.xlsx)")
    puzzles = read_file(download.value.path()).puzzles
    assert (puzzles[:3], puzzles[3].solution, puzzles[4:]) == (
        TEMPLATE.puzzles,
        "<b>Kite</b>",
        CLEAN,
    )


def test_a_large_pack_is_edited_a_page_at_a_time(open_maker, database):
    installed.install(database, numbered_pack(2_000))
    page = open_maker()
    press(page, "Edit Quiz")
    expect(page.locator("#rows > li")).to_have_count(25)
    page.get_by_label("Find a puzzle").fill("answer 1999")
    page.get_by_label("cell A2004").fill("")
    page.reload()
    press(page, "Next problem")
    expect(page.get_by_label("cell A2004")).to_be_focused()


def test_another_pack_of_the_same_title_is_replaced_only_when_the_host_agrees(open_maker, database):
    installed.install(database, numbered_pack(9, "Clean"))
    page = open_maker()
    page.set_input_files("#file", SAMPLES / "clean.csv")
    press(page, "Put on the shelf")
    expect(page.locator("#confirm")).to_contain_text("already has Clean, with 9 puzzles")
    press(page, "Yes")
    page.get_by_role("dialog").get_by_role("link", name="All packs").click()
    assert installed.open_pack(database, "clean").puzzles == CLEAN
    press(page, "More for clean")
    press(page, "Remove from the shelf")
    with page.expect_navigation():
        press(page, "Yes")
    assert installed.installed(database) == ()
