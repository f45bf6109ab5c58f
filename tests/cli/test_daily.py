import json
import shlex
from datetime import date

import pytest

from parlour.club.history import daily

GUESS = "accuse witch 14\nyes\n"


def test_todays_deal_ends_with_its_number_and_a_second_try_is_told_apart(cli):
    before = daily.number_of(date.today())
    first, second = (cli("play", "diamond", "--daily", input=GUESS).stdout for _ in range(2))
    numbers = {before, daily.number_of(date.today())}
    assert any(f"Parlour: Diamond Thief #{number}. " in first for number in numbers)
    assert "(another try)" in second or len(numbers) > 1


def test_a_deal_that_was_begun_goes_on_by_its_date_or_its_number(cli):
    cli("play", "kruze", "--daily", "--date", "2026-03-14", "--json", input="roll\n")
    assert json.loads(cli("play", "kruze", "--date", "438", "--json").stdout)["move"] == 1


def test_the_command_that_share_gives_deals_the_same_case(cli):
    asked = "ask golem 15\n" + GUESS
    said = cli("play", "diamond", "--thief-error", "80", input=asked + "share\n").stdout
    command = said.split("The same deal: parlour ")[1].splitlines()[0]
    assert "--thief-error=80" in command
    assert said.startswith(cli(*shlex.split(command), input=asked).stdout)


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        ("--seed x", "Leave the rest out"),
        ("--bots 1", "Leave the rest out"),
        ("--level 2", "Leave the rest out"),
        ("--date 2999-01-01", "not out yet"),
        ("--date tomorrow", "is no day"),
    ],
)
def test_a_daily_deal_takes_no_other_options(cli, arguments, reason):
    done = cli("play", "detective", "--daily", *arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert reason in done.stderr


def test_a_second_try_says_at_its_start_that_it_is_not_ranked(cli):
    command = "play", "diamond", "--daily", "--date", "1", "--plain"
    assert "not your first try" not in cli(*command, input="accuse witch 14\nyes\n").stdout
    assert "not your first try" in cli(*command).stdout
