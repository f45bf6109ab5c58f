"""What an export holds, and how it arrives in an empty parlour."""

import gzip
import os
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import select

from parlour import registry
from parlour.club.db import schema
from parlour.club.db.opening import open_database
from parlour.club.errors import MasterCodeNeeded, NewerData, WrongCode
from parlour.club.history import halls
from parlour.club.people import devices, security
from parlour.club.people.devices import HOST, TERMINAL, Device
from parlour.club.tables import lifecycle, store, unfinished
from parlour.club.tables.presence import Presence
from parlour.club.tables.session import Session
from parlour.club.tables.table import Seat
from parlour.club.transfer import records, rows
from parlour.club.transfer.exporting import export_file
from parlour.club.transfer.importing import import_file
from parlour.engine.errors import ParlourError
from parlour.games.aclusl.store import installed
from tests.club.transfer.parlours import (
    FIXTURE,
    PIN,
    begin,
    carry,
    contents,
    exported,
    furnish,
    lines_of,
    pack,
    play,
    take,
    wander,
)
from tests.support.people import unlocked

CODE = "open sesame"
STORED_GAMES = sorted((FIXTURE.parents[2] / "games").glob("*/format-1.sql"))

RECORD_OF = {
    "players": records.Player,
    "tables": records.Table,
    "setups": records.Table,
    "seats": records.Seat,
    "steps": records.Step,
    "bundles": records.Bundle,
    "honours": records.Honour,
    "keepsakes": records.SavedItem,
}
TABLES_LEFT_OUT = {
    "settings",
    "devices",
    "known_players",
    "unlocks",
    "visits",
    "wrong_tries",
    "marks",
}
COLUMNS_LEFT_OUT = {
    "players": {"id", "name_key"},
    "tables": {
        "code",
        "owner",
        "opener",
        "deputy",
        "remote",
        "is_shut",
        "version",
        "clock_since",
        "marked_by",
        "marked_version",
    },
    "setups": {"table_id"},
    "seats": {"table_id", "number", "player_id", "device"},
    "steps": {"table_id", "request"},
    "bundles": {"table_id"},
    "honours": {"table_id"},
    "keepsakes": set(),
}


def test_every_table_and_column_is_exported_or_left_out_on_purpose():
    assert set(schema.metadata.tables) == set(RECORD_OF) | TABLES_LEFT_OUT
    for name, record in RECORD_OF.items():
        columns = set(schema.metadata.tables[name].columns.keys())
        assert columns - set(record.__struct_fields__) == COLUMNS_LEFT_OUT[name], name


def test_everything_arrives_as_it_was_and_can_be_played_on(database, other):
    furnish(database)
    report = carry(database, other)
    assert report.imported == "Added 2 players, 9 games, 1 pack, 5 saved items and 1 honour."
    assert report.notes == []
    assert exported(other) == exported(database)
    ours, theirs = contents(database), contents(other)
    for name in ("tables", "setups", "seats", "steps", "bundles", "honours"):
        local = {"code", "opener", "version", "player_id"}
        a, b = (
            [{key: value for key, value in row._asdict().items() if key not in local} for row in r]
            for r in (ours[name], theirs[name])
        )
        assert a == b != []
    assert halls.hall_of(other, "diamond") == halls.hall_of(database, "diamond")
    assert installed.open_pack(other, "beasts") == pack("Cat", "Dog", "Owl")
    assert unlocked(other, security.unlock(other, Device("phone"), "Ann", PIN)) == {"Ann"}
    for bookmark in unfinished.of_device(other, TERMINAL):
        wander(other, bookmark.table_id, 2)


def test_the_file_of_format_1_always_imports(database, tmp_path):
    """With PARLOUR_RECORD=1 a missing file is made. Once released, it stands for users' files."""
    if os.environ.get("PARLOUR_RECORD") and not FIXTURE.exists():
        with closing(open_database(f"sqlite:///{tmp_path / 'source.db'}")) as source:
            furnish(source)
            FIXTURE.write_bytes(exported(source))
    report = import_file(database, FIXTURE, "")
    assert report.imported == "Added 2 players, 9 games, 1 pack, 5 saved items and 1 honour."
    playing = [row for row in contents(database)["tables"] if row.status == "playing"]
    assert {row.game for row in playing} == {"diamond", "detective", "aclusl", "inspector", "kruze"}
    for row in playing:
        wander(database, row.id, 1)
        assert store.load(database, row.id).step == row.step + 1


