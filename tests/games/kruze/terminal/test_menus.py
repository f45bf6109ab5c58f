import io
import re
import sys

import pytest
from msgspec.structs import replace

from parlour.cli.main import run
from parlour.club.db import folder
from parlour.club.db.schema import steps
from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from parlour.club.tables import lifecycle, store
from parlour.club.tables.table import Seat
from parlour.games.kruze.about import Options
from parlour.games.kruze.store import office
from parlour.games.kruze.store.files import GameFile
from tests.support.people import unlocked
from tests.support.terminal import DOWN, ENTER, ESCAPE, Terminal

ADA = ("kruze", "--name", "Ada")
CODE = "open sesame"


@pytest.fixture
def pipe(monkeypatch, capsys):
    """The command in this process, with these lines on its standard input."""

    def say(*lines, command=ADA, status=0, **secrets):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\n".join(lines).encode())))
            for name, secret in secrets.items():
                patch.setenv(f"PARLOUR_{name.upper()}", secret)
            assert run(list(command)) == status
        said = "".join(capsys.readouterr())
        assert not re.search("[\x1b\r\u2500-\u25ff]", said)
        assert not any(
            secret in said.replace(str(folder.find().path), "") for secret in secrets.values()
        )
        return said

    return say


def in_the_stretch(database, *names):
    """A ranked game in which each player, by conceding, would score 86,666: level 4."""
    seats = [Seat(name, TERMINAL.id) for name in names]
    table = lifecycle.open_table(database, TERMINAL, "kruze", Options(), seats)
    state = table.position.state
    players = tuple(replace(each, day=360, phase="stretch") for each in state.players)
    with database.write() as connection:
        row = steps.update().filter_by(table_id=table.id)
        connection.execute(row.values(state=store.encode(replace(state, players=players))))


def champions(database):
    return [each.name for each in office.champions(database, "chicken", 4)]


def test_instructions_come_first_and_then_a_name_and_the_status_lines(pipe, home):
    said = pipe("maybe", "yes", "Bob", command=["kruze"])
    parts = ["instructions?", "The last stretch:", "Your name", "Welcome, Bob!"]
    parts += [f"Games: {home / 'parlour.db'}", "Security: OFF  Status: CHICKEN"]
    places = [said.index(part) for part in (*parts, *(f"\n{n}: " for n in range(1, 10)))]
    assert places == sorted(places)
    assert "The last stretch:" not in pipe("no")


def test_the_game_file_is_played_resumed_reset_and_deleted(pipe, database):
    game_file = GameFile(database, TERMINAL, "Ada")
    said = pipe("no", "2", "4", "roll", "_", "yes", "3", "no", "5", "quit")
    assert "you sail as a GAMBLER" in said
    assert said.count("Willy's options:") == 2
    assert game_file.file().view(0).player.rolls == 1
    assert "back at January 1" in pipe("no", "3", "yes", "8", "_")
    assert (game_file.file().view(0).player.day, game_file.file().move) == (1, 0)
    assert "Welcome, Bob!" in pipe("no", "8", "yes", "9", "Bob")
    assert game_file.file() is None


@pytest.mark.parametrize(
    ("lines", "refusal"),
    [
        (["3"], "Ada has no saved game."),
        (["5"], "Ada has no saved game."),
        (["8"], "Ada has no saved game."),
        (["12"], 'There is no option "12".'),
        (["\x1b[2J"], "control character"),
        (["9", "x" * 30], "That name is too long"),
        (["6"], "as PARLOUR_HOME says"),
        (["7", "yes"], "A program gives it in PARLOUR_MASTER_CODE."),
        (["pin"], "typed unseen"),
        (["1", "1"], "Only a completed game has a score."),
        (["1", "3"], "nothing to delete"),
        (["1", "4", "6"], "The levels are 1 to 5."),
    ],
)
def test_a_refusal_is_one_line_and_the_menu_asks_again(pipe, lines, refusal):
    *_, refused, asked = pipe("no", *lines).splitlines()
    assert refusal in refused
    assert asked.startswith("Choose 1 to")


def test_another_data_folder_is_checked_and_used_from_the_next_start(pipe, tmp_path, monkeypatch):
    monkeypatch.delenv("PARLOUR_HOME")
    monkeypatch.setattr(folder, "usual", lambda: tmp_path / "usual")
    monkeypatch.setattr(folder, "settings_file", lambda: tmp_path / "settings.json")
    said = pipe("no", "6", "yes", str(tmp_path / "gone"), "6", "yes", str(tmp_path))
    assert "There is no folder" in said
    assert f"Games: {tmp_path / 'parlour.db'}" in pipe("no")
    elsewhere = [*ADA, "--database", f"sqlite:///{tmp_path / 'other.db'}"]
    assert "other.db, as --database says" in pipe("no", "6", command=elsewhere)


