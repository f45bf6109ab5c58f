from contextlib import closing

import pytest

from parlour.club.db import folder
from parlour.club.db.opening import open_database
from parlour.club.errors import NotAllowed
from parlour.engine.errors import InvalidOption


@pytest.fixture
def usual(tmp_path, monkeypatch):
    """The usual data folder, with PARLOUR_HOME unset."""
    monkeypatch.delenv("PARLOUR_HOME")
    monkeypatch.setattr(folder, "usual", lambda: tmp_path / "usual")
    monkeypatch.setattr(folder, "settings_file", lambda: tmp_path / "config" / "settings.json")
    return tmp_path / "usual"


def started():
    with closing(open_database()) as database:
        return database.folder


def test_a_chosen_folder_is_used_from_the_next_start_and_nothing_is_moved(usual, tmp_path):
    assert started().path == usual
    assert not folder.settings_file().exists()
    (stick := tmp_path / "my  stick").mkdir()
    folder.choose(started(), True, f' "{stick}" ')
    assert list(stick.iterdir()) == []
    assert started().path == stick
    assert (usual / "parlour.db").exists()
    folder.choose(started(), True, "")
    assert started().path == usual


def test_a_folder_that_has_gone_is_named_and_the_usual_one_is_used(usual, tmp_path, caplog):
    (stick := tmp_path / "stick").mkdir()
    folder.choose(started(), True, str(stick))
    stick.rmdir()
    assert started().path == usual
    assert f"{stick} has gone" in caplog.text
    assert not stick.exists()


@pytest.mark.parametrize("content", [b"{", b"\xff\xfe", b'{"data_folder": 3}'])
def test_an_unreadable_settings_file_is_named_and_left_alone(usual, content):
    folder.settings_file().parent.mkdir()
    folder.settings_file().write_bytes(content)
    assert "cannot be read" in started().trouble
    assert folder.settings_file().read_bytes() == content


@pytest.mark.parametrize(
    ("typed", "reason"),
    [("games", "whole path"), ("/no/such/folder", "There is no folder"), ("/a\0b", "control")],
)
def test_a_folder_is_checked_first(usual, typed, reason):
    with pytest.raises(InvalidOption, match=reason):
        folder.choose(started(), True, typed)
    assert not folder.settings_file().exists()


def test_the_choice_is_the_hosts_and_not_offered_when_the_start_named_a_place(database, tmp_path):
    with pytest.raises(NotAllowed, match="Only the host"):
        folder.choose(folder.Folder(tmp_path), False, str(tmp_path))
    with closing(open_database(f"sqlite:///{tmp_path / 'other.db'}")) as named:
        for current in (database.folder, named.folder):
            with pytest.raises(NotAllowed, match="PARLOUR_HOME or --database"):
                folder.choose(current, True, str(tmp_path))
