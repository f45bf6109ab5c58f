"""A short summing-up of a finished game. It knows no names, and so speaks of the whole table."""

from parlour.engine.game import Review
from parlour.engine.words import counted
from parlour.games.aclusl.rules.view import View
from parlour.games.aclusl.text.narration import say_score


class Summary(Review, frozen=True):
    solutions: int
    clues: int
    guesses: int
    hints: int
    fewest_misses: int | None


def sum_up(view: View) -> Summary:
    players, scoring = view.players, view.settings.scoring
    solutions, clues = sum(p.solutions for p in players), sum(p.clues for p in players)
    guesses, hints = sum(p.guesses for p in players), sum(p.hints for p in players)
    fewest = min((p.fewest_misses for p in players if p.fewest_misses is not None), default=None)
    also = "" if view.shows_clues and not clues else f"{counted(clues, 'clue')} and "
    sentences = [
        f"{'You' if len(players) == 1 else 'Between you, you'} spelt {also}"
        f"{counted(solutions, 'solution')} in {counted(guesses, 'guess', 'guesses')}."
    ]
    best, *others = sorted(view.scores, reverse=True)
    if others and best > others[0]:
        sentences.append(f"The winner was ahead by {say_score(best - others[0], scoring)}.")
    elif others and best:
        sentences.append(f"It was a tie, at {say_score(best, scoring)}.")
    if fewest is not None and not others:
        sentences.append(f"Your cleanest puzzle had {counted(fewest, 'miss', 'misses')}.")
    if hints:
        sentences.append(f"You took {counted(hints, 'hint')}.")
    return Summary(tuple(sentences), solutions, clues, guesses, hints, fewest)
