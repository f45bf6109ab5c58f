"""A file meets a parlour that has things of its own."""

from datetime import date

import pytest

from parlour.club.db import schema
from parlour.club.errors import WrongCode
from parlour.club.history import daily, halls
from parlour.club.people import naming, security
from parlour.club.people.devices import HOST, TERMINAL, Device
from parlour.club.tables import lifecycle, seating, store
from parlour.club.tables.saved_items import SavedItems
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.games.aclusl.store import installed
from tests.club.transfer.parlours import (
    NOTHING_NEW,
    begin,
    carry,
    contents,
    exported,
    finish,
    honour,
    keep,
    pack,
    play,
    take,
)
from tests.support.finished import finished
from tests.support.people import seating_of, unlocked


@pytest.fixture
def shared(database, other):
    """A ranked game that is in both parlours."""
    table_id = begin(database, seed="both")
    with database.write() as connection:
        store.update(connection, table_id, ranked=True)
    carry(database, other)
    return table_id


def standing(database):
    return [(row.status, row.ranked) for row in contents(database)["tables"]]


def struck(database):
    return [row.struck for row in contents(database)["honours"]]


def test_players_merge_by_name_and_keep_their_pins(database, other):
    for name, there, here in (("Ann", "1111", "2222"), ("Bo", "", "3333"), ("Cy", "4444", "")):
        for parlour, spelt, pin in ((database, name, there), (other, name.upper(), here)):
            naming.vouch_for(parlour, TERMINAL, spelt)
            security.register(parlour, TERMINAL, spelt, pin)
    report = carry(database, other)
    assert (report.imported, len(report.notes)) == ("Updated 1 player.", 2)
    assert sorted(row.name for row in contents(other)["players"]) == ["ANN", "BO", "CY"]
    for name, pin in (("Ann", "2222"), ("Bo", "3333"), ("Cy", "4444")):
        assert unlocked(other, security.unlock(other, TERMINAL, name, pin)) == {name.upper()}
    with pytest.raises(WrongCode):
        security.unlock(other, TERMINAL, "Ann", "1111")


def test_a_game_is_extended_and_an_open_screen_notices(database, other, shared):
    old, screen = exported(database), Session(other, shared)
    play(database, shared, "ask witch 14")
    assert carry(database, other).imported == "Updated 1 game."
    assert screen.refresh()
    assert (take(other, old).imported, store.load(other, shared).step) == (NOTHING_NEW, 1)


def test_a_lobby_that_was_dealt_there_is_dealt_here_and_guests_here_stay(database, other):
    table_id = begin(database, "detective", Seat("Ann", HOST), Seat(), Seat(bot=1))
    carry(database, other)
    code = store.load(other, table_id).code
    seating.join(database, table_id, Device("there"), "Bo")
    seating.join(other, table_id, Device("here"), "bo")
    lifecycle.start(database, table_id, TERMINAL)
    carry(database, other)
    table = store.load(other, table_id)
    assert (table.status, table.code, seating_of(table)[1]) == ("playing", code, Seat("Bo", "here"))


def test_a_game_that_ended_there_ends_here_and_never_comes_back(database, other, shared):
    old = exported(database)
    finish(database, shared)
    carry(database, other)
    take(other, old)
    assert standing(other) == [("ended", True)]
    hall = halls.hall_of(other, "diamond")
    assert sum(len(division.ranked) for division in hall.divisions) == 1


def test_a_game_put_away_here_stays_so(database, other, shared):
    lifecycle.close(other, shared, TERMINAL)
    play(database, shared, "ask witch 14")
    assert "was put away here" in carry(database, other).notes[0]
    assert standing(other) == [("closed", True)]


@pytest.mark.parametrize(("moves", "status"), [((), "closed"), (("ask witch 14",), "playing")])
def test_a_game_put_away_there_goes_on_only_if_played_on(database, other, shared, moves, status):
    lifecycle.close(database, shared, TERMINAL)
    play(other, shared, *moves)
    assert "was put away there" in carry(database, other).notes[0]
    assert standing(other) == [(status, True)]


