"""What bots and hints know of English. None of it comes from the packs.

The words and their counts are pyspellchecker's. Each table is built when it is first needed.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from parlour.games.aclusl.rules.letters import ALPHABET

Shares = NDArray[np.float64]
"""A number for each letter from A to Z."""

EDGE, UNKNOWN = 26, 27
"""What may stand beside a letter, other than the letters 0 to 25."""

_A_TO_M = (82, 15, 28, 43, 127, 22, 20, 61, 70, 2, 8, 40, 24)
_N_TO_Z = (67, 75, 19, 1, 60, 63, 91, 28, 10, 24, 2, 20, 1)
FREQUENCIES: Shares = np.array(_A_TO_M + _N_TO_Z, dtype=np.float64)
"""About how often each letter comes in a thousand letters of prose."""

DAMPING = 0.6
"""A word weighs its count to this power, since clues use rarer words than everyday speech does."""

_CACHED = 8_192


@cache
def neighbours() -> NDArray[np.float64]:
    """At [left, right], the shares of the letter that stands between those two."""
    size = UNKNOWN + 1
    counts = np.zeros(size * size * len(ALPHABET))
    for letters, weights, _ in _words().values():
        padded = np.pad(letters, ((0, 0), (1, 1)), constant_values=EDGE).astype(np.intp)
        cells = (padded[:, :-2] * size + padded[:, 2:]) * len(ALPHABET) + letters
        counts += np.bincount(cells.ravel(), np.repeat(weights, letters.shape[1]), counts.size)
    table = counts.reshape(size, size, len(ALPHABET))
    table[UNKNOWN] = table.sum(axis=0)
    table[:, UNKNOWN] = table.sum(axis=1)
    table += FREQUENCIES
    table /= table.sum(axis=2, keepdims=True)
    return table


@lru_cache(_CACHED)
def fitting(shape: tuple[int, ...], ruled_out: int) -> tuple[float, Shares]:
    """Of the words of this length, the share that fit `shape`, and that have each letter too.

    No blank of a word that fits holds one of the letters `ruled_out`, which has a bit for each.
    """
    if len(shape) not in _words():
        return 0.0, np.zeros(len(ALPHABET))
    letters, weights, bits = _words()[len(shape)]
    rows = np.arange(len(weights))
    for place, letter in enumerate(shape):
        if letter != UNKNOWN:
            rows = rows[letters[rows, place] == letter]
    hidden = np.zeros(len(rows), np.uint32)
    for place, letter in enumerate(shape):
        if letter == UNKNOWN:
            hidden |= bits[place][rows]
    fits = hidden & ruled_out == 0
    hidden, fit = hidden[fits], weights[rows[fits]]
    has = np.unpackbits(hidden.astype("<u4").view(np.uint8), bitorder="little").reshape(-1, 32)
    total = _total(len(shape))
    return int(fit.sum()) / total, np.einsum("i,ij->j", fit, has[:, : len(ALPHABET)]) / total


@cache
def _total(length: int) -> int:
    return int(_words()[length][1].sum())


@cache
def _words() -> dict[int, tuple[NDArray[np.uint8], NDArray[np.int64], NDArray[np.uint32]]]:
    """For each length: the words' letters, their weights, and by place, those letters as bits."""
    from spellchecker import SpellChecker

    counts = SpellChecker().word_frequency.dictionary
    by_length: dict[int, list[str]] = {}
    for word in counts:
        if word.isascii() and word.isalpha():
            by_length.setdefault(len(word), []).append(word)
    table = {}
    for length, words in by_length.items():
        letters = np.frombuffer("".join(words).encode(), np.uint8).reshape(-1, length) - ord("a")
        weights = (np.array([counts[word] for word in words]) ** DAMPING).astype(np.int64)
        bits = np.uint32(1) << np.ascontiguousarray(letters.T).astype(np.uint32)
        table[length] = letters.astype(np.uint8), weights, bits
    return table
