"""Each browser has a player of its own, whose records follow it through a naming."""

import re
from datetime import date, timedelta

import pytest

from parlour.club.history import daily
from parlour.club.people import players
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables import saved_items, store
from parlour.club.tables.session import Session
from parlour.engine.effects import BANNED
from parlour.engine.text import name_key
from tests.support.finishing import finish

TODAY = date.today()
DAILY = f"/daily/diamond/{TODAY}"


def table_at(server, path):
    return store.load(server.database, path.rsplit("/", 1)[1])


def win(server, path):
    table = table_at(server, path)
    return finish(server.database, table.id, Device(table.seats[0].device))


def play_daily(client, **form):
    return client.post(DAILY, data=form).raise_for_status().url.path


def register(client, name, **form):
    return client.post("/players", data={"do": "register", "name": name} | form)


def name_offered(client, path):
    return re.search(r'name="name(?:-0)?"[^>]*value="([^"]*)"', client.get(path).text)[1]


def ban(server, path):
    with server.database.write() as connection:
        owner = table_at(server, path).seats[0].player
        saved_items.put(connection, "inspector", owner, BANNED, b"drugs")


@pytest.mark.parametrize(
    ("one", "other", "are_one"),
    [
        ("O'Neil", "O\u2019Neil", True),
        ("O'Neil", "O\u00b4Neil", True),
        ("Anne-Marie", "Anne\u2011Marie", True),
        ("Anne-Marie", "Anne\u2013Marie", True),
        ("I\u015f\u0131k", "I\u015eIK", True),
        ("\u0130pek", "ipek", True),
        ("\u00c5sa", "Asa", False),
    ],
)
def test_keyboards_do_not_make_two_people_of_one(one, other, are_one):
    assert (name_key(one) == name_key(other)) == are_one


def test_nameless_browsers_do_not_see_one_anothers_records(server):
    one, other, host = server.client(), server.client(), server.client(host=True)
    won = win(server, one.open_table("diamond")).id
    other.open_table("diamond")
    assert won in one.get("/records").text
    for client in (other, host):
        assert won not in client.get("/records").text + client.get("/records?name=Player").text


def test_a_ban_shuts_out_one_player_whose_name_is_not_offered_again(server):
    nameless, other, ann = server.client(), server.client(), server.client()
    won = win(server, nameless.open_table("diamond")).id
    ban(server, nameless.open_table("inspector"))
    ban(server, ann.open_table("inspector", "here:Ann"))
    assert "banned" in nameless.post("/new/inspector").text
    assert other.open_table("inspector").startswith("/table/")
    assert (name_offered(ann, "/new/inspector"), name_offered(ann, "/new/diamond")) == ("", "Ann")
    assert nameless.open_table("inspector", "here:Zed").startswith("/table/")
    assert won in nameless.get("/records").text


def test_a_daily_result_and_its_streak_follow_a_naming(server):
    client = server.client()
    win(server, client.post(f"/daily/diamond/{TODAY - timedelta(1)}").url.path)
    first = win(server, play_daily(client))
    register(client, "Ann")
    assert "2 days in a row" in client.get("/daily").text
    assert [each.name for each in daily.board(server.database, "diamond", TODAY)] == ["Ann"]
    assert first.ranked
    assert not table_at(server, play_daily(client, name="Ann")).ranked


def test_a_second_name_on_a_named_browser_is_another_player_and_a_renaming_is_not(server):
    client = server.client()
    won = win(server, client.open_table("diamond", "here:Ann")).id
    client.post("/players", data={"do": "rename", "name": "Annie"})
    assert won in client.get("/records?name=Annie").text
    register(client, "Bob")
    assert won not in client.get("/records").text
    assert client.post("/players", data={"do": "rename", "name": "annie"}).status_code == 409


def test_a_name_in_use_takes_no_game_until_somebody_says_that_it_is_theirs(server):
    ann, other = server.client(), server.client()
    path = play_daily(ann, name="Ann")
    before = table_at(server, path).seats
    assert "Is that you?" in other.post(DAILY, data={"name": "ann"}).text
    assert "Add an initial" in other.post(DAILY, data={"name": "ann", "not-me": "Ann"}).text
    assert table_at(server, path).seats == before
    assert play_daily(other, name="ann", **{"that-is-me": "Ann"}) == path
    assert table_at(server, path).seats[0].device != before[0].device
    assert play_daily(ann) == path


