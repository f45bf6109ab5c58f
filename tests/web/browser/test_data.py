from playwright.sync_api import expect

from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from tests.club.transfer.parlours import FIXTURE, NOTHING_NEW
from tests.support.browsing import PHONE, assert_accessible

CODE = "sésame 100%"


def test_the_host_imports_and_exports_from_the_page(server, open_page):
    security.switch_on(server.database, TERMINAL, CODE)
    page = open_page(server.host_link, PHONE)
    page.expected += ["400", "403"]
    page.goto(f"{server.url}/data")

    def send(form, code=CODE):
        page.fill(f"#{form}-code", code)
        page.press(f"#{form}-code", "Enter")

    page.set_input_files("#file", __file__)
    send("import")
    expect(page.locator("#import [role=alert]")).to_contain_text("not a Parlour export")
    page.set_input_files("#file", FIXTURE)
    send("import")
    expect(page.locator("#import [role=status]")).to_contain_text("Added 2 players, 9 games")
    send("export", "not the code")
    expect(page.locator("#export [role=alert]")).to_have_text("That is not the Master Code.")
    assert_accessible(page)

    with page.expect_download() as download:
        send("export")
    expect(page.locator("#export [role=status]")).to_contain_text("Exported 3 players, 9 games")
    assert download.value.suggested_filename.endswith(".parlour")
    page.set_input_files("#file", download.value.path())
    send("import")
    expect(page.locator("#import [role=status]")).to_have_text(NOTHING_NEW)
