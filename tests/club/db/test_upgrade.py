"""A parlour of schema 0001, in which a player was only a name. Neither file may be made again.

It holds nameless games of the host and of a guest, names that now fold together, a save slot, and
a finished year of the Kruze whose game file was deleted.
"""

import lzma
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, create_engine

from parlour.club.db.opening import MIGRATIONS, open_database
from parlour.club.errors import IsThatYou
from parlour.club.history.records import records_of
from parlour.club.people import devices, naming, security
from parlour.club.people.devices import HOST, TERMINAL
from parlour.club.tables import seating, store, unfinished
from parlour.club.tables.saved_items import SavedItems
from parlour.club.tables.table import Seat
from parlour.club.transfer.importing import import_file
from parlour.games.kruze.store.files import GameFile
from tests.club.transfer.parlours import carry
from tests.support.finishing import finish

OLD = Path(__file__).with_name("schema-0001.db.xz")
CURLY, DOTLESS = "O\u2019Neil", "I\u015f\u0131k"
GAMES = {"Player": 2, CURLY: 1, "O'Neil": 2, DOTLESS: 1, "I\u015eIK": 2, "d'arcy": 1}


@pytest.fixture(params=["sqlite", "postgres"])
def old(request, tmp_path):
    file = tmp_path / "old.db"
    file.write_bytes(lzma.decompress(OLD.read_bytes()))
    url = f"sqlite:///{file}"
    if request.param == "postgres":
        if request.config.getoption("--quick"):
            pytest.skip("It needs a database server.")
        url = copied(url, request.getfixturevalue("cluster").new_database())
    with closing(open_database(url)) as database:
        yield database


def copied(source, url, revision="0001"):
    engines = create_engine(source), create_engine(url.replace("ql://", "ql+psycopg://"))
    with engines[0].connect() as reading, engines[1].begin() as writing:
        config = Config(attributes={"connection": writing})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, revision)
        (tables := MetaData()).reflect(reading)
        for table in tables.sorted_tables:
            if table.name != "alembic_version":
                for row in reading.execute(table.select()):
                    writing.execute(table.insert(), row._asdict())
    for engine in engines:
        engine.dispose()
    return url


def games(database, device=TERMINAL):
    return {name: records_of(database, device, name).tally.games for name in GAMES}


def slot(database, name):
    return SavedItems(database, "aclusl", [Seat(name, HOST)]).kept("slot/states/A", 0)


def test_the_host_gets_what_was_everybodys_and_names_that_fold_together_stay_apart(old):
    assert games(old) == GAMES
    assert (bool(slot(old, "Player")), slot(old, "Bob")) == (True, None)
    assert (security.has_pin(old, CURLY), security.has_pin(old, "O'Neil")) == (True, False)


def test_a_guest_finishes_the_nameless_game_that_it_began_as_its_own(old):
    guest = devices.recognise(old, "guest")
    table_id, _ = unfinished.of_name(old, "diamond", "Player")
    finish(old, table_id, guest)
    assert [each.table_id for each in records_of(old, guest, "Player").finishes] == [table_id]
    assert games(old) == GAMES


def test_a_browser_keeps_its_name_and_is_not_asked_about_those_it_has_used(old):
    ann = devices.recognise(old, "ann")
    assert (ann.name, devices.preferences(old, ann).music) == (DOTLESS, 5)
    assert naming.vouch_for(old, ann, "D'ARCY") == "D\u2019Arcy"
    with pytest.raises(IsThatYou):
        naming.vouch_for(old, ann, "Bob")


def test_two_who_now_share_a_name_go_on_at_one_table(old):
    table_id, ann = unfinished.of_name(old, "detective", CURLY)
    seating.hand_to_bot(old, table_id, ann, 0, 1)
    assert len({seat.player for seat in store.load(old, table_id).seats}) == 2


def test_a_year_whose_file_was_deleted_is_back_in_the_records_and_the_file_stays_deleted(old):
    assert records_of(old, TERMINAL, "Kim").tally.games == 1
    assert GameFile(old, TERMINAL, "Kim").file() is None


def test_an_export_of_then_or_now_keeps_them_apart_too(old, tmp_path):
    for name, bring in {
        "then": lambda other: import_file(other, OLD.with_name("schema-0001.parlour"), ""),
        "now": lambda other: carry(old, other),
    }.items():
        with closing(open_database(f"sqlite:///{tmp_path / name}.db")) as other:
            bring(other)
            assert bring(other).imported.startswith("Nothing was added")
            assert games(other) == GAMES
            assert slot(other, "Player")
