"""A room of phones at a real server."""

import json
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

from benchmarks.crashing.server import Server as Killable
from parlour.club.db import steps
from parlour.club.tables import scheduler
from tests.games.aclusl.together.lessons import Room
from tests.support.serving import Client, eventually


@pytest.fixture
def room(server, database):
    return lambda *names, **options: Room(database, server.client, *names, **options)


def answers_in(database, table_id):
    with database.read() as connection:
        heads = steps.heads(connection, table_id)
    return Counter((head.seat, head.line) for head in heads if head.line.startswith("answer"))


def test_sixty_phones_at_one_address_join_and_answer_at_once(room, server):
    room = room()
    for number in range(60):
        room.join(f"Pupil {number}")
        for slip in ("BBBBB", "CCCCC"):
            assert room.devices[f"Pupil {number}"].get(f"/join/{slip}").status_code == 404
    assert "full" in server.client().post(room.door, data={"name": "One more"}).text
    room.start()
    with ThreadPoolExecutor(60) as pool:
        replies = list(pool.map(lambda phone: phone.play("answer necessary"), room.phones.values()))
    assert {reply["type"] for reply in replies} == {"done"}
    assert answers_in(room.database, room.id) == {(n, "answer necessary"): 1 for n in range(60)}
    room.projector.wait_for("60 of 60 found it")


def test_until_the_puzzle_ends_no_screen_is_sent_the_solution_or_anothers_answer(room, server):
    room = room("Ann", "Bo", "Cy").start()
    television = server.client().sit(room.path, "?watch")
    pages = len(room.phones["Cy"].received)
    room.answer(Ann="necessary", Bo="bananas")
    for screen in (room.projector, television):
        screen.wait_for("<b>2</b>")
    room.phones["Cy"].send(type="ping")
    assert len(room.phones["Cy"].received) == pages + 1, "others' answers draw no phone again"
    room.answer(Cy="pass")
    for screen in (room.projector, television, room.phones["Cy"]):
        screen.wait_for("For 3 points")
        sent = json.dumps(screen.received) + room.host.get(room.path).text
        assert "necessary" not in sent
        assert "bananas" not in sent
    assert "necessary" not in room.host.get(f"/lessons/{room.id}").text
    room.steer("next", "next", "next")
    room.projector.wait_for("bananas")
    for screen in (television, room.phones["Cy"]):
        screen.wait_for("necessary")
        assert "bananas" not in json.dumps(screen.received)


def test_an_answer_is_stale_only_once_its_clue_has_closed(room):
    room = room("Ann", "Bo", "Cy").start()
    room.answer(Ann="a")
    room.join("Di")
    assert room.phones["Bo"].play("answer b", move=0)["type"] == "done"
    assert room.projector.play("next", move=0)["type"] == "done"
    assert room.projector.play("next", move=0)["code"] == "stale"
    assert room.phones["Cy"].play("answer c", move=0)["code"] == "stale"


def test_a_pupil_can_neither_steer_nor_answer_for_another(room):
    room = room("Ann", "Bo").start()
    ann = room.phones["Ann"]
    refused = [ann.play(line, confirmed=True) for line in ("next", "pause", "end", "accept x")]
    refused += [
        ann.arrange(deed, seat=1) for deed in ("remove", "shut", "steer", "add-bot", "skip")
    ]
    refused += [ann.play("pass", seat=1), room.projector.play("pass")]
    room.answer(Ann="necessary", Bo="necessary")
    refused += [ann.play("go", move=room.table.move)]
    assert {reply["code"] for reply in refused} == {"not_allowed"}
    form = {"seat": 1, "name": "Rude"}
    assert room.devices["Ann"].post(f"{room.path}/rename", data=form).status_code == 403
    room.steer("end")
    assert ann.arrange("rematch")["code"] == "not_allowed"
    for path in (
        f"{room.path}/replay",
        f"/lessons/{room.id}",
        f"/lessons/{room.id}/files/pupils.csv",
    ):
        assert room.devices["Ann"].get(path).status_code == 403
    assert room.devices["Ann"].post(f"/lessons/{room.id}/delete").status_code == 403
    assert room.host.get(f"{room.path}/replay?step=2").status_code == 200


@pytest.mark.parametrize("goes", [lambda p: p.socket.close(), lambda p: p.arrange("away")])
def test_an_absent_phone_holds_nobody_up_and_comes_back_to_its_seat(room, monkeypatch, goes):
    monkeypatch.setattr(scheduler, "AWAY_SECONDS", 0.05)
    room = room("Ann", "Bo").start()
    room.answer(Bo="necessary", Ann="necessary")
    goes(room.phones["Bo"])
    room.steer("go")
    room.answer(Ann="pass")
    room.phones["Ann"].wait_for("For 3 points")
    back = room.phones["Bo"] = room.devices["Bo"].sit(room.path)
    assert "<bdi>Bo</bdi> <b>4" in back.html
    room.answer(Bo="rhythm")
    assert room.table.acting == (0,)


