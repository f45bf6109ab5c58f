# ruff: noqa: RUF001
"""Whether an answer is the solution, nearly so, or not at all."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from parlour.games.aclusl.rules.languages import PLAIN

Verdict = Literal["right", "near", "wrong"]

NEAR = 0.75
"""The share of their letters that a near miss and the solution have in common, in order."""

ARTICLES = {
    "en": "the a an",
    "da": "en et",
    "de": "der die das ein eine",
    "el": "ο η το οι τα",
    "es": "el la los las un una",
    "fr": "le la les l un une",
    "it": "il lo la i gli le l un uno una",
    "nl": "de het een",
    "no": "en ei et",
    "pt": "o a os as um uma",
    "sv": "en ett",
}

_TELLING = 5
"""Some of the solution's words, such as a surname, are near too if they have so many letters."""

_CACHED = 4_096
_TYPED_ALIKE = str.maketrans("‘’ʼ“”‐‑–—−", "'''\"\"-----")
_SPELT_OUT = str.maketrans(
    {letter.lower(): plain.lower() for letter, plain in PLAIN.items()}
    | {"æ": "ae", "œ": "oe", "þ": "th", "ı": "i", "&": " and "}
)
# The accents of Latin, Greek and Cyrillic, and the vowel points of Hebrew and Arabic. Other marks
# make another letter, as in Hindi and Japanese, and so does the one on a Cyrillic short I or U.
_ACCENT = re.compile(
    "(?<![иу])\u0306|[\u0300-\u0305\u0307-\u036f\u05b0-\u05bd\u05c1\u05c2\u064b-\u0655]"
)
# Punctuation that is part of what it stands beside: -3, 2.5, 1/2, C++ and C#.
_MEANINGFUL = re.compile(r"(?<![\w)])-(?=\d)|(?<=\d)[./](?=\d)|(?<=[a-z])#")
_THOUSANDS = re.compile(r"(?<=[1-9])(\d{0,2}),(?=\d{3}(?!\d))|(?<=\d{3}),(?=\d{3}(?!\d))")
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")


class Marker(Struct, frozen=True):
    """One game's way of comparing answers. With no `language`, any language's article may go."""

    is_exact: bool
    language: str

    def judge(self, answer: str, solution: str) -> Verdict:
        given, wanted = _forms(answer, self.language), _forms(solution, self.language)
        if not {*given}.isdisjoint(wanted):
            return "near" if self.is_exact and _literal(answer) != _literal(solution) else "right"
        likeness = SequenceMatcher(None, given[-1], wanted[-1], autojunk=False).ratio()
        is_part = len(given[-1]) >= _TELLING and {*_words(answer)} < {*_words(solution)}
        is_near = is_part or (likeness >= NEAR and any(map(str.isalpha, wanted[-1])))
        return "near" if is_near else "wrong"

    def key(self, answer: str) -> str:
        """What answers share when they count as the same one."""
        return _literal(answer) if self.is_exact else _forms(answer, self.language)[-1]


def _literal(text: str) -> str:
    """A phone curls an apostrophe by itself, which is no fault of the speller's."""
    return text.translate(_TYPED_ALIKE)


@lru_cache(_CACHED)
def _forms(text: str, language: str) -> tuple[str, ...]:
    """The text with all that is forgiven taken out, and then without its article if it has one."""
    words = _words(text) or [text]
    articles = ARTICLES.get(language, "") if language else " ".join(ARTICLES.values())
    has_article = len(words) > 1 and words[0] in articles.split()
    return tuple("".join(words[start:]) for start in range(1 + has_article))


def _words(text: str) -> list[str]:
    folded = unicodedata.normalize("NFKD", _literal(text).casefold()).casefold()
    plain = _ACCENT.sub("", folded).translate(_SPELT_OUT).replace("\u2044", "/")
    plain = _DECIMAL_COMMA.sub(".", _THOUSANDS.sub(r"\1", plain))
    kept = {found.start() for found in _MEANINGFUL.finditer(plain)}
    return "".join(
        each if place in kept or each == "+" or unicodedata.category(each)[0] in "LMN" else " "
        for place, each in enumerate(plain)
    ).split()
