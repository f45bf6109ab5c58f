import pytest

from parlour.games.detective.game import GAME
from parlour.games.detective.rules.answers import spelled_out
from parlour.games.detective.rules.events import Threw
from tests.games.detective.staging import NAMES, staged, story, turn


@pytest.mark.parametrize(
    ("letters", "words"),
    [
        ("YNYN", "only the place and the weapon are right"),
        ("NYNN", "only the character is right"),
        ("NNNN", "none of the four is right"),
        ("-", "none of the four is right"),
        ("Y", "one of the four is right"),
        ("YYY", "three of the four are right"),
        ("YYYY", "all four are right"),
    ],
)
def test_an_answer_is_spelled_out(letters, words):
    assert spelled_out(letters) == words


def test_a_throw_says_how_far_it_reaches():
    assert GAME.narrate(Threw(1, 3, 10, place=8, throw=4), NAMES) == (
        "Turn 3 of 10: Bob, on the Train, throws 4 and can go as far as the Woods."
    )


def test_the_table_hears_the_codes_and_only_the_caller_the_names():
    played = turn(staged(2), "woods", "call john dagger fame")
    public = [
        "Ann calls codes 7, 3 and 3 in the Woods. "
        "The answer is YNYN: only the place and the weapon are right.",
        "Bob is called away from the Park to the Woods. "
        "So for Ann, code 7 is the character that Bob plays.",
    ]
    secret = (
        "You called Long John, the Dagger and Fame. Bob is Long John, who cannot be the murderer."
    )
    assert story(played, None)[:-1] == story(played, 1)[:-1] == public
    assert story(played, 0)[:-1] == [*public, secret]


def test_the_ending_tells_the_solution_and_who_was_who():
    assert story(turn(staged(2), "woods", "call sam dagger money"), None)[-1] == (
        "Ann has solved the case, and wins! Slippery Sam murdered Lucky Duke in the Woods, with "
        "the Dagger. The motive was Money. Ann was Madam Wicked and Bob was Long John."
    )
