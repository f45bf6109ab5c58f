"""Joining a table, running it when its host has gone, and the host's say over guests."""

import re
from datetime import date

import pytest

from parlour.club.history import daily, halls
from parlour.club.people import guests, security
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables import codes, scheduler, store
from parlour.games.kruze.store import office
from tests.games.kruze.years import completed_year
from tests.support.finishing import finish
from tests.support.serving import eventually

CODE = "open sesame"


def table_at(server, path):
    return store.load(server.database, path.rsplit("/", 1)[1])


def join(server, path, name, client=None, **form):
    client = client or server.client()
    client.answer = client.post(f"/join/{table_at(server, path).code}", data={"name": name} | form)
    return client


def player(server, name):
    return next(
        each.id for each in guests.latest(server.database, TERMINAL, 100) if each.name == name
    )


def do(host, deed, who="", **form):
    return host.post("/guests", data={"do": deed, "who": who} | form)


@pytest.fixture
def party(server):
    """Ann's phone has opened a game of Detective, and begun it with Bob and Cy."""
    ann = server.client()
    path = ann.open_table("detective", "here:Ann", "joining", "joining")
    bob, cy = join(server, path, "Bob"), join(server, path, "Cy")
    screen = ann.sit(path)
    screen.arrange("start")
    return path, screen, ann, bob, cy


def test_with_two_seats_waiting_a_strange_name_is_asked_which(server, party):
    path, screen, *_ = party
    for seat in (1, 2):
        screen.arrange("free", seat=seat)
    phone = join(server, path, "Cu")
    assert ("Which is yours?" in phone.answer.text, "I am Cy" in phone.answer.text) == (True, True)
    assert [seat.is_free for seat in table_at(server, path).seats] == [False, True, True]
    assert phone.get("/records?name=Cu").status_code == 404
    join(server, path, "Cy", phone, **{"that-is-me": "Cy"})
    assert [seat.is_free for seat in table_at(server, path).seats] == [False, True, False]
    screen.arrange("free", seat=2)
    join(server, path, "Di", seat="2")
    assert table_at(server, path).names == ("Ann", "Bob", "Di")


def test_hosting_passes_on_while_the_host_is_away_and_comes_back(server, party, monkeypatch):
    monkeypatch.setattr(scheduler, "HOST_SECONDS", 0.05)
    path, screen, ann, bob, cy = party
    bobs, cys = bob.sit(path), cy.sit(path)
    assert bobs.arrange("bot", seat=0)["type"] == "refused"
    screen.socket.close()
    bobs.wait_for("you run the table")
    assert cys.arrange("free", seat=0)["type"] == "refused"
    assert bobs.arrange("skip")["type"] == "done"
    assert bob.post(f"{path}/close").status_code == 403
    bobs.socket.close()
    cys.wait_for("you run the table")
    ann.sit(path)
    eventually(lambda: table_at(server, path).deputy is None)
    cys.wait_for("Ann")
    eventually(lambda: cys.arrange("back", seat=1)["message"].startswith("Only the host"))


def test_a_host_with_no_seat_keeps_the_table_but_runs_no_clock(server):
    teacher = server.client()
    path = teacher.open_table("detective", "joining", "joining")
    screen, pupil = teacher.sit(path), join(server, path, "Bob")
    screen.arrange("start")
    assert table_at(server, path).clock.since is None
    pupil.sit(path)
    assert (table_at(server, path).heir, bool(table_at(server, path).clock.since)) == (None, True)


def test_a_host_who_opens_their_own_link_keeps_their_seat(server):
    host = server.client(host=True)
    path = host.open_table("detective", "here:Ann", "joining")
    assert host.get(f"/join/{table_at(server, path).code}").url.path == path
    join(server, path, "Annie", host)
    assert table_at(server, path).names == ("Ann", "")
    other = server.client(host=True)
    assert "Go to your seat, as Ann" in other.get(f"/join/{table_at(server, path).code}").text


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_protected_seat_is_freed_only_with_its_pin(server, has_begun):
    ann, bob = server.client(), server.client()
    bob.post("/players", data={"do": "register", "name": "Bob", "pin": "4711"})
    security.switch_on(server.database, TERMINAL, CODE)
    path = ann.open_table("detective", "here:Ann", "joining")
    join(server, path, "Bob", bob)
    screen = ann.sit(path)
    if has_begun:
        screen.arrange("start")
    way_on = screen.arrange("free", seat=1)["go"]
    assert "PIN needed" in ann.get(way_on).text
    assert not table_at(server, path).seats[1].is_free
    assert ann.post(f"{path}/close").status_code == 403
    assert ann.post(way_on, data={"unlock-name": "Bob", "pin": "4711"}).url.path == path
    screen.arrange("free", seat=1)
    assert table_at(server, path).seats[1].is_free


def test_a_pin_brings_its_seat_to_a_new_phone(server, party):
    path, _, _, bob, _ = party
    bob.post("/players", data={"do": "register", "name": "Bob", "pin": "4711"})
    security.switch_on(server.database, TERMINAL, CODE)
    before, phone = table_at(server, path).seats[1], join(server, path, "Bob")
    assert ("PIN needed" in phone.answer.text, table_at(server, path).seats[1]) == (True, before)
    phone.post("/unlock", data={"unlock-name": "Bob", "pin": "4711"})
    after = table_at(server, join(server, path, "Bob", phone).answer.url.path).seats[1]
    assert (after.player, after.device != before.device) == (before.player, True)


