"""How likely each letter is to be in a row that is not English, or that is a number.

There is no word list here. A letter goes by how common it is in the language, and by the way that
vowels and consonants tend to take turns.
"""

from functools import lru_cache

from parlour.games.aclusl.rules.languages import LANGUAGES
from parlour.games.aclusl.rules.letters import DIGITS, Alphabet
from parlour.games.aclusl.rules.rows import Row

VEILED_TAIL = 4
"""How many letters are supposed to follow the last one that a Wizard can see."""

DECIMALS = 9

ALTERNATION = 1.8
"""How much likelier a letter is beside one of the other kind, and less likely beside its own."""

_COMMONEST_DIGITS = "1092583467"
_DECAY = 0.89
_CACHED = 4_096


def foreign_chances(row: Row, alphabet: Alphabet, absent: int, strength: int) -> list[float]:
    """For each key. No blank holds one of `absent`. Strength 1 does not look beside the blanks."""
    keys = [alphabet.key_of(cell) if cell else "" for cell in row.cells]
    padded = [None, *keys, *[""] * (VEILED_TAIL * row.veiled), None]
    missing = [1.0] * len(alphabet.keys)
    for left, key, right in zip(padded, padded[1:], padded[2:], strict=False):
        if key == "":
            beside = [alphabet.bits[each] for each in (left, right) if each and strength > 1]
            lean = sum(-1 if bit & alphabet.vowels else 1 for bit in beside)
            shares = _shares(alphabet, absent, lean)
            missing = [each * (1 - share) for each, share in zip(missing, shares, strict=True)]
    return [round(1 - each, DECIMALS) for each in missing]


@lru_cache(_CACHED)
def _shares(alphabet: Alphabet, absent: int, lean: int) -> list[float]:
    """Of one blank, which leans so far toward being a vowel."""
    order = _commonest(alphabet)
    weights = [
        _DECAY ** (order.index(key) if key in order else len(order))
        * (ALTERNATION**lean if bit & alphabet.vowels else 1)
        * (not bit & absent)
        for key, bit in alphabet.bits.items()
    ]
    return [weight / (sum(weights) or 1) for weight in weights]


def _commonest(alphabet: Alphabet) -> str:
    """As in the pack's language, or else in the one whose alphabet is most like this."""
    if alphabet.keys == DIGITS.keys:
        return _COMMONEST_DIGITS
    keys, own = set(alphabet.keys), LANGUAGES.get(alphabet.language)
    if own and keys & set(own.alphabet):
        return own.commonest
    return max(
        LANGUAGES.values(),
        key=lambda each: (len(keys & set(each.alphabet)), -len(each.alphabet)),
    ).commonest
