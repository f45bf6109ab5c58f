import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from playwright.sync_api import expect

from parlour.club.history import reviews
from parlour.engine.game import Game
from parlour.games.detective.game import GAME as DETECTIVE
from parlour.games.diamond.game import GAME as DIAMOND
from parlour.games.diamond.rules import moves
from tests.support.browsing import PHONE
from tests.support.replays import play_on, sit
from tests.support.serving import PATIENCE, eventually


@pytest.fixture
def hold_up(monkeypatch):
    """Makes a game's method or a module's function wait for `hold_up.go`, and lists its calls."""
    monkeypatch.setattr(reviews, "_kept", {})

    def hold_up(owner, name):
        owner = type(owner) if isinstance(owner, Game) else owner
        calls, method = [], getattr(owner, name)

        def held(*arguments):
            calls.append(arguments)
            assert hold_up.go.wait(PATIENCE)
            return method(*arguments)

        monkeypatch.setattr(owner, name, held)
        return calls

    hold_up.go = threading.Event()
    yield hold_up
    hold_up.go.set()


def test_play_pages_and_replays_go_on_while_many_wait_for_one_review(server, hold_up):
    replay = f"/table/{play_on(sit(server.database, 'diamond'))}/replay"
    calls, host = hold_up(DIAMOND, "review"), server.client(host=True)
    with ThreadPoolExecutor(12) as pool:
        waiting = [pool.submit(server.client().get, f"{replay}/1?wait") for _ in range(12)]
        eventually(lambda: calls)
        early = host.get(replay, params={"step": 1}).text
        assert "Working out the review" in early
        assert "took the diamond from" in early
        assert host.get("/health").status_code == 200
        assert (
            host.sit(host.open_table("diamond", "here:Cy")).play("ask witch 14")["type"] == "done"
        )
        hold_up.go.set()
        assert all("Odds on the truth, by question" in each.result().text for each in waiting)
    assert "Working out the review" not in host.get(replay).text
    assert len(calls) == 1


def test_a_replay_can_be_stepped_through_and_gets_its_review_when_that_is_ready(
    server, open_page, hold_up
):
    replay = f"/table/{play_on(sit(server.database, 'diamond'))}/replay"
    hold_up(DIAMOND, "review")
    page = open_page(server.url + replay, PHONE)
    page.keyboard.press("ArrowRight")
    expect(page.locator("#replay-news")).to_contain_text("Ann: ask")
    expect(page.locator("#replay-coming")).to_have_text("Working out the review…")
    hold_up.go.set()
    expect(page.locator("#replay-review")).to_contain_text("Question 1")
    expect(page.locator("#replay-coming")).to_have_count(0)


def test_the_replay_has_the_review_that_the_ending_worked_out(server, hold_up):
    host, calls = server.client(host=True), hold_up(DIAMOND, "review")
    table = host.open_table("diamond", "here:Ann")
    screen = host.sit(table)
    assert screen.play("accuse witch 14", confirmed=True)["type"] == "done"
    hold_up.go.set()
    screen.wait_for("You heard nothing from")
    assert "You heard nothing from" in host.get(f"{table}/replay?step=1").text
    host.sit(table).wait_for("You heard nothing from")
    assert len(calls) == 1


def test_accusations_and_pars_hold_up_no_other_table(server, hold_up):
    pars = hold_up(DIAMOND, "prepare_review")
    guests = [server.client() for _ in range(10)]
    screens = [each.sit(each.open_table("diamond", "here:")) for each in guests]
    eventually(lambda: pars)
    accusations = hold_up(moves, "_accuse")
    with ThreadPoolExecutor(9) as pool:
        outcomes = [pool.submit(s.play, "accuse witch 14", confirmed=True) for s in screens[1:]]
        eventually(lambda: accusations)
        assert screens[0].play("ask witch 14")["type"] == "done"
        hold_up.go.set()
        assert [each.result()["type"] for each in outcomes] == ["done"] * 9


def test_a_slow_hint_holds_up_no_move_at_its_own_table_and_is_worked_out_once(server, hold_up):
    host = server.client(host=True)
    table = host.open_table("detective", "here:Ann", "here:Bob", **{"option-first": "1"})
    asking, moving, calls = host.sit(table), host.sit(table), hold_up(DETECTIVE, "hint")
    hint = {"type": "play", "id": "hint", "seat": 0, "move": 0, "line": "hint", "confirmed": True}
    asking.socket.send(json.dumps(hint))
    eventually(lambda: calls)
    assert moving.send(type="play", seat=0, move=0, line="move 1")["type"] == "done"
    hold_up.go.set()
    assert asking.reply()["type"] == "done"
    assert len(calls) == 2, "the position changed meanwhile"
    assert moving.send(type="play", seat=0, move=1, line="pass")["type"] == "done"
    again = hint | {"id": "again", "seat": 1, "move": 2, "confirmed": False}
    assert asking.send(**again)["type"] == "done"
    assert len(calls) == 3
