import pytest

from parlour.cli.main import run
from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from tests.club.transfer.parlours import NOTHING_NEW, begin

CODE = "open sesame"


@pytest.fixture
def parlour(capsys):
    """Run a command in this process, for its status, its output and its complaint."""
    return lambda *words: (run(list(map(str, words))), *capsys.readouterr())


def test_a_game_moves_house_and_is_resumed_there(parlour, cli, database, tmp_path, monkeypatch):
    begin(database)
    security.switch_on(database, TERMINAL, CODE)
    file, there = tmp_path / "a.parlour", ("--database", f"sqlite:///{tmp_path / 'there.db'}")
    for command in ("export", "import"):
        status, _, complaint = parlour(command, file)
        assert (status, file.exists()) == (1, False)
        assert "PARLOUR_MASTER_CODE" in complaint
    monkeypatch.setenv("PARLOUR_MASTER_CODE", CODE)
    assert parlour("export", file)[1].startswith("Exported 1 player and 1 game.\n")

    assert parlour("import", file, *there) == (0, "Added 1 player and 1 game.\n", "")
    assert parlour("import", file, *there) == (0, f"{NOTHING_NEW}\n", "")
    assert cli("play", "diamond", "--name", "Ann", "--resume", "--json", *there).returncode == 0

    file.write_bytes(file.read_bytes()[:-20])
    status, said, complaint = parlour("import", file, *there)
    assert (status, said, complaint.count("\n")) == (1, "", 1)
    assert "cut short or altered" in complaint


def test_a_path_that_leads_nowhere_gets_one_line(parlour, tmp_path):
    for command in ("export", "import"):
        status, _, complaint = parlour(command, tmp_path / "no folder" / "a.parlour")
        assert (status, complaint.endswith(": No such file or directory.\n")) == (1, True)


def test_a_backup_of_a_parlour_with_no_games_says_so(cli, tmp_path):
    assert "holds no games" in cli("backup", tmp_path / "empty.db").stdout
    cli("play", "diamond", "--json")
    assert "holds no games" not in cli("backup", tmp_path / "full.db").stdout
