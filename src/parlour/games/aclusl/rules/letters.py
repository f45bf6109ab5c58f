"""Which key finds each character of a puzzle."""

import unicodedata
from functools import cache

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
VOWELS = frozenset("AEIOU")

# Letters that Unicode does not take apart into a plain letter and an accent.
_WHOLE = dict(zip("ØŁßẞÆŒÞÐĐĦŊŦƏ", "OLSSAOTDDHNTE", strict=True))


@cache
def key_of(character: str) -> str | None:
    """The letter from A to Z that finds `character`; None if it is shown from the start.

    It is None for a letter of another alphabet too, which is why a pack may not hold one.
    """
    if not character.isalpha():
        return None
    base = unicodedata.normalize("NFKD", character)[0]
    key = _WHOLE.get(base) or _WHOLE.get(base.upper()) or base.upper()
    return key if len(key) == 1 and key in ALPHABET else None
