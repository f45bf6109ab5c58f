"""A row of the board and the alphabet, as the players see them.

A set of letters is a whole number with a bit for each, A the lowest. Views are built for every
move and every seat, so what they are made of is cached.
"""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct

from parlour.games.aclusl.rules.letters import ALPHABET, VOWELS, key_of

CLUES = 4
SOLUTION = CLUES
"""The solution's row comes after those of the clues, which are 0 to 3."""

LABELS = ("Clue 1", "Clue 2", "Clue 3", "Clue 4", "Solution")

BIT = {letter: 1 << place for place, letter in enumerate(ALPHABET)}
EVERY_LETTER = sum(BIT.values())
VOWEL_BITS = sum(BIT[vowel] for vowel in VOWELS)

_CACHED_TEXTS = 4_096
_CACHED_ROWS = 64

Status = Literal["hidden", "waiting", "current", "done", "shown"]
"""The solution is `waiting` while a clue is played. A row that nobody had to spell is `shown`."""

Mark = Literal["untried", "right", "wrong", "barred"]

Marked = tuple[tuple[Mark, ...], tuple[str, ...]]
"""A mark for each of some letters, and those that are untried, as they are typed."""


class Row(Struct, frozen=True):
    """A cell is one character, or empty for a letter not yet found. A hidden row has no cells.

    A `veiled` row is a Wizard's. It stops at its last found letter, and a space is empty too.
    """

    number: int
    label: str
    status: Status
    cells: tuple[str, ...] = ()
    by: int | None = None
    veiled: bool = False


HIDDEN_ROWS = tuple(Row(number, label, "hidden") for number, label in enumerate(LABELS))


@lru_cache(_CACHED_TEXTS)
def places_in(text: str) -> Mapping[int, tuple[int, ...]]:
    """For each letter of `text`, the places that it fills."""
    places: dict[int, tuple[int, ...]] = {}
    for place, (_, letter) in enumerate(_spelling(text)):
        if letter:
            places[letter] = (*places.get(letter, ()), place)
    return places


@lru_cache(_CACHED_TEXTS)
def letters_in(text: str) -> int:
    return sum(places_in(text))


def has_consonants_left(text: str, tried: int) -> bool:
    return bool(letters_in(text) & ~tried & ~VOWEL_BITS)


@lru_cache(_CACHED_ROWS)
def whole_row(number: int, text: str, status: Status, by: int | None) -> Row:
    return Row(number, LABELS[number], status, tuple(text), by)


@lru_cache(_CACHED_ROWS)
def part_row(number: int, text: str, status: Status, found: int, veiled: bool) -> Row:
    spelling, missing = _spelling(text), ~found
    cells = ["" if letter & missing else character for character, letter in spelling]
    if veiled:
        end = max((n + 1 for n, (_, letter) in enumerate(spelling) if letter & found), default=0)
        cells = [cell.strip() for cell in cells[:end]]
    return Row(number, LABELS[number], status, tuple(cells), None, veiled)


def spelt_out(letters: int) -> tuple[str, ...]:
    """A set of letters as they are typed."""
    return tuple([letter.lower() for letter, bit in BIT.items() if bit & letters])


def alphabet(right: int, wrong: int, barred: int) -> Marked:
    """A to Z, put together from groups of letters whose markings are few enough to cache."""
    low, high = right | barred, wrong | barred
    marks_a, untried_a = _group("abcdefg", low & 127, high & 127)
    marks_h, untried_h = _group("hijklmn", low >> 7 & 127, high >> 7 & 127)
    marks_o, untried_o = _group("opqrst", low >> 14 & 63, high >> 14 & 63)
    marks_u, untried_u = _group("uvwxyz", low >> 20, high >> 20)
    return marks_a + marks_h + (marks_o + marks_u), untried_a + untried_h + (untried_o + untried_u)


@lru_cache(_CACHED_TEXTS)
def _spelling(text: str) -> tuple[tuple[str, int], ...]:
    """Each character with the letter that finds it, or 0 if it needs no finding."""
    return tuple([(character, BIT.get(key_of(character) or "", 0)) for character in text])


@cache
def _group(letters: str, low: int, high: int) -> Marked:
    by_bits: tuple[Mark, ...] = ("untried", "right", "wrong", "barred")
    marks = tuple([by_bits[(low >> n & 1) + 2 * (high >> n & 1)] for n in range(len(letters))])
    return marks, tuple([letters[n] for n, mark in enumerate(marks) if mark == "untried"])
