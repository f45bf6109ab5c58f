"""Games from other packages: found, broken, removed and brought back."""

import json
import subprocess
import sys

import pytest

import parlour
from parlour import registry
from tests.support.plugins import AUCTION
from tests.support.serving import eventually

OURS = ["diamond", "detective", "aclusl", "inspector", "kruze"]


def test_the_shelf_has_our_five_and_then_whatever_is_installed(plugins):
    assert list(registry.shelf()) == OURS
    plugins.install()
    assert list(registry.shelf()) == [*OURS, "auction"]


@pytest.mark.parametrize("name", OURS)
def test_loading_a_games_rules_loads_no_screen_no_store_and_no_other_game(name):
    script = f"import sys, parlour.kit; parlour.new_match('{name}'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = {"web", "terminal", "club", "store", "jinja2", "rich", "sqlalchemy", "starlette"}
    assert [module for module in loaded if heavy & set(module.split("."))] == []
    assert [each for each in OURS if f"parlour.games.{each}.game" in loaded] == [name]


@pytest.mark.parametrize(
    ("name", "source", "reason"),
    [
        ("auction", "import a_missing_library", "No module named 'a_missing_library'"),
        ("auction", "\nkt.Struct", "'kt' is not defined, on line 2 of "),
        ("auction", "def (", "SyntaxError"),
        ("auction", "raise SystemExit('two\\nlines')", "SystemExit: two lines"),
        ("auction", "Auction = 3", "it is no Game"),
        ("auction", AUCTION.replace("def outcome", "def result"), "abstract method"),
        ("sale", AUCTION, 'its About gives the name "auction"'),
        ("shell", AUCTION.replace('"auction"', '"shell"'), "not shell or default"),
    ],
    ids=["import", "typo", "syntax", "exit", "type", "method", "name", "reserved"],
)
def test_a_game_that_fails_to_load_costs_one_line(plugins, caplog, name, source, reason):
    plugins.install(name, source)
    assert parlour.new_match("kruze").play("roll").kind == "move"
    assert list(registry.shelf()) == OURS
    [line] = caplog.messages
    assert line.startswith(f"The game {name} is left out")
    assert reason in line
    assert "\n" not in line


def test_the_command_tells_of_a_broken_game_apart_from_its_output(plugins, cli):
    plugins.install(source="1 / 0")
    done = cli("play", "kruze", "--json")
    assert (done.returncode, json.loads(done.stdout)["move"]) == (0, 0)
    assert len(done.stderr.splitlines()) == 1
    assert "ZeroDivisionError" in done.stderr


def test_a_fault_in_a_game_is_traced_to_its_line(plugins):
    plugins.install(source=AUCTION.replace("int(action.values[0])", "action.values[1]"))
    line = AUCTION[: AUCTION.index("int(action.values[0])")].count("\n") + 1
    with pytest.raises(IndexError) as caught:
        parlour.new_match("auction").play("bid 1")
    assert f"on line {line} of {plugins.folder}" in registry.told(caught.value)


def test_a_games_bot_that_plays_illegally_is_named(plugins, cli):
    cheat = """
class Cheat(kit.Bot):
    def choose(self, view, dice):
        return "bid 99"
Auction.bot = lambda self, strength: Cheat()
"""
    plugins.install(source=AUCTION + cheat)
    for command in ("play auction --plain", "simulate auction --bot random"):
        said = cli(*command.split(), input="bid 1\n").stderr
        assert said.startswith('The bot in seat 1 played "bid 99". The coins must be')


def test_a_package_cannot_take_the_name_of_one_of_ours(plugins, caplog):
    plugins.install("kruze")
    assert registry.about("kruze").title == "Kalendar Kruze"
    assert "another is called kruze" in caplog.text


def test_a_screen_that_fails_to_load_gives_way_to_the_default(plugins, cli):
    plugins.install(files={"terminal/__init__.py": "", "terminal/screen.py": "1 / 0"})
    done = cli("play", "auction", "--plain", input="bid 1\n")
    assert "Player bids 1." in done.stdout
    assert "goes without its terminal.screen" in done.stderr


def test_a_removed_games_tables_are_kept_and_carried_until_it_returns(
    plugins, cli, tmp_path, monkeypatch
):
    def play(*flags, typed=""):
        said = cli("play", "auction", "--json", "--name", "Ann", *flags, input=typed).stdout
        return json.loads(said.splitlines()[-1])

    plugins.install()
    assert play("--daily", typed="bid 1\n" * 3)["outcome"]
    left = play(typed="bid 2\n")
    plugins.remove_all()
    assert "Its saved games are kept" in cli("records", "Ann").stderr
    assert cli("export", tmp_path / "all.parlour").returncode == 0
    monkeypatch.setenv("PARLOUR_HOME", str(tmp_path / "new house"))
    assert "not installed" in cli("import", tmp_path / "all.parlour").stdout
    plugins.install()
    assert play("--resume")["view"] == left["view"]
    assert "Auction" in cli("records", "Ann").stdout


def test_every_page_stands_while_a_stored_games_package_is_away(auction, plugins, server):
    ann = server.client(host=True)
    ended, going = (ann.open_table("auction", "here:Ann", "here:Bo") for _ in range(2))
    screen = ann.sit(ended)
    for move in range(6):
        assert screen.send(type="play", line="bid 1", seat=move % 2, move=move)["type"] == "done"
    screen.socket.close()
    eventually(lambda: not server.hub.rooms)
    plugins.remove_all()
    for path in ("/", "/daily", "/hall", "/records", "/records?name=Ann", "/data"):
        assert (path, ann.get(path).status_code) == (path, 200)
    for path in (going, ended, f"{ended}/replay"):
        assert "Its saved games are kept" in ann.get(path).text
    plugins.install()
    assert ann.get(f"{ended}/replay").status_code == 200
    assert going in ann.get("/").text
