import re
from html import unescape

import pytest
from websockets.exceptions import ConnectionClosed

from parlour.club.db import folder
from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import store
from parlour.web.server.app import make_app
from tests.support.people import unlocked

PIN, CODE = "4711", "open sesame"


@pytest.fixture
def ann(server):
    phone = server.client()
    phone.post("/players", data={"do": "register", "name": "Ann", "pin": PIN}).raise_for_status()
    security.switch_on(server.database, TERMINAL, CODE)
    return phone


def give_pin(client, asked, pin):
    """Send the form on a page that asks for a PIN."""
    action = unescape(re.search(r'action="(/unlock[^"]*)"', asked.text)[1])
    hidden = re.findall(r'type="hidden" name="([^"]*)" value="([^"]*)"', asked.text)
    return client.post(action, data={key: unescape(value) for key, value in hidden} | {"pin": pin})


def test_every_route_that_names_a_table_asks_for_the_pin(server, ann):
    table = ann.open_table("diamond", "here:Ann")
    table_id, host = table.rpartition("/")[2], server.client(host=True)
    ann.post("/players", data={"do": "lock"})
    routes = [r for r in make_app(server.hub, server.listeners).routes if "{table_id}" in r.path]
    assert len(routes) >= 5
    for client in (ann, host, server.client()):
        for route in routes:
            if route.path.endswith("/socket"):
                for query in ("", "?watch"):
                    assert client.sit(table, query).first["code"] == "locked"
                continue
            path = re.sub(r"{\w+}", "0", route.path.replace("{table_id}", table_id))
            answer = client.request("GET" if "GET" in route.methods else "POST", path)
            assert (path, answer.status_code) == (path, 403)
            assert "PIN needed" in answer.text
    assert store.load(server.database, table_id).status == "playing"


def test_a_form_that_needed_a_pin_goes_through_whole_once_it_is_given(server, ann):
    other = server.client()
    asked = other.post("/new/diamond", data={"name-0": "Ann", "seed": '"><b>rose'})
    wrong = give_pin(other, asked, "9876")
    assert (asked.status_code, wrong.status_code) == (403, 403)
    assert "That is not Ann&#39;s PIN." in wrong.text
    assert "9876" not in wrong.text
    opened = give_pin(other, wrong, PIN)
    assert store.load(server.database, opened.url.path.rpartition("/")[2]).seed == '"><b>rose'
    assert not any(PIN in each.url.query.decode() for each in [*opened.history, opened])


def test_locking_a_device_closes_the_game_that_it_has_open(server, ann):
    screen = ann.sit(ann.open_table("diamond", "here:Ann"))
    assert screen.play("ask witch 14")["type"] == "done"
    ann.post("/players", data={"do": "lock"})
    assert screen.reply()["code"] == "locked"
    with pytest.raises(ConnectionClosed):
        screen.receive()


@pytest.mark.parametrize(
    "way_on", ["//elsewhere.test", "/\\elsewhere.test", "http://x.test", "/\n"]
)
def test_the_way_on_never_leaves_the_parlour(server, ann, way_on):
    form = {"unlock-name": "Ann", "pin": PIN}
    answer = ann.post("/unlock", params={"next": way_on}, data=form, follow_redirects=False)
    assert answer.headers["location"] == "/"


def test_no_refused_form_repeats_a_secret(server):
    host = server.client(host=True)
    form = {"do": "on", "code": "first secret", "code-again": "second secret"}
    answer = host.post("/players", data=form)
    assert "Master Codes differ" in answer.text
    assert "first secret" not in answer.text
    assert "second secret" not in answer.text


def test_a_guest_can_neither_switch_security_nor_see_or_choose_the_folder(server):
    guest = server.client()
    assert server.database.where not in guest.get("/players").text
    for form in ({"do": "on", "code": CODE, "code-again": CODE}, {"do": "folder", "folder": "/"}):
        answer = guest.post("/players", data=form)
        assert answer.status_code == 403
        assert "Only the host of this parlour" in answer.text


def test_a_new_pin_is_typed_twice(server, ann):
    form = {"do": "pin", "name": "Ann", "pin": PIN, "new-pin": "1111", "new-pin-again": "1112"}
    assert "two new PINs differ" in ann.post("/players", data=form).text
    assert "has been changed" in ann.post("/players", data=form | {"new-pin-again": "1111"}).text
    assert unlocked(server.database, security.unlock(server.database, TERMINAL, "Ann", "1111")) == {
        "Ann"
    }


def test_the_host_chooses_the_folder_for_the_next_start(server, home, tmp_path, monkeypatch):
    monkeypatch.delenv("PARLOUR_HOME")
    monkeypatch.setattr(folder, "usual", lambda: home)
    monkeypatch.setattr(folder, "settings_file", lambda: tmp_path / "settings.json")
    server.database.folder, host = folder.find(), server.client(host=True)
    refused = host.post("/players", data={"do": "folder", "folder": str(tmp_path / "gone")})
    assert "There is no folder" in refused.text
    assert f'value="{tmp_path / "gone"}"' in refused.text
    chosen = host.post("/players", data={"do": "folder", "folder": str(tmp_path)})
    assert f"From the next start: <code>{tmp_path}</code>" in chosen.text
    assert "an empty folder starts an empty parlour" in chosen.text
    assert "the next start will be an empty one" in chosen.text
    assert folder.find().path == tmp_path
