"""The examples in the docs, run as they are written."""

import doctest
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from parlour import registry

ROOT = Path(__file__).parent.parent
DOCS = sorted((ROOT / "docs").glob("*.md"))
PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *DOCS]
QUOTED = [*(ROOT / "examples").rglob("*.py"), ROOT / "tests" / "support" / "auction.py"]


def examples(language):
    return [
        pytest.param(block, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, block in enumerate(
            re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S), 1
        )
    ]


@pytest.mark.parametrize("block", examples("pycon"))
def test_a_python_session_goes_as_shown(block):
    session = doctest.DocTestParser().get_doctest(block, {}, "example", None, 0)
    results = doctest.DocTestRunner().run(session)
    assert (results.failed, results.attempted > 0) == (0, True)


@pytest.mark.parametrize("block", examples("python"))
def test_a_bot_plays_its_game_to_the_end(block, cli, tmp_path):
    if block.startswith("def choose"):
        (tmp_path / "willy.py").write_text(block)
        done = cli("simulate", "kruze", "--bot", "willy.py", "--games", 5, cwd=tmp_path)
        assert "Your bot won" in done.stdout
        return
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    said = subprocess.check_output([sys.executable, "-c", block], env=os.environ | {"PATH": path})
    assert b"winners" in said


@pytest.mark.parametrize("block", examples("py"))
def test_an_excerpt_is_from_a_game_that_is_tested(block):
    assert any(block in file.read_text("utf-8") for file in QUOTED)


@pytest.mark.parametrize("block", examples("console"))
def test_each_command_succeeds_with_what_is_typed_after_it(cli, block, tmp_path):
    for session in block.split("$ parlour ")[1:]:
        command, _, typed = session.partition("\n")
        done = cli(*shlex.split(command, comments=True), input=typed, cwd=tmp_path)
        assert (command, done.returncode, bool(done.stdout)) == (command, 0, True), done.stderr


def test_the_example_sheet_has_odds(cli):
    sheet = re.search(r"```json\n(.*?)```", (ROOT / "docs" / "diamond.md").read_text("utf-8"), re.S)
    odds = json.loads(cli("odds", "-", input=sheet[1]).stdout)
    assert sum(row["probability"] for row in odds) == pytest.approx(1)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8").lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_the_readme_leads_to_every_game_and_page():
    linked = set(re.findall(r"\]\(docs/([\w-]+)\.md", PAGES[0].read_text("utf-8")))
    assert linked == {page.stem for page in DOCS} >= set(registry.shelf())
