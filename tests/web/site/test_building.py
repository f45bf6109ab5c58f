"""What `parlour site` refuses, and how it treats a folder. Nothing here uses the network."""

import json
import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from parlour.web.site.build import fetching
from parlour.web.site.build.folder import LIST, write_site
from parlour.web.site.build.pins import FILE, PINS

ROOT = Path(__file__).parents[3]
AHEAD = {"argon2-cffi-bindings", "numpy", "python-calamine"}
"""Each is pinned at a version that has a wheel for Pyodide."""


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The only programs on the path are shell scripts that a test writes."""
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("PARLOUR_CACHE", str(tmp_path / "cache"))

    def write(**scripts):
        for name, script in scripts.items():
            (tmp_path / "bin" / name).write_text(f"#!/bin/sh\n{script}\n")
            (tmp_path / "bin" / name).chmod(0o755)

    return write


@pytest.mark.parametrize(
    ("npm", "words"),
    [
        (None, "needs Node.js, with npm"),
        ("echo npm error code ENOTFOUND >&2; exit 1", "The first build needs the network"),
        ("echo npm error code E403 >&2; exit 1", "npm said: npm error code E403"),
        (f'for last; do :; done; echo other > "$last/{PINS.pyodide.file}"', "is not the file"),
    ],
)
def test_a_failed_fetch_says_why_and_leaves_nothing(cli, programs, tmp_path, npm, words):
    programs(node="", **{"npm": npm} if npm else {})
    done = cli("site", tmp_path / "public")
    assert (done.returncode, words in done.stderr) == (1, True), done.stderr
    assert not (tmp_path / "public").exists()
    assert list((tmp_path / "cache").glob("*/*")) == []


def test_a_cached_file_is_fetched_again_only_if_it_has_changed(programs, tmp_path, monkeypatch):
    empty = "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855"
    monkeypatch.setattr(fetching, "PINS", replace(PINS, files={"pyodide-1.tgz": empty}))
    programs(npm='for last; do :; done; : > "$last/pyodide-1.tgz"')
    told = []
    for damage in (False, False, True):
        if damage:
            (tmp_path / "pyodide-1.tgz").write_text("changed")
        fetching.fetch_all(tmp_path, told.append)
    assert told == ["Fetching pyodide 1 (1 of 1)"] * 2


@pytest.mark.parametrize("name", ["notes.txt", "index.html", LIST, ""])
def test_what_is_not_a_site_of_ours_is_left_alone(cli, tmp_path, name):
    theirs = tmp_path / "theirs" / name
    theirs.parent.mkdir(exist_ok=True)
    theirs.write_text("Mine")
    done = cli("site", tmp_path / "theirs")
    assert (done.returncode, "is not a site that Parlour made" in done.stderr) == (1, True)
    assert [file.read_text() for file in tmp_path.rglob("*") if file.is_file()] == ["Mine"]


def test_building_again_removes_only_what_an_earlier_build_wrote(tmp_path):
    site = tmp_path / "site"
    (site / ".git").mkdir(parents=True)
    write_site(site, {"index.html": b"1", "parts/old.bin": b""})
    (site / "CNAME").touch()
    (tmp_path / "outside").touch()
    (site / LIST).write_text(json.dumps([*json.loads((site / LIST).read_text()), "../outside"]))
    write_site(site, {"index.html": b"2"})
    assert sorted(file.name for file in site.iterdir()) == [".git", "CNAME", "index.html", LIST]
    assert ((site / "index.html").read_text(), (tmp_path / "outside").exists()) == ("2", True)


def test_the_pins_are_a_servers_versions_and_name_no_host():
    lines = (ROOT / "constraints.txt").read_text().lower().replace("_", "-").splitlines()
    served = dict(line.split("==") for line in lines[1:])
    pinned = {pin.name.replace("_", "-"): pin.version for pin in PINS.wheels}
    assert {name for name in pinned if pinned[name] != served[name]} <= AHEAD
    assert all(re.fullmatch("[0-9a-f]{64}", digest) for digest in PINS.files.values())
    assert "://" not in FILE.read_text()
