"""The ways in which a newcomer gets Parlour."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tools import launch

ROOT = Path(__file__).parent.parent


def test_the_wheel_holds_everything_and_runs_from_any_folder(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = set(wheel.namelist())
    sources = [path for path in (ROOT / "src").rglob("*.*") if "__pycache__" not in path.parts]
    assert {path.relative_to(ROOT / "src").as_posix() for path in sources} <= packed

    script = (
        "import parlour.cli.main as m, parlour.web.render.templates as r;"
        "assert 'site' in m.__file__; r.TEMPLATES.get_template('shell/home.html'); m.main()"
    )
    done = subprocess.run(
        [sys.executable, "-c", script, "play", "diamond", "--json"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONPATH": str(tmp_path / "site")},
        input=b"",
        capture_output=True,
        check=True,
    )
    assert json.loads(done.stdout)["move"] == 0


def test_play_installs_once_says_so_on_standard_error_and_passes_its_arguments_on(tmp_path):
    """A script stands in for the environment's Python, so that nothing is downloaded."""
    clone = tmp_path / "a clone"
    shutil.copytree(ROOT / "tools", clone / "tools")
    for name in ("play", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, clone)
    (clone / ".venv" / "bin").mkdir(parents=True)
    for name in ("python", "pip"):
        (clone / ".venv" / "bin" / name).write_text('#!/bin/sh\necho "$@" in "$PWD"\n')
        (clone / ".venv" / "bin" / name).chmod(0o755)

    def play():
        command = [clone / "play", "odds", "sheet.json"]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)

    first, second = play(), play()
    assert first.stdout == second.stdout == f"-P -m parlour odds sheet.json in {tmp_path}\n"
    assert "pip install" in first.stderr
    assert second.stderr == ""
    (clone / "constraints.txt").write_text("changed")
    assert "pip install" in play().stderr


OFFLINE = "WARNING: Retrying after connection broken by 'NewConnectionError'\n"
NOT_FOUND = "ERROR: No matching distribution found for argon2-cffi-bindings==26.2.0"


@pytest.mark.parametrize(
    ("said", "advice"),
    [
        (OFFLINE + NOT_FOUND, "internet"),
        (NOT_FOUND, "not ready-made"),
        (OFFLINE + "ERROR: Failed building wheel for argon2-cffi-bindings", "not ready-made"),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("ensurepip is not available", "python3-venv"),
        ("OSError: [Errno 13] Permission denied", "lines above"),
    ],
)
def test_a_failed_install_is_put_down_to_its_own_cause(said, advice, capsys):
    with pytest.raises(SystemExit, match=advice):
        launch.run([sys.executable, "-S", "-c", f"import sys; sys.exit({said!r})"])
    assert capsys.readouterr() == ("", f"{said}\n")


def test_on_windows_hints_name_the_command_that_starts_parlour_there(monkeypatch):
    monkeypatch.setenv("PARLOUR_COMMAND", "")
    monkeypatch.setattr(launch, "install", lambda _extras: None)
    monkeypatch.setattr(subprocess, "call", lambda _command: 0)
    monkeypatch.setattr(sys, "platform", "win32")
    launch.play([])
    assert f"`{os.environ['PARLOUR_COMMAND']}`" in (ROOT / "README.md").read_text("utf-8")


def test_the_constraints_pin_versions_and_name_no_host():
    lines = (ROOT / "constraints.txt").read_text().splitlines()
    pins = [line for line in lines if not line.startswith("#")]
    assert len(pins) > 20
    assert all("==" in pin and "/" not in pin and "@" not in pin for pin in pins)
