import pytest
from spellchecker import SpellChecker

from parlour.games.aclusl.bots.english import DAMPING, UNKNOWN, _entries, fitting
from parlour.games.aclusl.rules.letters import ALPHABET


@pytest.fixture(scope="module")
def counts():
    listed = SpellChecker().word_frequency.dictionary
    return {word: count for word, count in listed.items() if word.isascii() and word.isalpha()}


def test_reading_the_list_in_pieces_finds_every_word_that_the_spell_checker_has(counts):
    assert {word.decode(): int(count) for word, count in _entries()} == counts


def test_a_shape_has_the_share_of_the_words_that_fit_it(counts):
    weights = {word: int(count**DAMPING) for word, count in counts.items() if len(word) == 4}
    fit = {word: weight for word, weight in weights.items() if word[0] == "b" and "e" not in word}
    with_a = sum(weight for word, weight in fit.items() if "a" in word)
    share, having = fitting((1, UNKNOWN, UNKNOWN, UNKNOWN), 1 << ALPHABET.index("E"))
    assert share == pytest.approx(sum(fit.values()) / sum(weights.values()))
    assert having[0] == pytest.approx(with_a / sum(weights.values()))
