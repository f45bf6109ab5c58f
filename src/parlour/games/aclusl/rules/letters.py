"""Alphabets, and which key finds each character of a puzzle.

A set of letters is a whole number with a bit for each key, the alphabet's first the lowest.
"""

import unicodedata
from functools import lru_cache

from parlour.games.aclusl.rules import languages
from parlour.games.aclusl.rules.languages import AS_TURKISH, DOTTED_I, PLAIN

ALPHABET = languages.A_TO_Z
VOWELS = frozenset("AEIOU")

MOST_KEYS = 60
"""More would not fit on a phone."""

_CACHED = 4_096


class Alphabet:
    """`keys` are capitals, in order. Get one from `alphabet_of`, since caches go by identity."""

    def __init__(self, keys: str, language: str) -> None:
        self.keys = keys
        self.language = language
        self.bits = {key: 1 << place for place, key in enumerate(keys)}
        self.every = (1 << len(keys)) - 1
        self.vowels = sum(bit for key, bit in self.bits.items() if _is_vowel(key))
        self.typed = {key: small(key, language) for key in keys}
        self.is_right_to_left = unicodedata.bidirectional(keys[0]) in ("R", "AL")
        self.key_of = lru_cache(_CACHED)(self._key_of)

    def _key_of(self, cell: str) -> str | None:
        """The key that finds a character and its marks; None if it is shown from the start."""
        first = cell[:1]
        if first.isdecimal():
            digit = str(unicodedata.decimal(first))
            return digit if digit in self.bits else None
        if not first.isalpha():
            return None
        # One accent comes off at a time, since an alphabet may have Â but not Ấ.
        parts = unicodedata.normalize("NFKD", first)
        forms = [unicodedata.normalize("NFC", parts[:end]) for end in range(len(parts), 0, -1)]
        keys = [capital(form, self.language) for form in (first, *forms) if len(form) == 1]
        return next((key for key in (*keys, PLAIN.get(keys[-1])) if key in self.bits), None)

    def among(self, letters: int) -> list[str]:
        return [key for key, bit in self.bits.items() if bit & letters]

    @property
    def span(self) -> str:
        kind = "a digit" if self.keys.isdecimal() else "a letter"
        return f"{kind} from {self.keys[0]} to {self.keys[-1]}"


@lru_cache(256)
def alphabet_of(keys: str, language: str = "") -> Alphabet:
    return Alphabet(keys, language)


def small(character: str, language: str = "") -> str:
    changed = character.translate(AS_TURKISH[0]) if language in DOTTED_I else character
    return lowered if len(lowered := changed.lower()) == 1 else character


def capital(character: str, language: str = "") -> str:
    """Always one character, so ß stays as it is. Georgian has no capitals either."""
    lowered = small(character, language)
    changed = lowered.translate(AS_TURKISH[1]) if language in DOTTED_I else lowered
    return raised if len(raised := changed.title()) == 1 else lowered


def _is_vowel(key: str) -> bool:
    base = unicodedata.normalize("NFD", key)[0]
    is_short = "SHORT" in unicodedata.name(key, "")  # Cyrillic's short I and short U
    return PLAIN.get(base, base) in languages.VOWELS and not is_short


LATIN = alphabet_of(ALPHABET)
DIGITS = alphabet_of("0123456789")

key_of = LATIN.key_of
