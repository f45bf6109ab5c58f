from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import select

from parlour.club import dealing
from parlour.club.devices import HOUSE, TERMINAL
from parlour.club.errors import NewerData, NotAllowed, NotFound, OverLimit
from parlour.club.opening import open_database
from parlour.club.packs import covers, lend, shelf, versions
from parlour.club.schema import keepsakes
from parlour.club.sitting import Sitting
from parlour.club.table import Seat
from parlour.games.aclusl.about import Options
from parlour.games.aclusl.bundled import NAMES, bundled
from tests.packs.sheets import numbered_pack

pytestmark = pytest.mark.on("sqlite", "postgres")

OLD, NEW = numbered_pack(120, word="Old"), numbered_pack(3, word="New")


def stored_versions(database):
    with database.read() as connection:
        keys = [key.split("/") for key in connection.scalars(select(keepsakes.c.key))]
    return {key[1] for key in keys if key[0] in ("cover", "puzzles")}


def begin(database, pack):
    table = dealing.open_table(database, TERMINAL, "aclusl", Options(pack), [Seat("Ann", HOUSE)])
    return Sitting(database, table.id)


def test_installed_packs_follow_the_bundled_ones_and_open_whole(database):
    shelf.install(database, OLD)
    assert [cover.name for cover in covers(database)] == [*NAMES, "quiz"]
    assert shelf.open_pack(database, "QUIZ") == OLD


def test_adding_a_pack_again_updates_it_and_clears_out_the_old_version(database):
    shelf.install(database, OLD)
    assert shelf.install(database, NEW) == (NEW.cover(), OLD.cover())
    assert shelf.install(database, NEW) == (NEW.cover(), NEW.cover())
    assert shelf.installed(database) == (NEW.cover(),)
    assert stored_versions(database) == {NEW.cover().version}


def test_a_game_under_way_keeps_its_version_through_an_update_and_a_removal(database):
    shelf.install(database, OLD)
    sitting = begin(database, "quiz")
    shelf.install(database, NEW)
    shelf.remove(database, "quiz")
    sitting.play(TERMINAL, 0, "next")
    assert sitting.table.position.state.pack == OLD.cover()
    assert stored_versions(database) == {OLD.cover().version}

    dealing.close(database, sitting.table.id, TERMINAL)
    shelf.install(database, NEW)
    assert stored_versions(database) == {NEW.cover().version}


def test_a_save_slot_keeps_its_version(database):
    shelf.install(database, OLD)
    sitting = begin(database, "quiz")
    sitting.play(TERMINAL, 0, "save D")
    dealing.close(database, sitting.table.id, TERMINAL)
    shelf.remove(database, "quiz")
    assert stored_versions(database) == {OLD.cover().version}


def test_a_lent_pack_is_played_by_its_version_and_is_not_on_the_shelf(database):
    cover = lend(database, OLD)
    assert begin(database, cover.version).table.position.state.pack == cover
    assert shelf.installed(database) == ()


def test_a_lent_pack_waits_a_day_for_its_game(database):
    for now, is_kept in [(0, True), (versions.GRACE - 1, True), (versions.GRACE, False)]:
        database.now = lambda now=now: now
        lend(database, NEW if now else OLD)
        assert (OLD.cover().version in stored_versions(database)) == is_kept


def test_guests_cannot_fill_the_database_with_loans(database, monkeypatch):
    monkeypatch.setattr(shelf, "PUZZLES_ON_LOAN", 100)
    with pytest.raises(OverLimit):
        lend(database, OLD, for_guest=True)
    assert stored_versions(database) == set()
    assert lend(database, OLD) == OLD.cover()


def test_a_teachers_states_stands_beside_the_bundled_one(database):
    cover, _ = shelf.install(database, numbered_pack(3, "States"))
    assert cover.name == lend(database, numbered_pack(4, "States")).name == "my-states"
    assert shelf.open_pack(database, "states") == bundled("states")


def test_only_an_installed_pack_can_be_removed(database):
    with pytest.raises(NotAllowed, match="comes with the game"):
        shelf.remove(database, "Movies")
    with pytest.raises(NotFound, match="There are movies"):
        shelf.remove(database, "nothing")


def test_two_writers_lose_none_of_each_others_packs(database):
    with closing(open_database(database.url)) as other, ThreadPoolExecutor(4) as pool:
        packs = [numbered_pack(60, f"Quiz{n:02}") for n in range(12)]
        list(pool.map(shelf.install, [database, other] * 6, packs))
    assert [shelf.open_pack(database, cover.name) for cover in shelf.installed(database)] == packs


def test_a_failure_half_way_leaves_the_shelf_as_it_was(database, monkeypatch):
    shelf.install(database, OLD)
    monkeypatch.setattr(versions, "sweep", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        shelf.install(database, NEW)
    assert shelf.open_pack(database, "quiz") == OLD
    assert stored_versions(database) == {OLD.cover().version}


def test_a_shelf_from_a_newer_release_is_left_alone(database):
    shelf.install(database, OLD)
    with database.write() as connection:
        connection.execute(keepsakes.update().values(format=99))
    with pytest.raises(NewerData):
        shelf.install(database, NEW)
    assert stored_versions(database) == {OLD.cover().version}
