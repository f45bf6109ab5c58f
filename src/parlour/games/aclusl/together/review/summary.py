"""The game summed up."""

from parlour.engine.game import Review
from parlour.engine.text import quoted
from parlour.engine.words import counted
from parlour.games.aclusl.together.rules.view import View


def sum_up(view: View) -> Review:
    if not view.past:
        return Review(("No puzzle was played.",))
    solved = sum(each.found > 0 for each in view.past)
    sentences = [f"Solved: {solved} of {counted(len(view.past), 'puzzle')}."]
    if view.players > 1 and len({each.found for each in view.past}) > 1:
        hardest = min(view.past, key=lambda each: each.found)
        sentences.append(f"The hardest solution was {quoted(hardest.solution, 80)}.")
    return Review(tuple(sentences))