def test_one_pupils_wrong_codes_shut_out_nobody_else(server, monkeypatch):
    monkeypatch.setattr(codes, "WRONG_GUESSES", 3)
    monkeypatch.setattr(codes, "WRONG_GUESSES_AN_ADDRESS", 5)
    host, pupil, other = server.client(host=True), server.client(), server.client()
    path = host.open_table("detective", "joining", "joining")
    typed = f"/join/{table_at(server, path).code}"
    assert [pupil.get("/join/AAAAA").status_code for _ in range(9)][2:4] == [404, 429]
    assert (pupil.get(typed).status_code, other.get(typed).status_code) == (429, 200)
    for _ in range(2):
        server.client().get("/join/AAAAA")
    link = re.search(r'class="join-link" href="([^"]+)"', host.get(path).text)[1]
    assert [other.get(each).status_code for each in (typed, f"{typed}?key=0")] == [429, 429]
    assert other.post(link, data={"name": "Bob"}).url.path == path


def test_behind_a_shut_door_a_newcomer_waits_to_be_admitted(server, party):
    path, _, _, bob, _ = party
    host, di, ed = server.client(host=True), server.client(), server.client()
    do(host, "shut")
    assert (bob.get(path).status_code, di.get(path).status_code) == (200, 403)
    assert "not let this device in" in di.sit(path).first["message"]
    assert "knocked as" in di.post("/knock?next=/daily", data={"name": "<Di>"}).text
    ed.post("/knock", data={"name": "Ed"})
    assert "2 at the door" in host.get("/").text
    assert "&lt;Di&gt;" in host.get("/guests").text
    devices = {name: device for device, name in guests.waiting(server.database).items()}
    do(host, "admit", devices["<Di>"])
    do(host, "refuse", devices["Ed"])
    assert "playing as &lt;Di&gt;" in di.get("/daily").text
    assert ed.post("/new/diamond").status_code == 403
    ed.post("/host", data={"key": server.host_link.split("key=")[1]})
    assert ed.get("/guests").status_code == 200


def test_a_barred_guest_leaves_at_once_and_loses_nothing(server, party):
    path, _, _, bob, _ = party
    host, screen = server.client(host=True), bob.sit(path)
    do(host, "bar", player(server, "Bob"))
    assert "barred" in screen.reply()["message"]
    assert bob.post("/players", data={"do": "register", "name": "Rob"}).status_code == 403
    form = {"name-0": "Bob", "that-is-me": "Bob"}
    assert "has barred Bob" in server.client().post("/new/diamond", data=form).text
    do(host, "unbar", player(server, "Bob"))
    assert bob.sit(path).number("seat") == 1


def test_a_barred_name_is_not_played_on_from_a_browser_that_has_taken_another(server):
    client = server.client()
    screen = client.sit(path := client.open_table("kruze", "here:Rude"))
    client.post("/players", data={"do": "register", "name": "Nice"})
    do(server.client(host=True), "bar", player(server, "Rude"))
    assert "has barred Rude" in screen.reply()["message"]
    assert (client.get(path).status_code, client.get("/").status_code) == (403, 200)


def test_only_the_host_renames_a_guest_and_every_screen_follows(server, party):
    path, screen, _, bob, _ = party
    host, nameless = server.client(host=True), server.client()
    for deed in ("rename", "bar", "strike", "shut"):
        assert do(bob, deed, player(server, "Cy"), name="X", game="diamond").status_code == 403
    assert do(host, "rename", player(server, "Bob"), name="cy").status_code == 409
    do(host, "rename", player(server, "Bob"), name="Robert")
    screen.wait_for("Robert")
    own = nameless.open_table("diamond")
    do(host, "rename", player(server, "Player"), name="Di")
    assert ["Robert" in bob.get("/daily").text, "as Di" in nameless.get("/daily").text] == [
        True
    ] * 2
    assert (table_at(server, own).names, table_at(server, path).names[1]) == (("Di",), "Robert")


def test_a_struck_name_leaves_one_hall_and_can_be_put_back(server):
    database, host, today = server.database, server.client(host=True), date.today()
    won = finish(
        database, daily.open_daily(database, Device("x"), "diamond", "Ann", today), Device("x")
    )
    (claim,) = office.claims(database, TERMINAL, completed_year(database, "Ann", 40_000), "Ann")
    office.challenge(database, TERMINAL, claim, "Rude")

    def places():
        hall = [
            each
            for division in halls.hall_of(database, "diamond").divisions
            for each in division.ranked
        ]
        lists = (
            hall,
            daily.board(database, "diamond", today),
            office.champions(database, "chicken", claim.level),
        )
        return [len(each) for each in lists]

    assert "signs as Rude" in host.get("/guests?find=rude").text
    do(host, "strike", player(server, "Ann"), game="diamond")
    assert places() == [0, 0, 1]
    assert won.id in host.get("/records?name=Ann").text
    do(host, "strike", player(server, "Ann"), game="kruze")
    do(host, "restore", player(server, "Ann"), game="diamond")
    assert places() == [1, 1, 0]
