import gzip
import json

import msgspec
import pytest

from parlour import registry
from tests.releases.recorded import RELEASES, restore

each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)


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