@pytest.mark.parametrize("recording", STORED_GAMES, ids=lambda file: file.parent.name)
def test_every_game_travels_from_its_deal_to_its_end(recording, other, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript("PRAGMA synchronous = OFF;" + recording.read_text("utf-8"))
    with closing(open_database(f"sqlite:///{tmp_path / 'old.db'}")) as source:
        take(other, exported(source))
    assert sorted(row.status for row in contents(other)["tables"]) == ["ended", "playing"]


def test_a_game_whose_players_have_changed_travels(database, other):
    table_id = begin(database, "aclusl", *(Seat(name, HOST) for name in "ABC"), pack="movies")
    play(database, table_id, "next", "next", "players Di", "pause")
    carry(database, other)
    table = store.load(other, table_id)
    assert (table.names, table.paused) == (("Di",), True)


def test_no_key_travels_and_a_shared_table_becomes_the_hosts(database, other, clock):
    guest = devices.recognise(database, "cookie")
    seats = [Seat("Ann", guest.id), Seat("Bo", HOST), Seat("Cy", guest.id, bot=1), Seat(bot=2)]
    options = registry.about("detective").options()
    table = lifecycle.open_table(database, guest, "detective", options, seats, "seed")
    Presence(database).arrive(table.id, guest)
    solo = begin(database)
    Session(database, solo).play(TERMINAL, 0, "ask witch 14", request="request-7")
    security.switch_on(database, TERMINAL, CODE)
    clock.now += 4000
    secrets = [devices.host_key(database), guest.id, table.code, "request-7", "argon2"]
    data = exported(database, CODE)
    assert [s for s in secrets if s.encode() in gzip.decompress(data)] == []

    take(other, data)
    there = store.load(other, table.id)
    assert [seat.device for seat in there.seats] == [HOST, HOST, HOST, None]
    assert (there.owner, there.held_by(TERMINAL)) == (HOST, (0, 1))
    assert there.code not in (None, table.code)
    assert (there.clock.banked, there.clock.since, there.visitors) == (4000, None, ())
    assert not security.is_on(other)


def test_a_game_takes_its_version_of_a_pack_along(database, other):
    installed.install(database, pack("Cat", "Dog"))
    table_id = begin(database, "aclusl", pack="beasts")
    installed.remove(database, "beasts")
    carry(database, other)
    play(other, table_id, "next")
    assert (installed.installed(other), store.load(other, table_id).step) == ((), 1)


def test_both_ways_take_the_master_code(database):
    data = exported(database)
    security.switch_on(database, TERMINAL, CODE)
    for attempt in (lambda code: exported(database, code), lambda code: take(database, data, code)):
        with pytest.raises(MasterCodeNeeded):
            attempt("")
        with pytest.raises(WrongCode):
            attempt("close sesame")
        attempt(CODE)


def test_an_export_sees_one_moment(database, monkeypatch):
    table_id, saved_items = begin(database), rows.saved_items

    def meanwhile(connection):
        play(database, table_id, "ask witch 14")
        return saved_items(connection)

    monkeypatch.setattr(rows, "saved_items", meanwhile)
    assert [line["step"] for line in lines_of(exported(database)) if "step" in line] == [0, 0]


@pytest.mark.on("sqlite")
@pytest.mark.parametrize("name", ["parlour.db", "parlour.db-wal", "parlour.db-journal", "mine"])
def test_an_export_overwrites_nothing(database, home, name):
    (home / "mine").write_text("precious")
    before = {file.name: file.read_bytes() for file in home.glob("mine*")}, contents(database)
    with pytest.raises(ParlourError, match="another name"):
        export_file(database, home / ".." / home.name / name, "")
    assert ({f.name: f.read_bytes() for f in home.glob("mine*")}, contents(database)) == before


def test_a_failed_export_leaves_no_file(database, tmp_path, monkeypatch):
    def full_disk(_handle):
        raise OSError(28, "No space left on device")

    (tmp_path / "out").mkdir()
    monkeypatch.setattr(os, "fsync", full_disk)
    with pytest.raises(ParlourError, match="cannot be written: No space left"):
        export_file(database, tmp_path / "out" / "a.parlour", "")
    assert list((tmp_path / "out").iterdir()) == []


def test_a_damaged_game_is_left_out_and_named_and_a_newer_one_stops_it(database, other, tmp_path):
    sound, damaged = begin(database), begin(database)
    with database.write() as connection:
        connection.execute(schema.steps.update().filter_by(table_id=damaged).values(state="{"))
        store.update(connection, sound, rematch=damaged)
    (note,) = export_file(database, tmp_path / "a", "").notes
    assert note.endswith(f"({damaged[:6]}) is damaged, so it was left out.")
    import_file(other, tmp_path / "a", "")
    with other.read() as connection:
        query = select(schema.tables.c.id, schema.tables.c.rematch)
        assert connection.execute(query).all() == [(sound, None)]

    with database.write() as connection:
        store.update(connection, sound, rules_version=999)
    with pytest.raises(NewerData):
        export_file(database, tmp_path / "b", "")
