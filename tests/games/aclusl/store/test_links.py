import base64
import zlib

import pytest

from parlour.engine.errors import ParlourError
from parlour.games.aclusl.rules.bundled import bundled
from parlour.games.aclusl.store.links import pack_in, word_for
from parlour.games.aclusl.store.spreadsheets.reading import read_file
from parlour.games.aclusl.store.spreadsheets.template import LIST_TEMPLATE
from tests.games.aclusl.store.sheets import LISTS

# Links are printed and kept, so never record this again.
OF_LAYOUT_1 = (
    "1.eNoBOwDE_9CX0LLQtdGA0LgJCXNvbHV0aW9uIG9ubHkJc2hv"
    "d24JCQrQgdC2CdCa0L7Qu9GO0YfQuNC5CQnQo9C2i_ofQw"
)


def word_of(text):
    return "1." + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode()


@pytest.mark.parametrize(
    "pack", [bundled("states"), LIST_TEMPLATE, read_file(LISTS / "turkish-windows-1254.csv")]
)
def test_a_pack_comes_out_of_a_link_as_it_went_in(pack):
    assert pack_in(word_for(pack)) == pack


def test_a_link_of_the_first_layout_opens():
    [puzzle] = pack_in(OF_LAYOUT_1).puzzles
    assert (puzzle.solution, puzzle.clues, puzzle.choices) == ("Ёж", ("Колючий",), ("Уж",))


@pytest.mark.parametrize(
    ("word", "cause"),
    [
        (word_for(LIST_TEMPLATE)[:-3], "cut short"),
        ("", "cut short"),
        ("1.é", "cut short"),
        (word_of("T\t\t\t\t\t\n" + "Owl\tA bird\n" * 10**6), "cut short"),
        (word_of("T\x1b\t\t\t\t\t\nOwl\tA bird"), "control character"),
        ("2.abc", "newer Parlour"),
    ],
    ids=["short", "empty", "foreign", "bomb", "control", "newer"],
)
def test_a_bad_link_is_refused_in_words(word, cause):
    with pytest.raises(ParlourError, match=cause):
        pack_in(word)
