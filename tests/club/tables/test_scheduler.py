import pytest

from parlour.club.people.devices import TERMINAL
from parlour.club.tables import scheduler
from parlour.club.tables.scheduler import HURRY, Scheduler
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat

ANN = Seat("Ann", TERMINAL.id)


@pytest.fixture
def seconds(monkeypatch):
    class Time:
        now = 0.0

        def monotonic(self):
            return self.now

    monkeypatch.setattr(scheduler, "time", Time())
    return scheduler.time


def test_a_bot_moves_once_its_pause_is_over_and_not_before(database, open_table, seconds):
    session = Session(database, open_table("detective", Seat(bot=1), ANN, first=1))
    due = Scheduler(session, 2)
    assert (due.wait(), due.run()) == (2, False)
    seconds.now = 2
    assert (due.wait(), due.run(), session.table.move) == (0, True, 1)
    assert due.wait() == 2


def test_nothing_is_due_while_a_person_thinks(database, open_table):
    due = Scheduler(Session(database, open_table("detective", ANN, Seat(bot=1), first=1)))
    assert (due.wait(), due.run()) == (None, False)


def test_bots_hurry_once_the_people_in_a_race_have_finished(database, open_table, seconds):
    session = Session(database, open_table("kruze", ANN, Seat(bot=3)))
    due = Scheduler(session, 1)
    while session.table.view(0).players[0].phase != "done":
        assert due.wait() in (None, 1)
        if not session.play_bot():
            session.play(TERMINAL, 0, session.match().choices()[0].example)
    assert due.wait() == HURRY
