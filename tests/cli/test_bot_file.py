import json

import pytest

FIRST_MOVE = """
def choose(view, choices):
    print("thinking")
    return next(choice for choice in choices if choice.kind == "move").example
"""


@pytest.fixture
def simulate(cli, tmp_path):
    def run(source, game="detective", *flags):
        (tmp_path / "my bot.py").write_text(source)
        arguments = game, "--bot", "my bot.py", "--seed", "s", "--games", "3", *flags
        return cli("simulate", *arguments, cwd=tmp_path)

    return run


def test_a_file_plays_the_first_seat_and_its_prints_stay_out_of_the_figures(simulate):
    done = simulate(FIRST_MOVE, "detective", "--bots", "2", "--json")
    figures = json.loads(done.stdout)
    assert (figures["games"], figures["win_rate"]) == (3, 0)
    assert "thinking" in done.stderr


def test_a_file_may_import_its_neighbour_and_play_a_plug_in(auction, simulate, tmp_path):
    (tmp_path / "thrift.py").write_text("LINE = 'bid 0'")
    source = "from thrift import LINE\ndef choose(view, choices): return LINE"
    assert "Your bot won" in simulate(source, "auction").stdout


@pytest.mark.parametrize(
    ("answer", "told"),
    [
        ("1 / 0", "raised an error at move 1 of the game with the seed s/0. ZeroDivisionError"),
        ("exit(3)", "on line 1 of my bot.py"),
        ("'dance'", 'played "dance" at move 1 of the game with the seed s/0. There is no'),
        ("'move 1'", 'played "move 1" at move 2 of the game with the seed s/0.'),
        ("None", "returned None at move 1"),
        ("'hint'", "None of them was a move."),
    ],
)
def test_a_bot_that_goes_wrong_is_told_the_seed_and_the_move(simulate, answer, told):
    done = simulate(f"def choose(view, choices): return {answer}")
    assert (done.returncode, done.stdout) == (1, "")
    assert told in done.stderr


@pytest.mark.parametrize(
    ("source", "told"),
    [("def choose(", "could not be loaded. SyntaxError"), ("", "has no function choose")],
)
def test_a_file_that_is_no_bot_is_refused_before_any_game(simulate, source, told):
    assert told in simulate(source).stderr


def test_a_file_that_is_not_there_is_named(cli):
    done = cli("simulate", "kruze", "--bot", "absent.py")
    assert done.returncode == 2
    assert 'There is no "absent.py".' in done.stderr
