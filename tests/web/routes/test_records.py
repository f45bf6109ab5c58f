import pytest

from parlour import registry
from parlour.club.history.records import PAGE
from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from tests.support.browsing import PHONE, assert_accessible
from tests.support.finished import finished


def test_every_page_opens_in_an_empty_parlour(server):
    client = server.client()
    for path in ("/records", "/hall", *(f"/hall/{game}" for game in registry.shelf())):
        assert (path, client.get(path).status_code) == (path, 200)
    assert 'href="/kruze/office"' in client.get("/hall/kruze").text


def test_a_device_sees_its_own_names_records_and_is_offered_the_others(server):
    own = finished(server.database, "diamond", "Ann")
    other = finished(server.database, "diamond", "<b>&Ben")
    client = server.client()
    client.post("/players", data={"do": "register", "name": "ann", "that-is-me": "Ann"})
    page = client.get("/records").text
    assert (f"/table/{own}/replay" in page, other in page) == (True, False)
    assert 'href="/records?name=%3Cb%3E%26Ben"' in page
    for path in ("/records?name=%3Cb%3E%26Ben", "/hall", "/hall/diamond"):
        page = client.get(path).text
        assert (f"/table/{other}/replay" in page, "<b>&Ben" in page) == (True, False)


@pytest.mark.parametrize(
    ("path", "status", "said"),
    [
        ("/records?name=Anne", 404, "Did you mean Ann?"),
        ("/records?name=Ann&page=2", 404, "The last is page 1."),
        ("/records?name=Ann&page=x", 400, "A page is a whole number"),
        ("/records?name=Ann&game=chess", 400, "There is no game"),
        ("/records?name=" + "n" * 99, 400, "too long"),
        ("/hall/chess", 404, "no such hall"),
    ],
)
def test_a_wrong_link_is_explained(server, path, status, said):
    finished(server.database, "diamond", "Ann")
    answer = server.client().get(path)
    assert (answer.status_code, said in answer.text) == (status, True)


def test_records_take_the_pin_and_the_halls_do_not(server):
    table_id, phone = finished(server.database, "diamond", "Ann"), server.client()
    phone.post(
        "/players", data={"do": "register", "name": "Ann", "pin": "4711", "that-is-me": "Ann"}
    )
    security.switch_on(server.database, TERMINAL, "open sesame")
    assert table_id in phone.get("/records").text
    phone.post("/players", data={"do": "lock"})
    own, asked = phone.get("/records"), phone.get("/records?name=Ann")
    assert ("Give the PIN" in own.text, table_id in own.text) == (True, False)
    assert (asked.status_code, "PIN needed" in asked.text) == (403, True)
    assert table_id in phone.get("/hall/diamond").text


def test_full_pages_are_accessible_on_a_phone_and_lead_to_earlier_games(server, open_page):
    name = "W" * 24
    for number in range(PAGE + 1):
        finished(server.database, "diamond", name, number % 4 > 0, number, ranked=number % 5 > 0)
    page = open_page(f"{server.url}/records?name={name}", PHONE)
    assert_accessible(page)
    page.get_by_role("link", name="Earlier").click()
    page.get_by_text("Page 2 of 2").wait_for()
    assert page.locator(".finishes li").count() == 1
    for path in ("/hall", "/hall/diamond"):
        page.goto(server.url + path)
        assert_accessible(page)