@pytest.mark.parametrize(
    ("path", "form"),
    [
        ("/new/diamond", {"name-0": "Ann"}),
        ("/new/detective", {"name-0": "Bob", "seat-1": "here", "name-1": "Ann"}),
        ("/players", {"do": "register", "name": "Ann", "pin": "1234"}),
        ("/players", {"do": "pin", "name": "Ann", "new-pin": "1234", "new-pin-again": "1234"}),
        ("/kruze/register", {"name": "Ann"}),
    ],
)
def test_every_form_asks_once(server, path, form):
    server.client().open_table("diamond", "here:Ann")
    client = server.client()
    asked = client.post(path, data=form)
    assert (asked.status_code, "Yes, I am Ann" in asked.text) == (409, True)
    assert "1234" not in asked.text
    assert client.post(path, data=form | {"that-is-me": "Ann"}).status_code == 200
    assert client.open_table("diamond", "here:Ann").startswith("/table/")


def test_a_change_of_players_at_the_table_asks_too(server):
    server.client().open_table("diamond", "here:Ann")
    client = server.client()
    screen = client.sit(client.open_table("aclusl", "here:Bob", **{"option-pack": "states"}))
    assert "Ann has played here before" in screen.play("players Bob, Ann")["question"]
    assert screen.play("players Bob, Ann", confirmed=True)["type"] == "done"
    assert client.open_table("diamond", "here:Ann").startswith("/table/")


@pytest.mark.parametrize("luggage", ["bring", "leave"])
def test_nameless_games_join_a_name_in_use_only_if_that_is_chosen(server, luggage):
    phone, laptop = server.client(), server.client()
    rehearsal = win(server, play_daily(laptop)).id
    real = win(server, play_daily(phone, name="Ann")).id
    assert "played here with no name" in register(laptop, "Ann", **{"that-is-me": "Ann"}).text
    register(laptop, "Ann", luggage=luggage, **{"that-is-me": "Ann"})
    assert (rehearsal in phone.get("/records").text) == (luggage == "bring")
    assert store.load(server.database, real).ranked == (luggage == "leave")


def test_the_first_seat_round_a_screen_is_the_browsers_own_player(server):
    client = server.client()
    path = client.open_table("detective", "here", "here")
    register(client, "Ann")
    assert table_at(server, path).names == ("Ann", "Player 2")


def test_the_terminal_is_the_hosts_player_and_a_late_key_loses_nothing(server):
    client = server.client()
    won = win(server, client.open_table("diamond")).id
    client.post("/host", data={"key": server.host_link.split("key=")[1]})
    assert won in client.get("/records").text
    assert players.name_of_host(server.database) == "Player"
    register(client, "Ann")
    assert won in client.get("/records").text
    assert players.name_of_host(server.database) == "Ann"


def test_changing_the_pin_of_a_mistyped_name_is_refused_and_makes_no_player(server):
    client = server.client()
    register(client, "Ann", pin="4711")
    register(client, "Anna")
    form = {"do": "pin", "pin": "4711", "new-pin": "1111", "new-pin-again": "1111"}
    assert "Did you mean" in client.post("/players", data=form | {"name": "Anne"}).text
    assert "Anna has no PIN" in client.post("/players", data=form | {"name": "Anna"}).text
    assert client.get("/records?name=Anne").status_code == 404


@pytest.mark.parametrize(("game", "line"), [("diamond", "note witch"), ("inspector", "note")])
def test_a_note_is_read_by_its_writer_alone(server, game, line):
    ann, other = server.client(), server.client(host=True)
    path = ann.open_table(game, "here:Ann")
    session = Session(server.database, table_at(server, path).id)
    device = Device(session.table.owner)
    for each in (f"{line} xyzzy", *(["notebook"] if game == "inspector" else [])):
        session.play(device, 0, each)
    last = win(server, path).step
    pages = [path, f"{path}/watch", *(f"{path}/replay/{step}" for step in (0, 1, 2, 3, last))]
    assert [page for page in pages if "xyzzy" in other.get(page).raise_for_status().text] == []
    assert "xyzzy" in ann.get(f"{path}/replay/1").text


