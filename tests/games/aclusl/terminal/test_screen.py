# ruff: noqa: RUF001
import re

from parlour.club.people.devices import TERMINAL
from parlour.club.tables import store, unfinished
from parlour.club.tables.session import Session
from tests.games.aclusl.letters import keys_of
from tests.support.terminal import ENTER, ESCAPE, Terminal

F1, F3, F4, F5, F6, F7, F8 = (
    "\x1bOP",
    "\x1bOR",
    "\x1bOS",
    "\x1b[15~",
    "\x1b[17~",
    "\x1b[18~",
    "\x1b[19~",
)
MOUSE_ON = "\x1b[?1000h"


def table_id(database):
    return unfinished.of_device(database, TERMINAL)[0].table_id


def test_a_puzzle_is_spelt_on_single_keys_and_by_mouse(database):
    with Terminal("play", "aclusl", "--seed", "x", "--puzzles", "1") as terminal:
        terminal.wait_for("Choose a pack")
        terminal.send("5", "Places · puzzle 1")
        clue, *_, solution = store.load(database, table_id(database)).position.state.board.texts
        first, *others = sorted(keys_of(clue))
        row = next(n for n, line in enumerate(terminal.screen.display) if " X  Y  Z" in line)
        terminal.click(terminal.screen.display[row].index(first), row, f"finds {first}")
        assert "\a" in terminal.written
        terminal.send("".join(others).lower(), "Try a letter of the solution")
        terminal.send("".join(sorted(keys_of(solution))), "Player has 14 points")


def test_the_wheel_is_seen_to_turn_and_stops_where_it_was_stopped(database):
    with Terminal("aclusl", "movies", "-d", "-m", "-n", "-p1Ann") as terminal:
        terminal.wait_for("Stop the wheel")
        for wedge in ("BANKRUPT", "$1000", "LOSE TURN"):
            terminal.wait_for(wedge)
        terminal.send(" ", "Ann stops the wheel on")
        terminal.send("/pause" + ENTER, "paused")
        assert MOUSE_ON not in terminal.written
        assert "\a" not in terminal.written
    events = Session(database, table_id(database)).history(0)
    assert [event.aimed for event in events if hasattr(event, "aimed")] == [True]


def test_every_menu_opens_by_its_function_key_or_with_alt():
    with Terminal("aclusl", "states", "-p1Ann") as terminal:
        terminal.wait_for("puzzle 1, 49 left")
        terminal.send(F3, "Give up this puzzle?")
        terminal.send("y", "puzzle 2, 48 left")
        terminal.send(F7, "names the slot")
        terminal.send("1", "saved in slot 1")
        terminal.send(ESCAPE + "n", "Give up this puzzle?")
        terminal.send("y", "puzzle 3")
        terminal.send(F8, "names the slot")
        terminal.process.send(ESCAPE)
        terminal.wait_for("names the slot", gone=True)
        terminal.send(F8 + "1", "Restore the statistics too? Press Y or N.")
        terminal.send("n", "restored, without its statistics")
        terminal.send(F6, "50 puzzles; by default, all clues.")
        terminal.send("x" + F4 + "s", "Skill Expert")
        terminal.send("p", "/players Ann")
        terminal.send(", bot 3" + ENTER, "Players Ann, Cog Bot")
        terminal.send(ENTER, "Fewest")
        assert re.search(r" (60|59|58) s ", terminal.text)
        terminal.send(F1, "A puzzle:")
        terminal.send(ENTER + F5, "Choose a pack")
        terminal.process.send(ESCAPE)
        assert terminal.exit_status() == 0


def test_a_game_of_a_set_length_counts_its_own_puzzles(cli):
    game = "play", "aclusl", "--pack", "states", "--puzzles", "3", "--plain"
    assert "States, puzzle 1 of 3." in cli(*game, input="look\n").stdout


def test_a_russian_list_is_spelt_on_a_russian_layout(tmp_path):
    (tmp_path / "list.txt").write_text("Ёжик\tКолючий лесной зверь", "utf-8")
    with Terminal("aclusl", str(tmp_path / "list.txt"), "-p1Ann") as terminal:
        terminal.wait_for("Колючий лесной зверь")
        terminal.wait_for("Try a letter")
        terminal.send("ежик", "Ann gets a bonus of 10")


def test_plain_mode_reads_a_shown_clue_and_takes_a_whole_word_or_number(cli, tmp_path):
    for solution, keys in [("Işık", "the solution."), ("1066", "a digit from 0 to 9")]:
        (tmp_path / "list.txt").write_text(f"{solution}\tOne long clue", "utf-8")
        said = cli("aclusl", tmp_path / "list.txt", "-b", "-p1Ann", input=f"{solution}\n").stdout
        assert [each in said for each in ("Clue 1: One long clue.", keys, "13 points")] == [
            True
        ] * 3
