"""One site serves all these tests. It is built from a wheel, with two plug-ins installed."""

import fcntl
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support.plugins import AUCTION, write_package
from tests.support.serving import PARLOUR, required
from tests.support.visiting import Tab
from tools import site
from tools.file_host import hosting

ROOT = Path(__file__).parents[3]
OWN_STYLE = '@import "/static/default/screen.css"; h1 { color: rgb(1, 2, 3) }'
OWN_PAGE = """
from starlette.responses import PlainTextResponse
from starlette.routing import Route
ROUTES = [Route("/auction/hello", lambda _request: PlainTextResponse("From no thread"))]
"""


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """Its folder. Beside that, said.txt has what the build printed."""
    required(shutil.which("node") and shutil.which("npm"), site.NO_NODE)
    shared = tmp_path_factory.getbasetemp()
    shared = (shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared) / "built"
    shared.mkdir(exist_ok=True)
    with (shared / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "said.txt").exists():
            (shared / "said.txt").write_text(_build(shared))
    return shared / "site"


def _build(folder):
    packages = folder / "packages"
    wheel = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(wheel, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as archive:
        archive.extractall(packages)
    own = {"web/static/screen.css": OWN_STYLE, "web/routes.py": OWN_PAGE}
    write_package(packages, "auction", AUCTION, own)
    write_package(packages, "native", "import uvloop\n" + AUCTION.replace('"auction"', '"native"'))
    done = subprocess.run(
        [*PARLOUR, "site", "site"],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(packages)},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return done.stderr + done.stdout


@pytest.fixture
def host(built, tmp_path):
    """It has a copy, which a test may change."""
    with hosting(shutil.copytree(built, tmp_path / "www")) as running:
        yield running


@pytest.fixture
def tab(host, open_page):
    """A browser that has yet to visit. Nothing that it does may ask any other host."""
    page = open_page("about:blank", reduced_motion="reduce")
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    yield Tab(page, host)
    assert [url for url in asked if not url.startswith((host.url, "blob:", "data:"))] == []
