import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pexpect
import pytest

from parlour.club.people import security
from parlour.club.people.devices import TERMINAL
from tests.support.serving import PARLOUR, PATIENCE

PIN, CODE = "4711", "open sesame"


@pytest.fixture(autouse=True)
def ann(cli, database):
    cli("play", "diamond", "--name", "Ann", "--json", input="ask witch 14\n")
    security.register(database, TERMINAL, "Ann", PIN)
    security.switch_on(database, TERMINAL, CODE)


@pytest.mark.parametrize(
    "command", ["play diamond --name ann --resume", "play inspector --name Ann", "aclusl -p1Ann"]
)
def test_a_command_is_refused_with_no_pin_and_with_a_wrong_one(cli, command):
    bare = cli(*command.split())
    assert (bare.returncode, bare.stdout) == (1, "")
    assert "PARLOUR_PIN" in bare.stderr
    wrong = cli(*command.split(), env=os.environ | {"PARLOUR_PIN": "9876"})
    assert (wrong.returncode, wrong.stdout, wrong.stderr) == (1, "", "That is not Ann's PIN.\n")


@pytest.mark.parametrize("given", [{"PARLOUR_PIN": PIN}, {"PARLOUR_MASTER_CODE": CODE}])
def test_a_program_answers_from_its_environment(cli, given):
    resume = "play", "diamond", "--name", "Ann", "--resume", "--json"
    done = cli(*resume, input="ask golem 14\n", env=os.environ | given)
    assert [json.loads(line)["move"] for line in done.stdout.splitlines()] == [1, 2]
    assert cli(*resume).returncode == 1


def test_a_person_is_asked_and_what_they_type_is_not_shown():
    command = [*PARLOUR[1:], "play", "diamond", "--name", "Ann", "--resume", "--plain"]
    with pexpect.spawn(PARLOUR[0], command, encoding="utf-8", timeout=PATIENCE) as terminal:
        terminal.expect("Ann's PIN, or the Master Code: ")
        terminal.sendline("9876")
        terminal.expect("That is not Ann's PIN.")
        assert "9876" not in terminal.before
        terminal.expect("Ann's PIN, or the Master Code: ")
        terminal.sendline(PIN)
        terminal.expect("Diamond Thief")
        assert PIN not in terminal.before


def test_the_documented_recovery_from_a_lost_master_code_works(database):
    page = (Path(__file__).parents[2] / "docs" / "security.md").read_text("utf-8")
    program = re.search(r'python3 -c "(.*?)"\n```', page, re.DOTALL)[1]
    subprocess.run([sys.executable, "-c", program], cwd=database.file.parent, check=True)
    assert not security.is_on(database)
    assert security.has_pin(database, "Ann")
