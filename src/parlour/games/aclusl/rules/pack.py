"""A pack of puzzles, and the keys under which the library keeps one.

A version of a pack never changes, so a game goes on with the one that it chose whatever is added
or removed meanwhile. Its puzzles are kept in bundles, so that drawing one costs the same in a
pack of any size. Every value is JSON.
"""

from hashlib import sha256
from typing import Literal

import msgspec
from msgspec import Struct

Mode = Literal["solution-only", "all-clues"]

BUNDLE = 50
"""Puzzles to a bundle."""

SHELF_KEY = "packs"
"""The installed packs, as a `tuple[Cover, ...]`. Those that come with the game are not in it."""


class Puzzle(Struct, frozen=True):
    solution: str
    clues: tuple[str, str, str, str]


class Cover(Struct, frozen=True):
    """All that may be known of a pack without opening it. `name` is one lower-case word."""

    name: str
    title: str
    description: str
    mode: Mode
    size: int
    version: str


class Pack(Struct, frozen=True):
    name: str
    title: str
    description: str
    mode: Mode
    puzzles: tuple[Puzzle, ...]

    def cover(self) -> Cover:
        version = sha256(msgspec.json.encode(self)).hexdigest()[:16]
        return Cover(self.name, self.title, self.description, self.mode, len(self.puzzles), version)


def cover_key(version: str) -> str:
    """A `Cover`. Every stored version has one, even a pack that is played but not installed."""
    return f"cover/{version}"


def bundle_key(version: str, index: int) -> str:
    """The `tuple[Puzzle, ...]` in which puzzle `index` is number `index % BUNDLE`."""
    return f"puzzles/{version}/{index // BUNDLE}"
