import os

import pytest

from parlour import registry
from parlour.club.history.replay import Replay
from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from parlour.terminal.replay.page import Page
from tests.support.replays import one_of_each, play_on, sit, steps_of_every_kind
from tests.support.terminal import LEFT, RIGHT, Terminal

HOME, END, PAGE_UP, PAGE_DOWN = "\x1b[H", "\x1b[F", "\x1b[5~", "\x1b[6~"


@pytest.fixture
def ids(database):
    return one_of_each(database)


def drawn(page, width=80, height=22):
    return "".join(fragment[1] for fragment in page.fragments(width, height)).split("\n")


@pytest.mark.parametrize("name", list(registry.shelf()))
def test_every_kind_of_step_fits_the_screen_beneath_its_board(database, ids, name):
    replay = Replay(database, ids[name], TERMINAL)
    for step in steps_of_every_kind(database, ids[name]):
        page = Page(name, replay.frame(step))
        lines = drawn(page)
        assert len(lines) <= 22
        assert max(map(len, lines)) <= 80
        assert [line.startswith(f"── {page.frame.deed}") for line in lines].index(True) >= 10
    assert len(drawn(page, 20, 4)) <= 4
    assert len(drawn(page, 200, 60)) <= 60


def test_steps_from_before_the_players_changed_still_draw(database):
    session = sit(database, "aclusl", ("Ann", "Bob", "Cy"), puzzles="1")
    play_on(session, moves=3)
    session.play(TERMINAL, 0, "players Di")
    replay = Replay(database, play_on(session), TERMINAL)
    assert "Player 3" in "".join(drawn(Page("aclusl", replay.frame(2))))


def test_keys_step_through_the_game(database, ids):
    replay = Replay(database, ids["detective"], TERMINAL)
    with Terminal("replay", f"/table/{ids['detective']}/replay?step=2") as terminal:
        terminal.wait_for("The solution")
        for key, step in [
            (RIGHT, 3),
            (PAGE_DOWN, 13),
            (LEFT, 12),
            (END, replay.last),
            (PAGE_UP, replay.last - 10),
            (HOME, 0),
        ]:
            terminal.send(key, f"step {step} of")
            terminal.wait_for(replay.frame(step).deed)
        terminal.send("\t", "Bob's weapon codes")
        terminal.send(" ", "playing")
        terminal.process.send("q")
        assert terminal.exit_status() == 0


def test_a_pipe_gets_the_whole_game_once_the_pin_is_given(cli, database, ids):
    replay = Replay(database, ids["diamond"], TERMINAL)
    security.register(database, TERMINAL, "Ann", "4711")
    security.switch_on(database, TERMINAL, "open sesame")
    bare = cli("replay", ids["diamond"][:8])
    assert (bare.returncode, bare.stdout, "PARLOUR_PIN" in bare.stderr) == (1, "", True)
    text = cli("replay", ids["diamond"][:8], env=os.environ | {"PARLOUR_PIN": "4711"}).stdout
    for frame in map(replay.frame, range(replay.last + 1)):
        assert f"Step {frame.step}. {frame.deed}\n" in text
        assert all(line in text for line in (*frame.told, *frame.notes))
        assert all(text.count(secret) == 1 for secret in frame.secrets[1:])
