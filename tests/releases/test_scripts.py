import json
import lzma
import re

import pytest

from tests.releases.corrections import corrected
from tests.releases.recorded import RELEASES, restore

SCRIPTS = [
    pytest.param(release, name, script, id=f"{release.name}: {name}")
    for release in RELEASES
    for name, script in json.loads(
        lzma.decompress((release / "scripts.json.xz").read_bytes())
    ).items()
]


@pytest.fixture(autouse=True)
def dates_in_utc(monkeypatch):
    monkeypatch.setenv("TZ", "UTC")


def lines_of(output):
    """Less what depends on the machine: a speed, and the folders in the Kruze's menu."""
    return re.sub(r'"actions_per_second":[\d.]+|(?m:^Program: .*)', "", output).splitlines()


@pytest.mark.parametrize(("release", "name", "script"), SCRIPTS)
def test_a_script_gets_the_output_that_it_got_then(cli, home, release, name, script):
    if script["stored"]:
        restore(release, home)
    done = cli(*script["arguments"], input=script["input"])
    assert done.returncode == script["status"]
    assert lines_of(done.stdout) == lines_of(corrected(f"{release.name}: {name}", script["output"]))
    assert script["errors"] in done.stderr
