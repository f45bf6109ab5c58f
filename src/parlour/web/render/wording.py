"""A game's sentences as a browser gives them, where there are controls and no commands."""

from collections.abc import Sequence

from parlour import registry
from parlour.engine.choices import Choice


def reworded(game: str, text: str, choices: Sequence[Choice]) -> str:
    reword = registry.part(game, "web.wording", "reword")
    return reword(text, choices) if reword else text
