"""An export or an import says how far it has got, lets moves through, and can be stopped."""

import io
from itertools import count

import pytest

from parlour.club import progress
from parlour.club.errors import StoreError
from parlour.club.people.devices import HOST
from parlour.club.people.players import enrol
from parlour.club.progress import Progress, Stopped
from parlour.club.transfer import importing, ranking
from parlour.club.transfer.exporting import export_file, export_to
from parlour.club.transfer.importing import import_from
from tests.club.transfer.parlours import begin, contents, exported, furnish, play, take


class StoppedAt(Progress):
    def __init__(self, stage, reports):
        super().__init__()
        self._left = stage, reports

    def reach(self, done):
        stage, reports = self._left
        self._left = stage, reports - (self.stage == stage)
        if self._left[1] < 0:
            self.stop()
        super().reach(done)


@pytest.fixture(autouse=True)
def _short_turns(monkeypatch):
    monkeypatch.setattr(importing, "TURN_SECONDS", 0)
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)


def test_both_say_how_far_they_have_got(database, other):
    furnish(database)
    file, told = io.BytesIO(), []
    export_to(database, file, "", Progress(told.append))
    import_from(other, file, "", Progress(told.append))
    assert told[:3] == ["Exporting: 0%", "Exporting: 11%", "Exporting: 22%"]
    assert told[-1] == "Adding the games: 100%"


def test_an_export_has_no_name_until_it_is_whole(database, tmp_path):
    furnish(database)
    (folder := tmp_path / "out").mkdir()
    with pytest.raises(Stopped):
        export_file(database, folder / "a", "", StoppedAt("Exporting", 12))
    seen = []
    export_file(database, folder / "b", "", Progress(lambda _: seen.append(list(folder.iterdir()))))
    assert (seen[-1], list(folder.iterdir())) == ([], [folder / "b"])


def test_an_import_that_is_stopped_while_it_checks_changes_nothing(database, other):
    furnish(database)
    before = contents(other)
    with pytest.raises(Stopped, match="Nothing was imported"):
        import_from(other, io.BytesIO(exported(database)), "", StoppedAt("Checking the games", 12))
    assert contents(other) == before


def test_an_import_that_is_stopped_again_and_again_ends_as_one_that_never_was(database, other):
    furnish(database)
    data, kept = exported(database), set()
    for reports in count(2, 3):
        try:
            import_from(other, io.BytesIO(data), "", StoppedAt("Adding the games", reports))
        except Stopped as stopped:
            assert "Import the file again for the rest" in stopped.message  # noqa: PT017
            kept.add(len(contents(other)["tables"]))
            exported(other)
        else:
            break
    assert len(kept) > 5
    assert exported(other) == data


def test_a_failure_part_way_says_what_stays(database, other, monkeypatch):
    def fail(*_):
        raise StoreError("Nothing was saved: the disk is full.")

    furnish(database)
    monkeypatch.setattr(ranking, "merge_honours", fail)
    with pytest.raises(StoreError, match=r"could not go on: the disk is full\. Any games"):
        take(other, exported(database))
    assert contents(other)["tables"] == []


def test_moves_are_made_between_the_turns_of_an_import(database, other, monkeypatch):
    furnish(database)
    table_id, arrived, turn = begin(other), [], importing._Merger._take_a_turn

    def after_a_move(merger, records):
        play(other, table_id, "ask witch 14")
        arrived.append(len(contents(other)["tables"]) - 1)
        return turn(merger, records)

    monkeypatch.setattr(importing._Merger, "_take_a_turn", after_a_move)
    take(other, exported(database))
    assert set(arrived) == set(range(10))


def test_what_a_stopped_import_settled_is_told_by_the_next(database, other):
    furnish(database)
    with other.write() as connection:
        enrol(connection, "Ann", HOST, 0)
    data = exported(database)
    with pytest.raises(Stopped):
        import_from(other, io.BytesIO(data), "", StoppedAt("Adding the games", 12))
    told = ["The player Ann had no PIN here, and now has the one in the file."]
    assert (take(other, data).notes, take(other, data).notes) == (told, [])
