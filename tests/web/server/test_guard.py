import re

import pytest
from websockets.exceptions import InvalidStatus

from parlour.club.tables import store


def test_a_strangers_name_for_this_machine_is_refused(server):
    client = server.client()
    assert client.get("/", headers={"host": "rebound.example"}).status_code == 403
    assert client.get("/", headers={"host": "localhost:1"}).status_code == 200


@pytest.mark.parametrize("origin", ["http://other.example", "http://127.0.0.1:1", "null"])
def test_another_site_can_neither_post_nor_open_a_socket(server, origin):
    client = server.client()
    table = client.open_table("diamond")
    assert client.post("/new/diamond", headers={"origin": origin}).status_code == 403
    with pytest.raises(InvalidStatus):
        client.sit(table, origin=origin)
    assert client.sit(table, origin=server.url).html


def test_pages_have_a_strict_policy_and_need_nothing_inline_or_elsewhere(server):
    client = server.client()
    for path in ("/", "/join", "/new/detective", "/nowhere", client.open_table("diamond")):
        page = client.get(path)
        assert page.headers["content-security-policy"].startswith("default-src 'self';")
        assert not re.search(r"<style|\sstyle=|\son\w+=|<script(?![^>]*src=)|src=\"http", page.text)


def test_the_cookie_is_named_for_this_parlour_and_only_its_hash_is_stored(server):
    client = server.client()
    cookie = client.get("/").headers["set-cookie"]
    secret = re.fullmatch(r"parlour_\w{8}=(\w{48}); .*HttpOnly; SameSite=Lax", cookie)[1]
    table = store.load(server.database, client.open_table("diamond").split("/")[-1])
    assert table.owner not in secret
    assert "set-cookie" not in client.get("/", headers={"sec-fetch-dest": "image"}).headers


def test_coming_from_loopback_does_not_make_a_host(server):
    guest = server.client()
    assert guest.post("/host", data={"key": "é"}).status_code == 403
    screen = guest.sit(guest.open_table("detective", "here", "joining"))
    assert 'role="switch"' not in screen.html
    assert screen.arrange("open")["code"] == "not_allowed"
    assert server.listeners.guest_url is None


@pytest.mark.parametrize(
    ("form", "message"),
    [
        (b"option-thief_error=101&seed=keep+me", "from 0 to 100"),
        (b"name-0=%1b%5b31m&seed=keep+me", "control character"),
        (b"seat-0=cat&seed=keep+me", "A seat is for"),
        (b"name-0=%ff", "not UTF-8"),
        (b"seed=" + b"x" * 2**20, "too large"),
    ],
    ids=["rate", "escape", "seat", "bytes", "megabyte"],
)
def test_a_bad_form_is_refused_in_words_and_keeps_what_was_typed(server, form, message):
    client = server.client()
    answer = client.post("/new/diamond", content=form)
    assert answer.status_code == 400
    assert message in answer.text
    assert ('value="keep me"' in answer.text) == (b"keep" in form)
    assert "Where you left off" not in client.get("/").text


@pytest.mark.parametrize("path", ["/table/nope", "/table/%00", "/new/chess", "/join/AAAAA"])
def test_a_wrong_link_says_so(server, path):
    answer = server.client().get(path)
    assert answer.status_code == 404
    assert re.search("no such|No table has", answer.text)
