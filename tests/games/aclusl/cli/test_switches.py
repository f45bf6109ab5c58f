from pathlib import Path

import pytest

from parlour.cli.main import run
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import store, unfinished
from parlour.games.aclusl.about import Options
from parlour.games.aclusl.cli.switches import read_switches


def table_of(database):
    [bookmark] = unfinished.of_device(database, TERMINAL)
    return store.load(database, bookmark.table_id)


def test_the_manuals_example_starts_that_game_and_asks_nothing(cli, database):
    done = cli("aclusl", "STATES", "-m", "-n", "-p1Tom", "-p2Ralph", input="e\n")
    table = table_of(database)
    assert (table.names, table.move) == (("Tom", "Ralph"), 1)
    assert table.options == Options("states", mouse=False, noise=False)
    assert "what is your name" not in done.stdout


@pytest.mark.parametrize(
    ("switches", "options", "names"),
    [
        ("-e", Options(skill="expert"), [""]),
        ("-W -3", Options(skill="wizard"), ["", "", ""]),
        ("-w -e -r -d", Options(skill="expert-wizard", order="random", scoring="dollars"), [""]),
        ("-p3Ruth -2 -b -c", Options(), ["", "", "Ruth"]),
    ],
)
def test_each_switch_sets_its_option(switches, options, names):
    read = read_switches(switches.split())
    assert (read.options, read.names) == (options, names)


def test_with_no_switch_the_options_come_first_then_the_names_then_the_list(cli, database):
    answers = ["d", "p", "s", "", "Tom", "tom", "", "9", "2"]
    said = cli("aclusl", "p*", input="\n".join(answers)).stdout
    table = table_of(database)
    assert table.options == Options("places", skill="expert", scoring="dollars")
    assert table.names == ("Tom", "PLAYER2")
    assert "tom is playing already" in said
    assert "1  Potluck" in said


def test_escape_at_the_options_quits_and_starts_nothing(cli, database):
    assert cli("aclusl", input="\x1b\n").returncode == 0
    assert unfinished.of_device(database, TERMINAL) == []


def test_a_spreadsheet_is_played_without_being_installed(cli, tmp_path):
    file = Path(tmp_path / "pets.csv")
    file.write_text("solution,clue 1,clue 2,clue 3,clue 4\nCat,Purr,Paws,Nine lives,Miaow\n")
    said = cli("aclusl", file, "-p1Ann", "-b", input="p\nu\nr\nc\na\nt\ngo\npack pets").stdout
    assert said.count("Puzzle 1 from") == 2
    assert "Ann finds the solution" in said
    assert "pets" not in cli("pack", "list").stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("-x", "no switch"),
        ("-p5Ann", "no switch"),
        ("statse -m", "Did you mean states"),
        ("Z* -m", "No pack or file"),
        ("states movies", "one pack"),
    ],
)
def test_a_wrong_switch_or_pack_gets_one_line(arguments, message, capsys):
    assert run(["aclusl", *arguments.split()]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert message in line
