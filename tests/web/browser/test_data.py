import threading
import time

import pytest
from playwright.sync_api import expect

from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from parlour.club.progress import Stopped
from parlour.web.routes import transfer
from tests.club.transfer.parlours import FIXTURE, NOTHING_NEW
from tests.support.browsing import PHONE, assert_accessible
from tests.support.serving import PATIENCE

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


@pytest.mark.parametrize(
    ("form", "job", "outcome"),
    [("export", "export_to", "No file was made"), ("import", "import_from", "for the rest")],
)
def test_a_long_job_shows_how_far_it_has_got_and_can_be_stopped(
    server, open_page, monkeypatch, form, job, outcome
):
    stopped = threading.Event()

    def endless(_database, _file, _code, progress):
        progress.begin("Checking the games", 10)
        try:
            for _ in range(PATIENCE * 100):
                progress.reach(4)
                time.sleep(0.01)
        except Stopped:
            stopped.set()
            raise

    monkeypatch.setattr(transfer, job, endless)
    page = open_page(server.host_link, PHONE)
    page.expected += ["ERR_ABORTED"]
    page.goto(f"{server.url}/data")
    page.set_input_files("#file", FIXTURE)
    page.click(f"#{form} .primary")
    expect(page.get_by_role("progressbar", name="Checking the games: 40%")).to_be_visible()
    assert_accessible(page)
    page.locator(f"#{form} [name=stop]").press("Enter")
    expect(page.locator(f"#{form} [role=status]")).to_contain_text(outcome)
    expect(page.locator(f"#{form} .primary")).to_be_focused()
    assert stopped.wait(PATIENCE)
