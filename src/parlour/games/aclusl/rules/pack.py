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


# Defaults are left out of the JSON, so that a new field changes no pack's version.
class Puzzle(Struct, frozen=True, omit_defaults=True):
    solution: str
    clues: tuple[str, ...]
    """One to four."""
    choices: tuple[str, ...] = ()
    """A quiz's wrong answers."""


class Cover(Struct, frozen=True, omit_defaults=True):
    """All that may be known of a pack without opening it. `name` is one lower-case word."""

    name: str
    title: str
    description: str
    mode: Mode
    size: int
    version: str
    shows_clues: bool = False
    """They are shown whole, and only the solution is spelt."""
    alphabets: tuple[str, ...] = ()
    """The keys of each, the main one first. With none, they are A to Z."""
    language: str = ""
    """A code, such as "tr". With none, bots take A to Z for English."""


class Pack(Struct, frozen=True, omit_defaults=True):
    name: str
    title: str
    description: str
    mode: Mode
    puzzles: tuple[Puzzle, ...]
    shows_clues: bool = False
    alphabets: tuple[str, ...] = ()
    language: str = ""

    def cover(self) -> Cover:
        version = sha256(msgspec.json.encode(self)).hexdigest()[:16]
        about = self.name, self.title, self.description, self.mode, len(self.puzzles), version
        return Cover(*about, self.shows_clues, self.alphabets, self.language)


def with_puzzles(cover: Cover, puzzles: tuple[Puzzle, ...]) -> Pack:
    about = cover.name, cover.title, cover.description, cover.mode
    return Pack(*about, puzzles, cover.shows_clues, cover.alphabets, cover.language)


def cover_key(version: str) -> str:
    """A `Cover`. Every stored version has one, even a pack that is played but not installed."""
    return f"cover/{version}"


def bundle_key(version: str, index: int) -> str:
    """The `tuple[Puzzle, ...]` in which puzzle `index` is number `index % BUNDLE`."""
    return f"puzzles/{version}/{index // BUNDLE}"
