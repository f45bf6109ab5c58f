"""What cannot be undone asks first, and nothing else does."""

import pytest

from parlour.club.errors import NotAllowed, StaleMove
from parlour.club.people.devices import TERMINAL, Device
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.engine.errors import IllegalAction

GUEST = Device("guest")


@pytest.fixture
def sit(database, open_table):
    def at(game, *others, **options):
        return Session(database, open_table(game, Seat("Ann", TERMINAL.id), *others, **options))

    return at


def asked(session, line):
    """The question that a line meets, if any. A line that meets none is played."""
    step = session.table.step
    question = session.submit(TERMINAL, 0, line)
    assert session.table.step == step + (question is None)
    return question.question if question else ""


def play_until(session, is_there):
    bot = session.table.game.bot(3)
    while not is_there(view := session.table.view(0)):
        for event in session.history(0, session.table.step - 1):
            bot.observe(event)
        match = session.match()
        move = bot.choose(view, match.bot_dice())
        session.play(TERMINAL, 0, move if isinstance(move, str) else match.format(move))


def one_puzzle_done(sit, **options):
    session = sit("aclusl", pack="states", **options)
    play_until(session, lambda view: view.phase == "between")
    return session


def test_giving_up_a_puzzle_asks_but_going_on_to_the_next_does_not(sit):
    session = one_puzzle_done(sit)
    assert not asked(session, "ne")
    assert "Give up this puzzle?" in asked(session, "ne")
    assert session.submit(TERMINAL, 0, "ne", confirmed=True) is None
    assert session.table.view(0).number == 3


def test_a_game_that_has_not_begun_has_nothing_to_lose(sit):
    session = sit("aclusl", pack="states", puzzles=2)
    lines = ["save", "save", "restore D with-stats", "pack states", "pack movies", "players Cy, Di"]
    assert [line for line in [*lines, "set scoring dollars"] if asked(session, line)] == []


def test_what_would_drop_progress_in_aclusl_asks(sit):
    session = one_puzzle_done(sit, puzzles=3)
    session.play(TERMINAL, 0, "save")
    assert "End the game now?" in asked(session, "set puzzles 1")
    session.play(TERMINAL, 0, "go")
    session.play(TERMINAL, 0, "guess e")
    for line, loss in {
        "players Cy, Di": "Ann will lose the score",
        "players Cy": "Ann will lose the score",
        "pack states": "You lose your place",
        "pack movies": "Give up this puzzle for",
        "save": "Save over slot D? It holds your place after 1 puzzle.",
        "restore D with-stats": "this puzzle and the present scores",
        "set scoring dollars": "The points so far will not count",
    }.items():
        assert loss in asked(session, line)
    assert not asked(session, "save E")
    assert not asked(session, "players ANN")


def test_ending_after_a_change_of_scoring_says_what_is_lost(sit):
    session = one_puzzle_done(sit)
    assert "The highest score wins" in asked(session, "end")
    assert not asked(session, "set scoring dollars")
    assert "the points that were won are lost" in asked(session, "end")


def test_nobody_is_asked_about_what_would_be_refused(sit):
    session = sit("aclusl", Seat("Bob", GUEST.id), pack="states")
    for line in ("end", "next"):
        with pytest.raises(NotAllowed):
            session.submit(GUEST, 1, line)
    session.play(TERMINAL, 0, "guess e")
    with pytest.raises(IllegalAction, match="Nothing is saved"):
        session.submit(TERMINAL, 0, "restore Q")


def test_letting_a_man_go_and_erasing_a_note_ask(sit):
    session = sit("inspector")
    session.play(TERMINAL, 0, "note 4711")
    assert "4711" in asked(session, "erase 1")
    play_until(session, lambda view: view.scene.name == "briefing")
    assert not asked(session, "leave")
    play_until(session, lambda view: view.scene.name == "arrest")
    assert "Let him go?" in asked(session, "leave")


def test_a_roll_at_a_doubtful_day_asks_unless_it_is_stale_or_a_retry(sit):
    session = sit("kruze", status="chicken")
    while session.table.view(0).phase != "doubtful":
        move = session.table.move
        line = "stay" if session.table.view(0).phase == "transporter" else "roll"
        assert session.submit(TERMINAL, 0, line, move, f"request {move}") is None
    assert session.submit(TERMINAL, 0, "roll", move, f"request {move}") is None
    with pytest.raises(StaleMove):
        session.submit(TERMINAL, 0, "roll", move)
    assert "Risk it?" in asked(session, "roll")
    assert not asked(session, "risk")