def test_a_pipe_gives_its_secrets_in_the_environment_and_never_as_lines(pipe, database):
    assert "Security: ON" in pipe("no", "7", "yes", pin="4821", master_code=CODE)
    assert "A program gives it in PARLOUR_PIN" in pipe("no", "4821", status=1)
    assert "That is not Ada's PIN." in pipe("no", "4", pin="1111", status=1)
    assert "All aboard!" in pipe("no", "7", "yes", CODE, "4", pin="4821")
    assert "not the Master Code" in pipe("no", "7", "yes", pin="4821", master_code="wrong one")
    assert security.is_on(database)
    assert "Security: OFF" in pipe("no", "7", "yes", master_code=CODE)


def test_a_completed_game_enters_its_list_once_and_the_list_can_be_deleted(pipe, database):
    in_the_stretch(database, "Ada")
    said = pipe("no", "5", "concede", "yes", "challenge", "1", "Ace", "1", "5", "2", "4", "2")
    for expected in [
        "Ada's year as a CHICKEN: level 4, 21,166 points",
        "1. Ace, 21,166 points, this game",
        "challenged the champions already",
        "GAMBLER level 4:",
        "2: Review GAMBLER level 2.",
    ]:
        assert expected in said
    security.switch_on(database, TERMINAL, CODE)
    assert "takes the Master Code" in pipe("no", "1", "3", "yes", "yes")
    pipe("no", "1", "3", "yes", "no", master_code=CODE)
    assert champions(database) == ["Ace"]
    assert "level 4 is deleted" in pipe("no", "1", "3", "yes", "yes", master_code=CODE)
    assert champions(database) == []


def test_everybody_in_a_race_challenges_the_champions(pipe, database):
    in_the_stretch(database, "Ada", "Bob")
    lines = ["concede", "yes", "concede", "yes", "challenge", "1", "", "", "6"]
    said = pipe(*lines, command=["play", "kruze", "--resume", "--name", "Ada"])
    assert sorted(champions(database)) == ["Ada", "Bob"]
    assert "Willy's options:" in said


def test_the_menu_takes_single_keys_and_shows_no_secret(database):
    with Terminal("kruze") as terminal:
        terminal.wait_for("Would you like the instructions?")
        terminal.send("y", "Page 1 of")
        terminal.send(ESCAPE, "Your name")
        terminal.send(f"Ada{ENTER}4821{ENTER}", "The same again:")
        terminal.send(f"4821{ENTER}", "Security: OFF Status: CHICKEN")
        terminal.click(8, 9, "Status: GAMBLER")
        terminal.send(DOWN + ENTER, "Ada has no saved game.")
        terminal.send(f"7y{CODE}{ENTER}open sesami{ENTER}", "not the same")
        terminal.send(f"7y{CODE}{ENTER}{CODE}{ENTER}", "Security: ON")
        terminal.send(f"p4821{ENTER}9753{ENTER}9753{ENTER}", "Ada has a new PIN.")
        terminal.send(f"9Ada{ENTER}4821{ENTER}", "That is not Ada's PIN.")
        terminal.send("4", "you sail as a GAMBLER")
        terminal.send("_", "Willy's options")
        terminal.process.send("\x03")
        assert terminal.exit_status() == 0
        assert not re.search("4821|9753|sesam", terminal.written)
    assert unlocked(database, security.unlock(database, TERMINAL, "Ada", "9753")) == {"Ada"}


def test_plain_mode_on_a_terminal_asks_again_for_a_pin_and_never_echoes_it(database):
    security.register(database, TERMINAL, "Ada", "4821")
    with Terminal(*ADA, "--plain") as terminal:
        terminal.wait_for("instructions?")
        terminal.send("no" + ENTER, "Ada's PIN:")
        terminal.send(ENTER, "Choose 1 to 9.")
        terminal.send(f"7{ENTER}yes{ENTER}", "A new Master Code")
        terminal.send(CODE + ENTER, "The same again:")
        terminal.send(CODE + ENTER, "Do not forget the Master Code! Ada's PIN:")
        terminal.send("4821" + ENTER, "Security: ON")
        terminal.process.send("\x03")
        assert terminal.exit_status() == 0
        assert not re.search("4821|sesam|\x1b", terminal.written)
