from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour.engine.errors import AmbiguousAction, InvalidAction
from parlour.engine.protocols import AskHint
from parlour.games.detective.game import GAME
from parlour.games.detective.rules.actions import Call, Go, Move, Pass, Pencil
from parlour.games.detective.rules.names import BY_SLUG, CHARACTERS, MOTIVES, WEAPONS


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("move 3", Move(3)),
        ("MOVE to the Woods", Go(3)),
        ("g wo", Go(3)),
        ("go 9", Go(9)),
        ("call 3 7 1", Call(3, 7, 1)),
        ("call 371", Call(3, 7, 1)),
        ("call 3,7,1", Call(3, 7, 1)),
        ("call 3 dagger 1", Call(3, "dagger", 1)),
        ("call sam dagger money", Call("slippery-sam", "dagger", "money")),
        ("c sl dag mo", Call("slippery-sam", "dagger", "money")),
        ("call one leg xray self defense", Call("colonel-one-leg", "x-ray-laser", "self-defence")),
        ("call king with the bug for hate", Call("diamond-king", "killer-bug", "hate")),
        ("p", Pass()),
        ("hint", AskHint()),
        ("mark black jack n", Pencil("black-jack", "no")),
        ("mark hotel clear", Pencil("hotel", "clear")),
    ],
)
def test_lines_are_read_as_people_type_them(line, action):
    assert GAME.parse(line) == action
    assert GAME.parse(GAME.format(action)) == action


def test_every_call_can_be_made_by_its_full_names():
    for parts in product(CHARACTERS, WEAPONS, MOTIVES):
        line = "call " + " ".join(part.name for part in parts)
        assert GAME.parse(line) == Call(*(part.slug for part in parts))


def test_any_one_word_of_a_name_will_do():
    for slug in BY_SLUG:
        for word in (slug, *slug.split("-")):
            assert GAME.parse(f"mark {word} no") == Pencil(slug, "no")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("dance", "There is no action"),
        ("move", "how many squares"),
        ("move -1", "how many squares"),
        ("move three", "in figures"),
        ("go", "which place"),
        ("go 10", "no place 10"),
        ("go wods", "Did you mean woods"),
        ("call 37", "too short"),
        ("call 3711", "too long"),
        ("call 3 0 1", "no code 0"),
        ("call sam dager money", "Did you mean dagger"),
        ("call dagger sam money", "Dagger is a weapon, not a character"),
        ("call - - -", "There is no character"),
        ("pass now", "Nothing goes after"),
        ("mark dagger", "then yes, no, maybe or clear"),
        ("mark dagger perhaps", "There is no mark"),
        ("mark zzz no", "There is no place, character, weapon or motive"),
    ],
)
def test_a_line_that_cannot_be_read_says_what_to_do(line, message):
    with pytest.raises(InvalidAction, match=message):
        GAME.parse(line)


def test_a_prefix_of_two_names_offers_both():
    with pytest.raises(AmbiguousAction, match="Black Jack or Blue Knight"):
        GAME.parse("call bl axe hate")


WORDS = st.sampled_from([*BY_SLUG, "1", "0", "371", "٣", "²", "-", ",", "the", "no", "k"])


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.sampled_from(["move", "go", "call", "mark", ","]), st.lists(WORDS | st.text(max_size=3)))
def test_any_line_is_either_refused_or_survives_being_written_out(verb, words):
    with suppress(InvalidAction):
        action = GAME.parse(" ".join([verb, *words]))
        assert GAME.parse(GAME.format(action)) == action
