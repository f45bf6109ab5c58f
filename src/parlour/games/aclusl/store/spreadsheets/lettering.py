"""Which alphabets a pack is played in, and which language settles their letter case."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache

from parlour.engine.text import quoted
from parlour.games.aclusl.rules.languages import DOTTED_I, LANGUAGES
from parlour.games.aclusl.rules.letters import (
    ALPHABET,
    MOST_KEYS,
    alphabet_of,
    capital,
    key_of,
)
from parlour.games.aclusl.rules.pack import Puzzle
from parlour.games.aclusl.rules.spelling import alphabet_for
from parlour.games.aclusl.store.spreadsheets import limits

LARGE_SCRIPT = "A script with no small alphabet can be a clue, but cannot be spelt as a solution."

_LARGE = frozenset(
    {"CJK", "HIRAGANA", "KATAKANA", "HALFWIDTH", "HANGUL", "YI", "ETHIOPIC", "CANADIAN", "CHEROKEE"}
)
_CODES = {name.casefold(): code for code, each in LANGUAGES.items() for name in each.names.split()}
_TAG = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*")
_RANGE = re.compile(r"([^\W\d_]) ?[-–] ?([^\W\d_])")


def language_of(text: str) -> str | None:
    """The code for a language's name or tag. It is empty for no text, and None if unknown."""
    word = unicodedata.normalize("NFC", text.strip()[: limits.TITLE_CHARACTERS]).casefold()
    tag = _TAG.fullmatch(word)
    return _CODES.get(word) or (tag[1] if tag else None) if word else ""


def keys_in(text: str, language: str) -> str:
    """The letters of an `alphabet` row, each once and as a capital. It may have ranges."""

    def spelt_out(ends: re.Match[str]) -> str:
        first, last = map(ord, ends.groups())
        return "".join(map(chr, range(first, min(last, first + MOST_KEYS) + 1)))

    letters = filter(str.isalpha, _RANGE.sub(spelt_out, text))
    return "".join(dict.fromkeys(capital(letter, language) for letter in letters))


def implied_language(puzzles: Sequence[Puzzle], shows_clues: bool, alphabet: str = "") -> str:
    """Turkish, if the letters that only it has are more than the odd name in an English pack."""
    texts = "".join(text for text, _ in _spelt(puzzles, shows_clues))
    turkish, others = (sum(map(texts.count, pair)) for pair in ("\u0131İ", "iI"))
    is_turkish = texts.count("\u0131") >= (1 if shows_clues else 3) and 5 * turkish >= others
    return "tr" if is_turkish or "\u0131" in alphabet or "İ" in alphabet else ""


def alphabets_of(
    puzzles: Sequence[Puzzle], shows_clues: bool, language: str, own: str = ""
) -> tuple[str, ...]:
    """`own` keys first, then those of each script that a row is in. A stray letter adds none."""
    rows: Counter[str] = Counter()
    letters: dict[str, set[str]] = {}
    in_earnest = set()
    for text, is_solution in _spelt(puzzles, shows_clues):
        script, count = _main_script(text)
        rows[script] += 1
        letters.setdefault(script, set()).update(text)
        if count >= (2 if is_solution else 3) or script == "LATIN":
            in_earnest.add(script)
    scripts = [script for script, _ in rows.most_common() if script and script not in _LARGE]
    covered = {_script(key) for key in own}
    wanted = [each for each in scripts if each in in_earnest or each == scripts[0]]
    found = [_keys_for(each, letters[each], language) for each in wanted if each not in covered]
    alphabets = tuple(keys for keys in (own, *found) if 1 < len(keys) <= MOST_KEYS)
    return () if alphabets == (ALPHABET,) else alphabets


def why_unspellable(solution: str, alphabets: tuple[str, ...], language: str) -> str:
    """Empty if most of it can be guessed."""
    alphabet = alphabet_for(solution, True, alphabets, language)
    found = sum(alphabet.key_of(each) is not None for each in solution)
    strays = sum(bool(_script(each)) and not alphabet.key_of(each) for each in solution)
    if found >= max(1, strays):
        return ""
    if is_large_script(solution):
        return f"{quoted(solution)} cannot be played. {LARGE_SCRIPT} Swap the sides, or reword it."
    if strays > 1:
        return f"{quoted(solution)} is not in the pack's alphabet. Add its letters, or reword it."
    return f"{quoted(solution)} has no letter or digit to guess. Write the solution in words."


def is_large_script(text: str) -> bool:
    return _main_script(text)[0] in _LARGE


def _spelt(puzzles: Iterable[Puzzle], shows_clues: bool) -> Iterable[tuple[str, bool]]:
    for puzzle in puzzles:
        yield puzzle.solution, True
        yield from ((clue, False) for clue in (() if shows_clues else puzzle.clues))


def _main_script(text: str) -> tuple[str, int]:
    """That of most of its letters, with their number. Latin wins a tie."""
    if text.isascii():
        return ("LATIN", 1) if any(map(str.isalpha, text)) else ("", 0)
    scripts = map(_script, text[: limits.CELL_CHARACTERS])
    counts = Counter("CJK" if each in _LARGE else each for each in scripts if each)
    return max(counts.items(), key=lambda each: (each[1], each[0] == "LATIN"), default=("", 0))


@lru_cache(8_192)
def _script(character: str) -> str:
    """Empty for all but a letter. Unicode calls the Hawaiian okina and µ letters, but not we."""
    if key_of(character):
        return "LATIN"
    if not character.isalpha() or unicodedata.category(character) == "Lm" or character == "µ":
        return ""
    return unicodedata.name(character, "CJK").split()[0]


def _keys_for(script: str, characters: set[str], language: str) -> str:
    """The known alphabet that fits best, and any letters of the script that it would not find."""
    if script == "LATIN":
        return LANGUAGES[language].alphabet if language in DOTTED_I else ALPHABET
    used = {capital(each) for each in characters if _script(each) == script}
    known = {code: each for code, each in LANGUAGES.items() if _script(each.alphabet[0]) == script}
    if not known:
        return "".join(sorted({unicodedata.normalize("NFD", each)[0] for each in used}))
    best = known.get(language) or max(known.values(), key=lambda each: len(used & {*each.alphabet}))
    finds = alphabet_of(best.alphabet).key_of
    return best.alphabet + "".join(sorted(each for each in used if not finds(each)))
