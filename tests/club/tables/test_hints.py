import re

import pytest
from sqlalchemy import select

from parlour import registry
from parlour.club.db.schema import steps
from parlour.club.people.devices import HOST, TERMINAL
from parlour.club.tables import remarks
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat


def runs_of_words(text):
    words = re.findall(r"[A-Za-z']+", text)
    return {" ".join(words[at : at + 4]) for at in range(len(words) - 3)}


@pytest.mark.on("sqlite")
@pytest.mark.parametrize("game", registry.shelf())
def test_a_hint_is_stored_as_facts_and_worded_when_it_is_read(database, open_table, game):
    options = {"pack": "potluck"} if game == "aclusl" else {}
    session = Session(database, open_table(game, Seat("Ann", HOST), **options))
    while "hint" not in [choice.verb for choice in session.match().choices()]:
        session.play(TERMINAL, 0, session.match().choices()[0].example)
    session.play(TERMINAL, 0, "hint")
    table = session.table
    [event] = Session(database, table.id).history(0, table.step - 1)
    said = runs_of_words(table.game.narrate(event, table.names))
    with database.read() as connection:
        stored = str(connection.execute(select(steps).filter_by(step=table.step)).one()[:])
    assert said
    assert [words for words in said if words in stored] == []


def test_a_remark_is_stored_as_counts_and_one_stored_in_words_reads_as_it_did():
    stored = remarks.stored({"hint": 2, "redo": 1, "pause": 0})
    assert stored == '{"hint":2,"redo":1}'
    assert remarks.worded(stored) == remarks.worded("2 hints, 1 redo") == "2 hints, 1 redo"
