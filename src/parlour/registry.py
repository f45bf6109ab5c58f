"""The registry. A game is a folder here with `about.ABOUT` and `game.GAME`, and a line below."""

from functools import cache
from importlib import import_module

from parlour.engine.about import About
from parlour.engine.game import AnyGame
from parlour.engine.words import option_among

NAMES = [
    "diamond",
    "detective",
    "aclusl",
    "inspector",
    "kruze",
]


def find(word: str) -> str:
    """The name of the game that `word` stands for."""
    return option_among(word.strip(), NAMES, "game")


def about(name: str) -> About:
    """A game's box. This loads no rules, and nothing heavy."""
    box: About = import_module(f"{__name__}.{name}.about").ABOUT
    return box


@cache
def load(name: str) -> AnyGame:
    game: AnyGame = import_module(f"{__name__}.{name}.game").GAME
    return game
