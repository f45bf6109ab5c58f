"""One code for the evening."""

import re

import pytest

from parlour.club.people.devices import Device
from parlour.club.tables import evenings, store
from tests.games.aclusl.together.lessons import Room
from tests.support.finishing import finish


@pytest.fixture
def room(server, database):
    """Its first game is over. Ann has won it, and Di is last."""
    room = Room(database, server.client, "Ann", "Bo", "Cy", "Di").start()
    room.answer(Ann="necessary")
    for name in ("Bo", "Cy"):
        room.steer("next")
        room.answer(**{name: "necessary"})
    room.steer("end")
    return room


def follow(screen):
    screen.wait_for("data-follow")
    return re.search('data-follow="(.*?)"', screen.html)[1]


def choose(room, game, *names, device=None):
    form = room.host.get(f"/new/{game}?after={room.id}").text
    boxes = {name: box for box, name in re.findall(r'name="(who-\w+)".*?<bdi>(.*?)<', form, re.S)}
    ticked = {boxes[name]: "on" for name in names or boxes}
    return (device or room.host).post(f"/new/{game}", data=ticked | {"after": room.id})


def table_at(room, path):
    return store.load(room.database, path.rpartition("/")[2])


def test_the_same_phones_follow_under_the_same_code_and_the_tally_ends_in_a_podium(room, server):
    code, television = room.table.code, server.client().sit(room.path, "?watch")
    assert "1 player, not 4" in choose(room, "diamond").text
    assert choose(room, "diamond", "Bo", device=room.devices["Bo"]).status_code == 403
    second = choose(room, "diamond", "Bo").url.path
    assert {follow(phone) for phone in room.phones.values()} == {second}
    assert follow(television) == f"{second}/watch"
    assert (table_at(room, second).code, table_at(room, second).names) == (code, ("Bo",))
    assert "Follow the others" in room.host.get(room.path).text
    assert "data-follow" not in room.host.sit(room.path, "?stay").html

    room.host.sit(second).arrange("start")
    watching, table = room.devices["Ann"].sit(second), table_at(room, second)
    assert finish(room.database, table.id, Device(table.seats[0].device)).status == "ended"
    third = choose(room, "aclusl-together").url.path
    assert follow(watching) == third
    assert table_at(room, third).names == ("Bo", "Ann", "Cy", "Di", "")
    assert "You are in, <bdi>Cy" in room.devices["Cy"].get(f"/join/{code}").text

    waiting = room.devices["Di"].sit(third)
    podium = room.host.post(f"/evening/{room.id}/finish").text
    assert re.findall(r"<bdi>(\w+)</bdi>.*?(\d) point", podium, re.S) == [
        ("Bo", "5"),
        ("Ann", "3"),
        ("Cy", "1"),
    ]
    assert "Di" not in re.findall(r"\w+", podium)
    assert "You have 0 points" in room.devices["Di"].get(follow(waiting)).text


def test_the_host_may_think_again_until_somebody_has_moved(room):
    first = choose(room, "kruze").url.path
    phone = room.devices["Ann"].sit(first)
    second = choose(room, "detective").url.path
    assert (follow(phone), table_at(room, first).status) == (second, "closed")
    room.host.sit(second).arrange("start")
    table = table_at(room, second)
    mover = room.devices[table.names[table.to_act]].sit(second)
    mover.play(table.choices(table.to_act)[0].example)
    assert "A game is still on" in choose(room, "kruze").text


@pytest.mark.on("sqlite", "postgres")
def test_a_rematch_is_part_of_the_evening(room, database):
    again = room.projector.arrange("rematch")["go"]
    assert follow(room.phones["Ann"]) == again
    screen = room.devices["Di"].sit(again)
    screen.play("answer necessary")
    room.host.sit(again).play("end", confirmed=True)
    evening = evenings.read(database, room.id, Device("anybody"))
    assert [each.winners for each in evening.rounds] == [("Ann",), ("Di",)]
    assert sorted(evening.points.values()) == [1, 2, 3, 3]


def test_a_form_reached_another_way_offers_to_bring_the_waiting_phones(room, server):
    assert f"after={room.id}" in room.host.get("/new/aclusl?option-pack=week").text
    assert "after=" not in server.client().get("/new/aclusl").text


def test_a_closed_door_and_a_new_phones_points_last_into_the_next_game(room, server):
    second = choose(room, "aclusl-together").url.path
    projector, phone = room.host.sit(second), server.client()
    for command in ("shut", "start", "free"):
        assert projector.arrange(command)["type"] == "done"
    phone.post(room.door, data={"name": "Ann"}).raise_for_status()
    projector.play("end", confirmed=True)
    assert "You have 3 points" in phone.get(f"/evening/{room.id}").text
    assert 'value="movies" selected' in room.host.get(f"/new/aclusl-together?after={room.id}").text
    assert table_at(room, choose(room, "aclusl-together").url.path).is_shut
