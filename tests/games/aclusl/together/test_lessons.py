"""The report, its files, the homework, and deleting it all."""

import csv
import io

import pytest
from openpyxl import load_workbook
from sqlalchemy import func, select
from websockets.exceptions import ConnectionClosed

from parlour.club.db import schema
from parlour.club.db.opening import open_database
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import store
from parlour.club.transfer.exporting import export_to
from parlour.club.transfer.importing import import_from
from parlour.games.aclusl.store import installed
from parlour.games.aclusl.together.store import lessons, sheets
from tests.games.aclusl.together.lessons import Room

FORMULA = "=1+1"


@pytest.fixture
def lesson(server, database):
    """Nobody misses necessary. Di comes late, and Rude is removed."""
    room = Room(database, server.client, "Annabel", FORMULA, "Rude", host=server.client(host=True))
    room.start().answer(Annabel="necessary", Rude="rudeness", **{FORMULA: "necesary"})
    room.projector.arrange("remove", seat=2)
    room.answer(**{FORMULA: "necessary"})
    room.steer("go")
    room.join("Di")
    room.answer(Annabel="rythm", Di="Rythm", **{FORMULA: "@SUM(A1)"})
    room.answer(Annabel="rhythm")
    room.steer("next", "next", "next", "go")
    room.answer(Annabel="isle", Di="island")
    room.steer("next", "next", "next", "next", "accept isle", "go")
    return room


def rows_of(room, name):
    file = room.host.get(f"/lessons/{room.id}/files/{name}.csv").raise_for_status()
    return list(csv.reader(io.StringIO(file.content.decode("utf-8-sig"))))


def do_homework(device, room, name, *answers):
    path = device.post(f"/homework/{room.id}", data={"name": name}).raise_for_status().url.path
    screen = device.sit(path)
    for answer in answers:
        assert screen.play(answer)["type"] == "done"
    return path, screen


def test_the_report_is_by_pupil_and_by_word(lesson):
    assert rows_of(lesson, "pupils") == [
        ["Name", "Where", "Team", "Points", "Found", "Played", "necessary", "rhythm", "island"],
        ["'=1+1", "In class", "", "3", "1", "3", "3", "0", "0"],
        ["Annabel", "In class", "", "11", "3", "3", "4", "3", "4"],
        ["Di", "In class", "", "4", "1", "2", "", "0", "4"],
    ]
    assert rows_of(lesson, "words")[1:] == [
        ["rhythm", "The beat", "3", "0", "1", "2", "rythm", "2", "'@SUM(A1)", "1"],
        ["island", "Land in the sea", "3", "2", "0", "1"],
        ["necessary", "Needed", "2", "1", "1", "0", "necesary", "1"],
    ]
    assert ["Annabel", "In class", "island", "1", "isle", "accepted", "4"] in rows_of(
        lesson, "answers"
    )
    page = lesson.host.get(f"/lessons/{lesson.id}").text
    assert "2 of 3 missed" in page
    assert "rudeness" not in page
    assert "3 players" in lesson.host.get("/lessons").text
    assert "There are none yet" in lesson.devices["Di"].get("/lessons").text

    book = load_workbook(
        io.BytesIO(lesson.host.get(f"/lessons/{lesson.id}/files/report.xlsx").content)
    )
    cells = [cell for sheet in book for row in sheet.iter_rows() for cell in row]
    assert {FORMULA, "@SUM(A1)", 11} <= {cell.value for cell in cells}
    assert "f" not in {cell.data_type for cell in cells}


def test_one_press_makes_a_pack_of_the_missed_words(lesson, database):
    form = lesson.host.post(f"/lessons/{lesson.id}/missed")
    pack = installed.open_pack(database, form.url.params["option-pack"])
    assert [puzzle.solution for puzzle in pack.puzzles] == ["rhythm", "island"]
    assert f'value="{pack.name}" selected' in form.text


def test_homework_has_the_same_puzzles_and_joins_the_report(lesson, server, database):
    installed.remove(database, "week")
    di, eve = lesson.devices["Di"], server.client()
    assert 'value="Di"' in di.get(f"/homework/{lesson.id}").text
    path, screen = do_homework(eve, lesson, "Eve", "a needed", "pass", "pass", "pass")
    assert "data-deadline" not in str(screen.received)
    assert screen.play("accept needed")["code"] == "illegal"
    assert screen.arrange("add-bot")["code"] == "not_allowed"
    assert eve.post(f"/lessons/{path.rpartition('/')[2]}/delete").status_code == 404
    assert "Go on as Eve" in eve.get(f"/homework/{lesson.id}").text
    assert "add an initial" in di.post(f"/homework/{lesson.id}", data={"name": "EVE"}).text
    assert do_homework(eve, lesson, "eve", "go", "a rhythm", "go", "a island", "go")[0] == path
    again = di.post(f"/homework/{lesson.id}", data={"name": "Eve", "that-is-me": "Eve"})
    di.sit(again.url.path).play("a necessary")
    assert rows_of(lesson, "pupils")[4:] == [
        ["Eve", "Homework", "", "8", "2", "3", "0", "4", "4"],
        ["Eve", "Homework, try 2", "", "4", "1", "1", "4", "", ""],
    ]
    assert ["necessary", "Needed", "3", "1", "1", "1"] in [r[:6] for r in rows_of(lesson, "words")]


def test_homework_can_be_set_with_no_class_but_not_during_one(server, database):
    room = Room(database, server.client)
    assert server.client().get(f"/homework/{room.id}").status_code == 403
    assert f"/homework/{room.id}" in room.host.post(f"/lessons/{room.id}/homework").text
    do_homework(server.client(), room, "Eve", "a necessary")
    assert [row[0] for row in rows_of(room, "pupils")] == ["Name", "Eve"]


def test_a_lesson_travels_whole_with_its_gaps_and_its_homework(lesson, server, tmp_path):
    do_homework(server.client(), lesson, "Eve", "a necessary")
    other = Room(lesson.database, server.client, "Ann", "Bo").start()
    other.projector.arrange("remove", seat=0)
    report = export_to(lesson.database, file := io.BytesIO(), "")
    there = open_database(f"sqlite:///{tmp_path / 'there.db'}")
    import_from(there, file, "")
    here, copy = (lessons.read(each, lesson.id, TERMINAL) for each in (lesson.database, there))
    assert (report.notes, len(copy.sittings)) == ([], 4)
    assert sheets.every_answer(copy) == sheets.every_answer(here)
    assert store.load(there, other.id).names == ("", "Bo")
    there.close()


@pytest.mark.on("sqlite", "postgres")
def test_deleting_a_lesson_leaves_no_name_and_no_open_screen(lesson, server, database):
    _, at_home = do_homework(server.client(), lesson, "Evangeline", "a zucchini")
    assert lesson.host.post(f"/lessons/{lesson.id}/delete").url.path == "/lessons"
    for screen in (lesson.phones["Di"], at_home):
        assert screen.reply()["message"] == "The host has deleted this table."
        with pytest.raises(ConnectionClosed):
            screen.receive()
    with database.read() as connection:
        for table in (schema.tables, schema.seats, schema.steps, schema.bundles):
            assert connection.scalar(select(func.count()).select_from(table)) == 0
        assert set(connection.scalars(select(schema.players.c.name))) == {"Player"}
    for file in database.file.parent.glob("parlour.db*") if database.file else ():
        assert not any(
            word in file.read_bytes() for word in (b"Annabel", b"Evangeline", b"zucchini")
        )
    assert "deleted it" in lesson.devices["Di"].get(f"/homework/{lesson.id}").text
