from html import unescape

import pytest

from parlour import registry
from parlour.club.history.replay import Replay
from parlour.club.people.devices import TERMINAL
from tests.support.replays import one_of_each, play_on, sit, steps_of_every_kind


@pytest.fixture
def ids(database):
    return one_of_each(database)


@pytest.mark.parametrize("name", list(registry.shelf()))
def test_every_kind_of_step_is_drawn_with_its_words_and_secrets(ids, server, name):
    guest, replay = server.client(), Replay(server.database, ids[name], TERMINAL)
    for step in steps_of_every_kind(server.database, ids[name]):
        frame = replay.frame(step)
        text = unescape(guest.get(f"/table/{ids[name]}/replay/{step}?wait").raise_for_status().text)
        for line in (frame.deed, *frame.told, *frame.notes, *frame.secrets):
            assert line in text


def test_steps_from_before_the_players_changed_still_draw(server):
    session = sit(server.database, "aclusl", ("Ann", "Bob", "Cy"), puzzles="1")
    play_on(session, moves=12)
    session.play(TERMINAL, 0, "players <i>Di")
    table_id, guest = play_on(session), server.client()
    pages = [guest.get(f"/table/{table_id}/replay/{n}").raise_for_status().text for n in range(15)]
    assert "Player 3" in pages[12]
    assert "Di" not in pages[1]
    assert "The host: players &lt;i&gt;Di" in pages[13]
    assert "&lt;i&gt;Di: guess" in pages[14]


def test_an_unfinished_game_gives_nothing_away(server):
    host = server.client(host=True)
    table = host.open_table("detective", "here:Ann")
    for refusal in ("This game is not over", "This game was put away"):
        for path in ("/replay", "/replay/0"):
            answer = host.get(table + path)
            assert (answer.status_code, refusal in answer.text) == (403, True)
            assert "murdered" not in answer.text
        host.post(f"{table}/close")


def test_a_step_that_the_game_does_not_have_is_refused_in_words(ids, server):
    guest = server.client()
    for step in ("-1", "9999", "two", "", "9" * 99):
        answer = guest.get(f"/table/{ids['diamond']}/replay", params={"step": step})
        assert (answer.status_code, "Its steps run from 0 to" in answer.text) == (404, True)
