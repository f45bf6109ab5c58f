import pytest

from parlour.engine.choices import Choice, Field, offer, spelt_out
from parlour.engine.commands import Command, read_command
from parlour.engine.errors import AmbiguousAction, IllegalAction, InvalidAction

CHOICES = (
    offer("take", "From A", heap=["A"], stones=range(1, 13)),
    offer("take", "From B", heap=["B"], stones=[10]),
    offer("talk", "Say something", "aside", words=str),
    offer("pass", "Pass"),
    Choice("drop", "move", "Drop", "drop Red", (Field("cards", ("Red", "Blue"), many=True),)),
)


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("TAKE a 1", Command("take", ("A", "1"))),
        ("p", Command("pass")),
        ("talk to the  hand", Command("talk", ("to the hand",), "aside")),
        ("d blue r red", Command("drop", ("Blue", "Red"))),
    ],
)
def test_a_line_in_any_case_or_cut_short_is_spelt_as_it_was_offered(line, command):
    assert read_command(line, CHOICES) == command


@pytest.mark.parametrize(
    ("line", "refusal", "message"),
    [
        ("ta", AmbiguousAction, "could be take or talk"),
        ("take b 1", IllegalAction, 'The stones must be 10, not "1".'),
        ("take c 1", IllegalAction, "The heap must be A or B"),
        ("take a", InvalidAction, "Give the stones too, as in: take A 1"),
        ("pass now", InvalidAction, "Type pass with nothing after it."),
    ],
)
def test_a_line_that_is_not_on_offer_is_told_what_is(line, refusal, message):
    with pytest.raises(refusal, match=message):
        read_command(line, CHOICES)


def test_a_choice_is_spelt_out_with_what_its_blanks_take():
    assert list(map(spelt_out, CHOICES)) == [
        "take A, then the stones (1 to 12)",
        "take B 10",
        "talk, then the words",
        "pass",
        "drop, then the cards (any of Red or Blue)",
    ]


@pytest.mark.parametrize("cards", [[], ["red queen"]])
def test_an_offer_that_nobody_could_type_is_its_authors_error(cards):
    with pytest.raises(ValueError, match=r"no card to choose|one word"):
        offer("play", "Play", card=cards)