@pytest.mark.parametrize(
    ("ends_here", "ends_there", "expected"),
    [
        (False, False, [("playing", True), ("playing", False)]),
        (True, False, [("ended", True), ("closed", False)]),
        (False, True, [("closed", False), ("ended", True)]),
        (True, True, [("ended", True), ("ended", False)]),
    ],
)
def test_copies_that_went_apart_are_both_kept_and_one_is_ranked(
    database, other, shared, ends_here, ends_there, expected
):
    for parlour, line, ends in (
        (database, "ask witch 14", ends_there),
        (other, "ask golem 14", ends_here),
    ):
        play(parlour, shared, line)
        if ends:
            finish(parlour, shared)
            honour(parlour, shared)
    assert "went differently" in carry(database, other).notes[0]
    assert standing(other) == expected
    assert store.load(other, f"{shared}x2").position == store.load(database, shared).position

    # Going to and fro makes no more copies, and costs neither parlour its one place.
    carry(other, database)
    carry(database, other)
    for parlour in (database, other):
        assert sorted(ranked for _, ranked in standing(parlour)) == [False, True]
        assert struck(parlour).count(False) == (ends_here or ends_there)


def test_the_second_copy_follows_its_own_game(database, other, shared):
    play(database, shared, "ask witch 14")
    play(other, shared, "ask golem 14")
    carry(database, other)
    finish(database, shared)
    carry(database, other)
    assert standing(other) == [("closed", False), ("ended", True)]


@pytest.mark.parametrize("is_first_here", [True, False])
def test_only_the_earlier_try_at_a_daily_deal_stays_ranked(database, other, is_first_here):
    database.now, other.now = lambda: 2000, lambda: 1000 if is_first_here else 3000
    there, here, elses = (
        daily.open_daily(parlour, TERMINAL, "diamond", name, date(2026, 3, 14))
        for parlour, name in ((database, "Ann"), (other, "ANN"), (other, "Bo"))
    )
    assert "Only the earlier try" in carry(database, other).notes[0]
    ranked = [store.load(other, each).ranked for each in (here, there, elses)]
    assert ranked == [is_first_here, not is_first_here, True]


def test_nameless_guests_keep_their_own_first_tries(database, other):
    for device in (Device("one"), Device("two"), TERMINAL):
        table_id = daily.open_daily(database, device, "diamond", "Player", date(2026, 3, 14))
        lifecycle.close(database, table_id, device)
    assert carry(database, other).notes == []
    assert standing(other) == [("closed", True)] * 3


def test_an_honour_struck_in_either_parlour_stays_struck(database, other, shared):
    finish(database, shared)
    honour(database, shared)
    carry(database, other)
    with other.write() as connection:
        connection.execute(schema.honours.update().values(struck=True))
    carry(database, other)
    assert (struck(database), struck(other)) == ([False], [True])
    assert carry(other, database).imported == "Updated 1 honour."
    assert struck(database) == [True]


def test_a_pack_that_differs_is_shelved_beside_the_one_here(database, other):
    installed.install(database, pack("Cat", "Dog"))
    installed.install(other, pack("Owl"))
    table_id = begin(database, "aclusl", pack="beasts")
    assert carry(database, other).notes[0].endswith("on the shelf as beasts-2.")
    play(other, table_id, "next")
    carry(other, database)
    assert [(c.name, c.size) for c in installed.installed(other)] == [
        ("beasts", 1),
        ("beasts-2", 2),
    ]
    assert [(c.name, c.size) for c in installed.installed(database)] == [
        ("beasts", 2),
        ("beasts-2", 1),
    ]


def test_slots_and_puzzles_seen_are_joined_and_a_setting_here_stands(database, other):
    for parlour, status in ((database, b"gambler"), (other, b"chicken")):
        table_id = begin(parlour, "aclusl", pack="movies", seed=status.decode())
        play(parlour, table_id, "next", "save D")
        keep(parlour, "kruze", "status", status, "Ann")
    ours, theirs = (SavedItems(parlour, "aclusl", [Seat("Ann")]) for parlour in (other, database))
    slot, seen = ours.kept("slot/movies/D", 0), ours.kept("seen/movies", 0)
    notes = carry(database, other).notes
    assert notes[0] == "Slot D of movies differs from the one here, so it is now slot 0."
    assert notes[1].endswith("The one here stands.")
    assert ours.kept("slot/movies/D", 0) == slot != ours.kept("slot/movies/0", 0)
    assert ours.kept("slot/movies/0", 0) == theirs.kept("slot/movies/D", 0)
    assert ours.kept("seen/movies", 0) == theirs.kept("seen/movies", 0) + seen
    assert SavedItems(other, "kruze", [Seat("Ann")]).kept("status", 0) == b"chicken"


def test_first_tries_that_the_file_holds_together_stay_ranked(database, other):
    """An upgraded host inherits the first tries of every nameless browser."""
    for _ in range(2):
        finished(
            database,
            "diamond",
            "Mum",
            daily="2026-01-01",
            status="closed",
            step=-1,
            won=None,
            turns=None,
        )
    assert carry(database, other).notes == []
    assert [row.ranked for row in contents(other)["tables"]] == [True, True]
