import gzip
import json
import re
import zlib
from base64 import b64decode

import msgspec
import pytest

from parlour import registry
from parlour.club.db.schema import ITEM_FORMAT
from tests.releases.recorded import RELEASES, restore

ITEM = re.compile(rb'^(\{"type":"(?:pack|keepsake)".*?"format":)%d' % ITEM_FORMAT)

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


def unbundled(line):
    """A bundle as the lines that its steps once were, read as docs/data.md describes it."""
    if not line.startswith(b'{"type":"bundle"'):
        yield line
        return
    bundle = json.loads(line)
    parts = map(msgspec.Raw, zlib.decompress(b64decode(bundle["data"])).split(b"\n"))
    for step, (move, seat, typed, played, _) in enumerate(bundle["heads"], bundle["number"] * 64):
        head = {"type": "step", "step": step, "move": move, "seat": seat, "line": typed}
        body = {name: next(parts) for name in ("events", "state", "dice")}
        yield msgspec.json.encode(head | body | {"played": played})


def assert_holds_all(now, then):
    """Line for line, but that the slots which were everybody's are those of the host's player.

    What is kept between tables is written in today's format, which holds all that the first did.
    """
    now, then = (gzip.decompress(each.read_bytes()).splitlines()[1:-1] for each in (now, then))
    now = [ITEM.sub(rb"\g<1>1", each) for line in now for each in unbundled(line)]
    then = [line.replace(b'null,"key":"slot/', b'"Player","key":"slot/') for line in then]
    assert [line for line in now if line in then or b'"player","name":"Player"' not in line] == then


@each_release
def test_its_data_folder_exports_as_it_did_then(cli, home, release, tmp_path):
    restore(release, home)
    assert "left out" not in cli("export", tmp_path / "now.parlour").stdout
    assert_holds_all(tmp_path / "now.parlour", release / "export.parlour")


@each_release
def test_its_export_imports_whole(cli, release, tmp_path):
    said = cli("import", release / "export.parlour").stdout
    assert said == "Added 3 players, 13 games, 1 pack, 4 saved items and 1 honour.\n"
    cli("export", tmp_path / "now.parlour")
    assert_holds_all(tmp_path / "now.parlour", release / "export.parlour")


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
