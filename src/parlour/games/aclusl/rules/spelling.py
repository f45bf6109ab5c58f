"""A row's text as tiles, and the letter that turns each one over."""

import unicodedata
from collections.abc import Mapping
from functools import lru_cache

from msgspec import Struct

from parlour.games.aclusl.rules.letters import ALPHABET, DIGITS, Alphabet, alphabet_of, capital
from parlour.games.aclusl.rules.pack import Cover

_CACHED = 4_096


class Spelling(Struct, frozen=True, eq=False):
    alphabet: Alphabet
    cells: tuple[tuple[str, int], ...]
    """Each with the bit of the letter that finds it, or 0 if it needs no finding."""
    places: Mapping[int, tuple[int, ...]]
    """For each letter, the places that it fills."""
    letters: int

    def hides_consonants(self, tried: int) -> bool:
        """Never, in an alphabet with no vowels to tell them from."""
        vowels = self.alphabet.vowels
        return bool(vowels and self.letters & ~tried & ~vowels)


def cells_of(text: str) -> list[str]:
    """A mark that cannot be composed with its letter, such as a Russian stress, shares its tile."""
    if text.isascii():
        return list(text)
    cells: list[str] = []
    for character in text:
        is_mark = unicodedata.category(character)[0] == "M" or character in "\u200c\u200d"
        if is_mark and cells and cells[-1] != " ":
            cells[-1] += character
        else:
            cells.append(character)
    return cells


def alphabet_for(
    text: str, is_solution: bool, alphabets: tuple[str, ...], language: str
) -> Alphabet:
    """The one of a pack's that finds most of a row. A solution with no letter goes by digits."""
    known = [alphabet_of(keys, language) for keys in alphabets or (ALPHABET,)]
    if len(known) > 1:
        known.sort(key=lambda each: -sum(each.key_of(cell) is not None for cell in text))
    return DIGITS if is_solution and not any(map(known[0].key_of, text)) else known[0]


@lru_cache(_CACHED)
def spelling_of(
    text: str, is_solution: bool, alphabets: tuple[str, ...], language: str
) -> Spelling:
    alphabet = alphabet_for(text, is_solution, alphabets, language)
    cells = [(cell, alphabet.bits.get(alphabet.key_of(cell) or "", 0)) for cell in cells_of(text)]
    places: dict[int, tuple[int, ...]] = {}
    for place, (_, letter) in enumerate(cells):
        if letter:
            places[letter] = (*places.get(letter, ()), place)
    return Spelling(alphabet, tuple(cells), places, sum(places))


def on_a_tile(cell: str, pack: Cover | None) -> str:
    """In capitals, unless it is none of the pack's letters: π and µ mean something else as such."""
    alphabets, language = (pack.alphabets, pack.language) if pack else ((), "")
    is_letter = any(alphabet_of(keys, language).key_of(cell) for keys in alphabets or (ALPHABET,))
    return capital(cell[0], language) + cell[1:] if is_letter else cell
