import re

import parlour
from parlour.games.detective.rules.names import item
from tests.support.terminal import DOWN, ENTER, ESCAPE, LEFT, RIGHT, Terminal

CTRL_C, CTRL_P, F2 = "\x03", "\x10", "\x1bOQ"


def test_a_case_is_solved_by_arrows_mouse_and_typing():
    with Terminal("play", "diamond", "--seed", "x") as terminal:
        terminal.wait_for("Claimed at 13:00")
        terminal.send(RIGHT + DOWN + ENTER, "The troll answers for 14:00")
        terminal.click(9 + 4 * 5, 2, "Claimed at 18:00")
        terminal.wait_for("8◆")
        terminal.send("ask go\t", "> ask golem")
        terminal.send(" 20" + ENTER, "3 asked")
        terminal.send(CTRL_P + ENTER, "The golem repeats")
        terminal.send("note golem [red]x[/]" + ENTER, "Note: [red]x[/]")
        terminal.send("ask wich 99" + ENTER, "Did you mean witch?")
        assert "\a" in terminal.written
        terminal.send(F2, "The case:")
        terminal.send(ENTER, "Claimed at 20:00")
        terminal.send("accuse golem 18" + ENTER, "Type yes or no.")
        terminal.send("yes" + ENTER, "Case solved!")
        terminal.wait_for("against a par of 9")
        terminal.send(RIGHT + RIGHT, "really the Egyptian Room")
        terminal.send(LEFT, "Really at 19:00")
        terminal.send("review" + ENTER, "100% │")
        terminal.send("again" + ENTER, "0 asked")
        terminal.process.send("quit" + ENTER)
        assert terminal.exit_status() == 0


def test_ctrl_c_leaves_the_game_saved_and_no_color_is_honoured(cli):
    with Terminal("play", "diamond", NO_COLOR="1") as terminal:
        terminal.wait_for("Claimed at")
        terminal.send("ask mummy 22" + ENTER, "The mummy answers")
        terminal.send(CTRL_C, "Your game is saved.")
        assert terminal.exit_status() == 0
        assert not re.search(r"\x1b\[[\d;]*(?<=[\[;])[349][0-8][;m]", terminal.written)
    assert 'Mummy: "At 22:00' in cli("play", "diamond", "--resume").stdout


def test_a_question_leaves_the_screen_once_it_is_answered():
    with Terminal("play", "aclusl", "--pack", "states", size=(50, 80)) as terminal:
        terminal.wait_for("puzzle 1")
        terminal.send("/end" + ENTER, "End the game now? The highest score wins. Press Y or N.")
        terminal.send("n", "Nothing was done.")
        terminal.wait_for("Press Y or N.", gone=True)


def test_the_next_game_opens_with_nothing_of_the_last_in_its_log():
    with Terminal("play", "diamond", "--seed", "x", size=(50, 80)) as terminal:
        terminal.wait_for("Claimed at")
        terminal.send("accuse golem 18" + ENTER, "only one accusation")
        terminal.send("perhaps" + ENTER, "An empty line goes back.")
        assert "only one accusation" in terminal.text
        terminal.send("yes" + ENTER, "Type review, again or quit.")
        terminal.send("again" + ENTER, "Begin with a question")
        terminal.wait_for("Type review, again or quit.", gone=True)
        assert "Case solved!" not in terminal.text


SHARED = ["play", "detective", "--seed", "x", "--name", "Ann", "--name", "Bob", "--first", "1"]


def characters():
    setup = parlour.new_match("detective", seed="x", seats=2, first=1).setup
    return [item("character", number).name for number in setup.characters]


def test_on_a_shared_keyboard_a_card_is_shown_to_its_owner_and_then_cleared():
    ann, bob = characters()
    with Terminal(*SHARED) as terminal:
        terminal.wait_for("The cards are covered.")
        terminal.send(ENTER, "Ann moves 1 square")
        assert ann not in terminal.written
        terminal.send("card" + ENTER, f"You are {ann}")
        terminal.send(ENTER, "The cards are covered.")
        terminal.send("card" + ENTER, f"You are {ann}")
        terminal.send(ESCAPE, "The cards are covered.")
        assert "Ann calls" not in terminal.text
        terminal.send("hint" + ENTER, "Hint:")
        terminal.send("call sam dagger fame" + ENTER, "Bob's turn")
        terminal.send(CTRL_P, "Bob>")
        assert not re.search(f"{ann}|Hint|dagger", terminal.text, re.IGNORECASE)
        terminal.send("card" + ENTER, f"You are {bob}")


def test_plain_mode_clears_a_card_from_the_screen_and_the_scrollback():
    ann, _ = characters()
    with Terminal(*SHARED, "--plain") as terminal:
        terminal.wait_for("Ann>")
        terminal.send("card" + ENTER, "This is for Ann alone.")
        assert ann not in terminal.written
        terminal.send(ENTER, f"you are {ann}")
        terminal.send(ENTER, "Cleared.")
        assert ann not in terminal.text
        assert "\x1b[3J" in terminal.written
