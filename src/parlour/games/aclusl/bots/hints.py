"""The letters that the best bot would try."""

from parlour.engine.game import BEST
from parlour.games.aclusl.bots.players import marked, ranking_of
from parlour.games.aclusl.rules.view import View

HINTED = 3
"""How many letters a hint names."""


def hint(view: View) -> tuple[str, ...]:
    return tuple(letter for letter, _ in ranking_of(view, marked(view), BEST)[:HINTED])
