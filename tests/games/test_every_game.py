"""What holds for our five games, beyond the conformance tests that each has."""

from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from parlour import ParlourError, registry
from parlour.club.db.schema import FORMAT
from parlour.testing.walks import deal

each_game = pytest.mark.parametrize("name", list(registry.shelf()))


@each_game
def test_a_game_is_kept_in_every_stored_format(name):
    kept = sorted(file.name for file in (Path(__file__).parent / name).glob("format-*.sql"))
    assert kept == [f"format-{version}.sql" for version in range(1, FORMAT + 1)]


@each_game
@settings(max_examples=150)
@given(data=st.data())
def test_any_text_gets_a_result_or_a_refusal_in_one_printable_line(name, data):
    match = deal(registry.load(name), "any text", 1)
    words = [word for choice in match.choices() for word in choice.example.split()]
    text = st.text(st.characters(exclude_categories=()), max_size=12)
    line = " ".join(data.draw(st.lists(st.sampled_from(words) | text, max_size=5)))
    try:
        said = [match.game.narrate(event, match.names) for event in match.play(line).events]
    except ParlourError as error:
        said = [error.message]
    assert said
    assert not any(c < " " or "\x7f" <= c <= "\x9f" for c in "".join(said))
    assert "".join(said).encode()