def test_with_every_phone_away_the_game_stays_where_it_is(room, monkeypatch):
    monkeypatch.setattr(scheduler, "AWAY_SECONDS", 0)
    room = room("Ann").start()
    room.phones["Ann"].socket.close()
    eventually(lambda: not room.table.present)
    room.projector.wait_for("away</small>")
    assert (room.table.move, room.table.clock.since) == (0, None)


def test_the_host_renames_removes_and_closes_the_door(room, server):
    room = room("Ann", "Rude", "Cy").start()

    def knock(name):
        return server.client().post(room.door, data={"name": name})

    assert "Add an initial" in knock("ANN").text
    assert room.host.post(f"{room.path}/rename", data={"seat": 1, "name": "cy"}).status_code == 409
    room.host.post(f"{room.path}/rename", data={"seat": 1, "name": "<b>Bo"}).raise_for_status()
    room.phones["Rude"].wait_for("&lt;b&gt;Bo")
    room.devices["Rude"].open_table("diamond", "here:Ruder")
    assert room.table.names == ("Ann", "<b>Bo", "Cy")

    room.answer(Ann="necessary", Cy="necessary")
    room.projector.arrange("remove", seat=1)
    room.phones["Rude"].wait_for("You are watching")
    room.projector.wait_for("2 of 2 found it")
    room.projector.arrange("shut")
    assert "closed the door" in knock("Di").text
    room.projector.arrange("free", seat=2)
    assert "<bdi>Cy</bdi> <b>4" in knock("cy").text
    room.projector.arrange("unshut")
    room.join("Di")
    room.projector.arrange("add-bot")
    assert room.table.names == ("Ann", "Di", "Cy", "Cog Bot")
    room.steer("go")
    eventually(lambda: 3 not in room.table.acting)


def test_the_host_steers_from_a_phone_that_need_not_play(room):
    room = room("Ann", "Teacher")
    room.projector.arrange("steer", seat=1)
    room.projector.arrange("remove", seat=1)
    phone = room.phones["Teacher"]
    assert phone.arrange("start")["type"] == phone.play("next")["type"] == "done"
    assert room.table.names == ("Ann",)
    room.projector.arrange("unsteer")
    assert phone.play("next")["code"] == "not_allowed"


def test_a_pack_that_is_not_there_is_refused_before_anybody_joins(server):
    form = {"option-together": True, "option-pack": "nothing", "seat-0": "empty"}
    assert "There is no pack" in server.client().post("/new/aclusl", data=form).text


@pytest.mark.skipif(sys.platform != "linux", reason="It kills a process group.")
@pytest.mark.on("sqlite", "postgres")
def test_a_server_killed_in_mid_puzzle_has_every_acknowledged_answer(database, request):
    """With two workers on PostgreSQL. An answer in flight is sent again, as a page does."""
    server = Killable(database.url, 1 if database.file else 2)
    request.addfinalizer(server.kill)

    def new_client():
        request.addfinalizer((client := Client(f"http://127.0.0.1:{server.port}")).close)
        return client

    def send(phone, number):
        message = {"type": "play", "id": "first", "seat": number, "move": 0}
        phone.socket.send(json.dumps(message | {"line": f"answer guess {number}"}))

    room = Room(database, new_client, *(f"Pupil {n}" for n in range(12))).start()
    phones = list(room.phones.values())
    for number, phone in enumerate(phones[:11]):
        send(phone, number)
    assert {phone.reply()["type"] for phone in phones[:3]} == {"done"}
    server.kill()
    acknowledged = [0, 1, 2]
    for number, phone in enumerate(phones[3:11], 3):
        with closing(phone.socket), pytest.raises(ConnectionClosed):  # noqa: PT012
            acknowledged += [number] * (phone.reply()["type"] == "done")
            phone.reply()
    stored = answers_in(database, room.id)
    assert all(stored[number, f"answer guess {number}"] == 1 for number in acknowledged)

    server.start()
    room.phones = {name: each.sit(room.path, max_queue=None) for name, each in room.devices.items()}
    room.projector = room.host.sit(room.path, max_queue=None)
    for number, phone in enumerate(room.phones.values()):
        send(phone, number)
    assert {phone.reply()["type"] for phone in room.phones.values()} == {"done"}
    assert answers_in(database, room.id) == {(n, f"answer guess {n}"): 1 for n in range(12)}
    for phone in room.phones.values():
        phone.wait_for("For 3 points")
        assert phone.play("answer necessary")["type"] == "done"
    room.projector.wait_for("12 of 12 found it")
    room.steer("end")
    assert room.table.position.state.outcome.scores == (3,) * 12
