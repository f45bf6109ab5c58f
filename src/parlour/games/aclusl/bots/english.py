"""What bots and hints know of English. None of it comes from the packs.

The words and their counts are pyspellchecker's. Each table is built when it is first needed.
"""

import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from importlib.resources import files

import numpy as np
from msgspec import Struct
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
_ENTRY = re.compile(rb'"([a-z]+)": *([0-9]+)')
_BYTES_AT_ONCE = 2**16


class Words(Struct, frozen=True):
    """Those of one length."""

    letters: NDArray[np.uint8]
    """A row for each place, and a column for each word."""
    weights: NDArray[np.int64]
    total: int


@cache
def neighbours() -> NDArray[np.float64]:
    """At [left, right], the shares of the letter that stands between those two."""
    size = UNKNOWN + 1
    counts = np.zeros(size * size * len(ALPHABET))
    for words in _words().values():
        padded = np.pad(words.letters, ((1, 1), (0, 0)), constant_values=EDGE).astype(np.int16)
        for cells in (padded[:-2] * size + padded[2:]) * len(ALPHABET) + words.letters:
            counts += np.bincount(cells, words.weights, counts.size)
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
    words = _words()[len(shape)]
    rows = np.arange(len(words.weights))
    for letters, letter in zip(words.letters, shape, strict=True):
        if letter != UNKNOWN:
            rows = rows[letters[rows] == letter]
    hidden = np.zeros(len(rows), np.uint32)
    for letters, letter in zip(words.letters, shape, strict=True):
        if letter == UNKNOWN:
            hidden |= np.uint32(1) << letters[rows]
    fits = hidden & ruled_out == 0
    hidden, fit = hidden[fits], words.weights[rows[fits]]
    has = np.unpackbits(hidden.astype("<u4").view(np.uint8), bitorder="little").reshape(-1, 32)
    having = np.einsum("i,ij->j", fit, has[:, : len(ALPHABET)])
    return int(fit.sum()) / words.total, having / words.total


@lru_cache(_CACHED)
def commonest(shape: str) -> str | None:
    """The commonest word that fits small letters and blanks, such as "c_t"."""
    if (words := _words().get(len(shape))) is None:
        return None
    weights = words.weights
    for letters, letter in zip(words.letters, shape, strict=True):
        if letter != "_":
            weights = weights * (letters == ALPHABET.lower().find(letter) % 256)
    best = words.letters[:, weights.argmax()] + ord("a")
    return best.tobytes().decode() if weights.any() else None


@cache
def _words() -> dict[int, Words]:
    """By length."""
    spellings: dict[int, bytearray] = defaultdict(bytearray)
    counts: dict[int, list[int]] = defaultdict(list)
    for word, count in _entries():
        spellings[len(word)] += word
        counts[len(word)].append(int(count))
    table = {}
    for length, spelt in spellings.items():
        letters = np.frombuffer(spelt, np.uint8).reshape(-1, length) - ord("a")
        weights = (np.array(counts[length]) ** DAMPING).astype(np.int64)
        table[length] = Words(letters.T.copy(), weights, int(weights.sum()))
    return table


def _entries() -> Iterator[tuple[bytes, bytes]]:
    """Each word that has only the letters a to z, with its count.

    The list is one JSON object. `SpellChecker` parses it whole, which takes tens of megabytes, and
    keeps every other thread waiting. So it is read here a piece at a time.
    """
    path = files("spellchecker").joinpath("resources", "en.json.gz")
    with path.open("rb") as packed, gzip.open(packed) as text:
        while piece := text.read(_BYTES_AT_ONCE) + text.readline():
            yield from _ENTRY.findall(piece)
