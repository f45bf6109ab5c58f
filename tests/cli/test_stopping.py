import os
import signal

import pytest

from parlour.cli.main import INTERRUPTED, run


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
@pytest.mark.parametrize("command", ["export", "backup"])
def test_a_signal_at_the_last_moment_leaves_no_file(
    database, tmp_path, monkeypatch, capsys, command, name
):
    number = getattr(signal, name)
    usual = signal.default_int_handler if name == "SIGINT" else signal.SIG_DFL
    before = signal.signal(number, usual)
    monkeypatch.setattr(os, "fsync", lambda _: signal.raise_signal(number))
    (folder := tmp_path / "out").mkdir()
    try:
        assert run([command, str(folder / "file"), "--database", database.url]) == INTERRUPTED
    finally:
        assert signal.signal(number, before) == usual
    assert capsys.readouterr().err.strip() == "Stopped. No file was made."
    assert list(folder.iterdir()) == []
