from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour import AmbiguousAction, InvalidAction, ParlourError
from parlour.engine.text import clean_line
from parlour.games.aclusl.game import GAME
from parlour.games.aclusl.rules.parsing import SETTABLE, VERBS
from tests.games.aclusl.tables import Table

WORDS = st.sampled_from([*SETTABLE, "bot", "3", ",", "with", "on", "wizard", "states", "ß", "e"])
LINES = st.text() | st.builds(
    lambda verb, words: " ".join([verb, *words]),
    st.sampled_from(VERBS),
    st.lists(WORDS | st.text(max_size=6), max_size=4),
)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("E", "guess e"),
        ("é", "guess é"),
        ("s", "guess s"),
        ("Guess Ø", "guess ø"),
        ("st 1234", "stop 1234"),
        ("SOL", "solve"),
        ("pack States", "pack States"),
        ("set sk expert wizard", "set skill expert-wizard"),
        ("set noise no", "set noise off"),
        ("set puzzles 1", "set puzzles 1"),
        ("players Tom,Ralph , BOT, bot 3", "players Tom, Ralph, bot 2, bot 3"),
        ("players Tom,,Bot Smith", "players Tom, , Bot Smith"),
        ("players 3", "players 3"),
        ("save", "save D"),
        ("save x", "save X"),
        ("restore", "restore D"),
        ("restore with stats", "restore D with-stats"),
        ("restore 1 without", "restore 1 without-stats"),
    ],
)
def test_lines_are_read_as_people_type_them(typed, meant):
    assert GAME.format(GAME.parse(typed)) == meant
    assert GAME.parse(meant) == GAME.parse(typed)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("guess ab", "one letter at a time"),
        ("%", "never hidden"),
        ("stop -5", "milliseconds"),
        ("pack", "pack movies"),
        ("set", "set skill expert"),
        ("set noise", "on or off"),
        ("set skill genius", "beginner"),
        ("set fresh off", "no option"),
        ("players 9", "1 to 8"),
        ("players Tom, TOM", "their own name"),
        ("players bot 4", "1, 2 or 3"),
        ("players " + "x" * 30, "too long"),
        ("save mine", "one character"),
        ("restore mine", "one character"),
        ("pass now", "nothing after it"),
    ],
)
def test_a_faulty_line_is_told_what_to_do(typed, advice):
    with pytest.raises(InvalidAction, match=advice):
        GAME.parse(typed)


def test_a_short_word_with_two_meanings_is_not_guessed_at():
    with pytest.raises(AmbiguousAction, match="resume or restore"):
        GAME.parse("res")


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(LINES)
def test_any_text_is_an_action_or_a_clear_refusal(text):
    table = Table(2)
    try:
        action = table.match.parse(text)
    except InvalidAction:
        return
    assert GAME.parse(clean_line(GAME.format(action))) == action
    with suppress(ParlourError):
        assert table.play(text)
