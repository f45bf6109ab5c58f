import json
import os
import re

import pytest

from parlour import registry


def play(cli, *arguments, lines):
    done = cli("play", *arguments, input="\n".join(lines))
    assert (done.returncode, done.stderr) == (0, "")
    assert not re.search("[\x1b\r\u2500-\u25ff]", done.stdout), "plain mode is words, appended"
    return done.stdout


def test_a_case_is_played_in_words_alone(cli):
    lines = ["ask witch 18", "mark witch 18 true", "note golem [bold]shifty", "hint", "odds"]
    lines += ["look", "rooms", "accuse golem 18", "perhaps", "no", "accuse golem 18", "Y"]
    said = play(cli, "diamond", "--seed", "x", lines=[*lines, "plan 2pm", "lies all"])
    for expected in [
        "Witch, 18:00: room 8, with golem; saw nobody. The diamond was there.",
        'Witch: "At 18:00 I was in the Statue Court (room 8), with the golem.',
        "Marked true.",
        "Your note on the golem: [bold]shifty",
        "The Rotunda (room 5) is next door to 2, 4, 6, 8.",
        "An empty line goes back.",
        "Nothing was done.",
        "Case solved!",
        "1 question against a par of 9, with 2 hints. Rank:",
        "Really at 14:00:",
        "Golem at 20:00. It was really the Egyptian Room (room 4), not room 1.",
    ]:
        assert expected in said
    assert said.count("You accuse") == 1


def test_the_end_of_input_leaves_the_game_saved_and_unaccused(cli):
    said = play(cli, "diamond", "--name", "Mary Ann", lines=["ask witch 14", "accuse witch 14"])
    assert said.endswith("parlour play diamond --resume --name 'Mary Ann'\n")
    assert "asked 1 question" in play(cli, "diamond", "--resume", "--name", "Mary Ann", lines=[])


def test_rules_credits_and_volumes_are_one_word_away(cli):
    lines = ["rules", "cred", "hlep", "volume effects 101", "vol eff 0", "review"]
    said = play(cli, "diamond", lines=lines)
    for expected in ["Slips and lies:", "Fabián Arias", "Did you mean help?", "from 0 to 100"]:
        assert expected in said
    assert "The review comes when the game is over." in said
    assert "Music 40, effects 0" in play(cli, "detective", lines=["volume"])


def test_detective_is_played_to_its_review_against_a_bot(cli):
    lines = ["card", "hint", "mark axe no", "move 1", "call sam dagger fame", "notebook", "claims"]
    lines += ["move 1", "pass"] * 9 + ["cards"]
    said = play(cli, "detective", "--seed", "x", "--bots", 1, "--first", 1, lines=lines)
    for expected in [
        "Weapon codes: Poison Dart",
        "Hint: 5,832 solutions are left.",
        "Your pencil marks: axe no.",
        "That was Slippery Sam, the Dagger and Fame.",
        "Cog Bot calls codes",
        "murdered Lucky Duke",
        "Player, turn 1: Slippery Sam, the Dagger and Fame in the Meadow left",
        "Cog Bot was",
    ]:
        assert expected in said


@pytest.mark.parametrize("game", list(registry.shelf()))
def test_plain_mode_imports_nothing_that_draws(cli, game):
    timed = os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}
    done = cli("play", game, "--plain", input="look\nhelp\n", env=timed)
    imported = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert (done.returncode, "sqlalchemy" in imported) == (0, True)
    assert not imported & {"rich", "prompt_toolkit"}


def test_a_script_that_knows_nothing_of_a_question_plays_the_game_that_it_always_did(cli):
    deal, rolls = ("play", "kruze", "--seed", "x"), "roll\nstay\n" * 15
    plain = cli(*deal, "--name", "Ann", "--plain", input=rolls).stdout
    assert "Risk it?" in plain
    then = json.loads(cli(*deal, "--name", "Bob", "--json", input=rolls).stdout.splitlines()[-1])
    now = json.loads(cli("play", "kruze", "--name", "Ann", "--resume", "--json").stdout)
    assert (now["move"], now["view"]) == (then["move"], then["view"])
