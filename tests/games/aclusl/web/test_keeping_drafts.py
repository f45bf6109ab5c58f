import msgspec
from playwright.sync_api import expect

from parlour.club.db.schema import players
from parlour.games.aclusl.store.spreadsheets.drafting import draft_of
from parlour.games.aclusl.store.spreadsheets.template import TEMPLATE
from tests.games.aclusl.store.sheets import numbered_pack
from tests.support.browsing import assert_accessible

DRAFT = msgspec.json.encode(draft_of(TEMPLATE))
EDITS = "**/packs/drafts/*/edit"

AS_THE_FIRST_RELEASE_KEPT_IT = """async (draft) => {
  const opening = indexedDB.open("parlour-packs");
  opening.onupgradeneeded = () => opening.result.createObjectStore("drafts").put(draft, "1-2");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  opening.result.close();
  const parts = {
    label: { title: "Year 7", size: 3, at: 1, isSpare: false },
    title: "Year 7",
    6: { ...draft.rows[1], isDeleted: true },
    8: { number: 8, cells: ["Kite\\ud83d", "a", "b", "c", "d"] },
  };
  for (const [part, value] of Object.entries(parts)) {
    localStorage.setItem(`parlour-draft/1-2/${part}`, JSON.stringify(value));
  }
}"""
LEFT_IN_THE_BROWSER = """async () => {
  const opening = indexedDB.open("parlour-packs");
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const counting = opening.result.transaction("drafts").objectStore("drafts").count();
  await new Promise((resolve) => (counting.onsuccess = resolve));
  return [counting.result, localStorage.length];
}"""


def test_a_draft_is_its_players_alone_and_follows_a_naming(server):
    own, edits = server.client(), {"writer": "a", "seen": 0, "serial": 1, "details": {"title": "x"}}
    own.post("/packs/drafts/1/add", content=DRAFT).raise_for_status()
    for other in (server.client(), server.client(host=True)):
        assert other.get("/packs/drafts").json() == []
        answers = [other.get(f"/packs/drafts/1{deed}") for deed in ("", "/check")]
        answers += [
            other.post(f"/packs/drafts/1/{deed}", json=edits) for deed in ("edit", "discard")
        ]
        assert {answer.status_code for answer in answers} == {404}
    own.open_table("diamond", "here:Ann")
    phone = server.client()
    phone.open_table("diamond", "here:Ann", **{"that-is-me": "Ann"})
    for device in (own, phone):
        assert [label["title"] for label in device.get("/packs/drafts").json()] == [TEMPLATE.title]


def test_a_barred_guest_keeps_no_drafts(server):
    guest = server.client()
    guest.open_table("diamond", "here:Ann")
    with server.database.write() as connection:
        connection.execute(players.update().values(barred=True))
    assert "barred" in guest.post("/packs/drafts/1/add", content=DRAFT).json()["message"]


def editor(server, open_page, draft=DRAFT):
    server.client(host=True).post("/packs/drafts/1/add", content=draft).raise_for_status()
    page = open_page(server.host_link)
    page.expected += ["ERR_FAILED", "status of 404"]
    page.goto(f"{server.url}/packs/edit?draft=1")
    return page


def test_typing_outlasts_a_server_that_is_down_and_a_reload_and_is_sent_alone(server, open_page):
    page = editor(server, open_page, msgspec.json.encode(draft_of(numbered_pack(1_000))))
    sizes = []
    page.on("request", lambda request: sizes.append(len(request.post_data or "")))
    page.route(EDITS, lambda route: route.abort())
    page.evaluate("navigator.sendBeacon = () => false")
    page.get_by_label("cell A5").fill("Kite")
    expect(page.locator("#unsaved")).to_contain_text("Not saved yet")
    assert_accessible(page)
    page.reload()
    expect(page.locator("#unsent")).to_contain_text("still only in this browser")
    page.unroute(EDITS)
    page.reload()
    expect(page.get_by_label("cell A5")).to_have_value("Kite")
    assert page.evaluate("localStorage.length") == 0
    assert 0 < max(sizes) < 300


def test_a_page_says_what_happened_elsewhere_and_loses_nothing_by_it(server, open_page):
    page, other = editor(server, open_page), server.client(host=True)
    expect(page.get_by_label("cell A5")).to_have_value("Octopus")
    rows = {5: {"number": 5, "cells": ["Squid", "a", "b", "c", "d"]}}
    other.post("/packs/drafts/1/edit", json={"writer": "a", "seen": 0, "serial": 1, "rows": rows})
    page.get_by_label("cell A5").fill("Kraken")
    page.get_by_role("button", name="Show the changes").click()
    expect(page.get_by_label("cell A5")).to_have_value("Squid")
    expect(page.get_by_label("cell A8")).to_have_value("Kraken")
    expect(page.locator("#problems")).to_contain_text("Both are kept")

    other.post("/packs/drafts/1/discard")
    page.get_by_label("Title").fill("Rescued")
    with page.expect_navigation():
        page.get_by_role("button", name="Save it as a new draft").click()
    [label] = other.get("/packs/drafts").json()
    assert (label["title"], label["size"]) == ("Rescued", 4)


def test_a_draft_of_the_first_release_leaves_the_browser_only_once_it_is_safe(server, open_page):
    page = open_page(server.host_link)
    page.expected.append("ERR_FAILED")
    page.goto(f"{server.url}/packs")
    page.evaluate(AS_THE_FIRST_RELEASE_KEPT_IT, msgspec.json.decode(DRAFT))
    page.route("**/add", lambda route: route.abort())
    page.reload()
    expect(page.locator("#unsent")).to_contain_text("still only in this browser")
    assert page.evaluate(LEFT_IN_THE_BROWSER) == [1, 4]
    page.unroute("**/add")
    page.reload()
    page.get_by_role("link", name="Year 7").click()
    expect(page.get_by_label("cell A8")).to_have_value("Kite\ufffd")
    expect(page.get_by_text("Row 6 is deleted. Saturn")).to_be_visible()
    assert page.evaluate(LEFT_IN_THE_BROWSER) == [0, 0]
