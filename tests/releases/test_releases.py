"""What users have from each release: its data folder, its export, and their scripts' output.

Each folder here was recorded from that release. None may be recorded again.
"""

import gzip
import json
import lzma
import re
from pathlib import Path

import msgspec
import pytest

from parlour import registry

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*"))
SCRIPTS = [
    pytest.param(release, script, id=f"{release.name}: {name}")
    for release in RELEASES
    for name, script in json.loads(
        lzma.decompress((release / "scripts.json.xz").read_bytes())
    ).items()
]
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


@pytest.fixture(autouse=True)
def dates_in_utc(monkeypatch):
    monkeypatch.setenv("TZ", "UTC")


def restore(release, home):
    home.mkdir()
    (home / "parlour.db").write_bytes(lzma.decompress((release / "parlour.db.xz").read_bytes()))


def lines_of(output):
    """Less what depends on the machine: a speed, and the folders in the Kruze's menu."""
    return re.sub(r'"actions_per_second":[\d.]+|(?m:^Program: .*)', "", output).splitlines()


@pytest.mark.parametrize(("release", "script"), SCRIPTS)
def test_a_script_gets_the_output_that_it_got_then(cli, home, release, script):
    if script["stored"]:
        restore(release, home)
    done = cli(*script["arguments"], input=script["input"])
    assert done.returncode == script["status"]
    assert lines_of(done.stdout) == lines_of(script["output"])
    assert script["errors"] in done.stderr


@each_release
def test_its_data_folder_exports_as_it_did_then(cli, home, release, tmp_path):
    restore(release, home)
    assert "left out" not in cli("export", tmp_path / "now.parlour").stdout
    now, then = (tmp_path / "now.parlour", release / "export.parlour")
    assert gzip.decompress(now.read_bytes()) == gzip.decompress(then.read_bytes())


@each_release
def test_its_export_imports_whole(cli, release, tmp_path):
    said = cli("import", release / "export.parlour").stdout
    assert said == "Added 3 players, 13 games, 1 pack, 4 saved items and 1 honour.\n"
    cli("export", tmp_path / "now.parlour")
    now, then = (tmp_path / "now.parlour", release / "export.parlour")
    assert gzip.decompress(now.read_bytes()) == gzip.decompress(then.read_bytes())


@each_release
def test_every_tag_that_it_stored_still_names_a_class(release):
    """Tags come from class names, and the recorded games do not happen to hold them all."""
    for name, tags in json.loads((release / "tags.json").read_text()).items():
        game = registry.load(name)
        stored = game.setup_type, game.state_type, game.event_type
        known = {
            f"{field}={value}"
            for struct in msgspec.json.schema_components(stored)[1].values()
            for field, kind in struct.get("properties", {}).items()
            for value in kind.get("enum", ())
        }
        assert set(tags.split()) <= known