def test_todays_deal_is_not_given_away_to_those_who_have_not_played_it(server):
    ann, other = server.client(), server.client()
    path = play_daily(ann, name="Ann")
    win(server, path)
    old = daily.open_daily(server.database, TERMINAL, "diamond", "Cy", TODAY - timedelta(3))
    finish(server.database, old)
    hall = other.get("/hall/diamond").text
    assert ("Ann" in hall, path in hall, old in hall) == (True, False, True)
    for page in (path, f"{path}/watch", f"{path}/replay", f"{path}/replay/1"):
        assert (other.get(page).status_code, ann.get(page).status_code) == (403, 200)
    assert "give it away" in other.sit(path).first["message"]
    win(server, play_daily(other))
    assert f"{path}/replay" in other.get("/hall/diamond").text
    assert other.get(f"{path}/replay").status_code == 200


def test_an_unranked_try_at_a_daily_deal_is_never_a_surprise(server):
    client = server.client()
    path = play_daily(client, **{"first-try": ""})
    assert play_daily(client, **{"first-try": ""}) == path
    assert "will not be ranked" in client.get("/").text
    client.post(f"{path}/close")
    assert "Try again, unranked" in client.get("/daily").text
    assert "another is not ranked" in client.post(DAILY, data={"first-try": ""}).text


def test_records_count_a_streak_by_the_browsers_date(server):
    client, theirs = server.client(), TODAY - timedelta(1)
    for ago in (1, 2, 3):
        win(server, client.post(f"/daily/diamond/{theirs - timedelta(ago)}").url.path)
    assert "3 days in a row" in client.get(f"/daily?today={theirs}").text
    page = client.get(f"/records?today={theirs}").text
    assert re.search(r"Daily streak</dt>\s*<dd>3 ", page)
    assert f'data-today="{theirs}"' in page


def test_new_case_on_an_older_ending_is_a_new_one(server):
    client = server.client()
    path = client.open_table("diamond")
    win(server, path)
    screen = client.sit(path)
    following = screen.arrange("rematch")["go"]
    assert screen.arrange("rematch")["go"] == following  # A double tap.
    client.sit(following).play("ask witch 14")
    begun = screen.arrange("rematch")["go"]
    win(server, begun)
    assert len({following, begun, screen.arrange("rematch")["go"]}) == 3


def test_a_game_played_alone_goes_on_from_a_new_phone_when_that_is_chosen(server):
    lost, new, stranger = server.client(), server.client(), server.client()
    alone = lost.open_table("detective", "here:Ann", "bot-1")
    shared = lost.open_table("detective", "here:Ann", "here:Bob")
    register(new, "Ann", **{"that-is-me": "Ann"})
    assert (alone in new.get("/").text, shared in new.get("/").text) == (True, False)
    before, screen = table_at(server, alone).seats, new.sit(alone)
    stranger.sit(alone).arrange("take")
    new.sit(shared).arrange("take")
    assert ("Go on here" in screen.html, table_at(server, alone).seats) == (True, before)
    screen.arrange("take")
    assert table_at(server, alone).seats[0].device != before[0].device
    assert table_at(server, shared).seats[0].device == before[0].device


def test_a_visitor_at_a_nameless_browser_is_told_and_can_leave_its_games_behind(server):
    client = server.client()
    assert 'name="luggage"' not in client.get("/new/diamond").text
    won = win(server, client.open_table("diamond")).id
    for path in ("/new/diamond", DAILY, "/players", "/kruze/register"):
        assert "go with this name" in client.get(path).text
    client.open_table("diamond", "here:Tim", luggage="leave")
    assert won not in client.get("/records").text
    assert won in client.get("/records?name=Player").text


def test_a_named_browser_cannot_rehearse_the_daily_with_no_name(server):
    client = server.client()
    register(client, "Roy")
    assert win(server, play_daily(client, name="")).names == ("Roy",)
    assert not table_at(server, play_daily(client, name="Roy")).ranked


def test_two_players_whom_a_slip_made_of_one_can_be_joined(server):
    client = server.client()
    won = [win(server, client.open_table("diamond", f"here:{name}")).id for name in ("Ann", "Anm")]
    form = {"do": "rename", "name": "Ann"}
    assert "They are one person" in client.post("/players", data=form).text
    client.post("/players", data=form | {"joins": ""})
    page = client.get("/records").text
    assert [each in page for each in (*won, "Anm")] == [True, True, False]
