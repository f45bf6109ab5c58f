"""Hints in three steps, each worked out from the player's own view."""

from parlour.games.diamond.bots.players import SURE
from parlour.games.diamond.bots.questions import Outlook
from parlour.games.diamond.rules.answers import Odds, Sheet
from parlour.games.diamond.rules.clashes import clashes, explain
from parlour.games.diamond.rules.museum import clock
from parlour.games.diamond.rules.odds.exact import odds, settled
from parlour.games.diamond.rules.state import CLASH_STEP, ODDS_STEP, QUESTION_STEP, Hint
from parlour.games.diamond.rules.view import View
from parlour.games.diamond.text.narration import charge, percent

ODDS_SHOWN = 5
_NOT_QUITE = 0.999
"""A favourite that has any rival is never said to be certain."""


def next_hint(view: View, straight_to_odds: bool) -> Hint:
    sheet, reached = view.sheet, view.hint.step if view.hint else 0
    if straight_to_odds or reached >= QUESTION_STEP:
        return _odds_hint(sheet)
    if reached == CLASH_STEP:
        return _question_hint(sheet)
    if clash := next(clashes(sheet), None):
        cells = (clash.first.cell, clash.second.cell)
        return Hint(CLASH_STEP, explain(clash, sheet.diamond_room), cells)
    return _question_hint(sheet, "No two answers contradict each other yet. ")


def _question_hint(sheet: Sheet, lead: str = "") -> Hint:
    outlook = Outlook(sheet)
    if settled(outlook.odds[0].probability) >= SURE:
        enough = f"You need no more questions: one solution has odds of {percent(SURE)} or more."
        return Hint(QUESTION_STEP, lead + enough)
    if (cell := outlook.best_question()) is None:
        return Hint(QUESTION_STEP, f"{lead}There is no question left to ask.")
    advice = f"The best next question is to ask the {cell.suspect} about {clock(cell.hour)}."
    return Hint(QUESTION_STEP, lead + advice, (cell,))


def _odds_hint(sheet: Sheet) -> Hint:
    solutions = odds(sheet)
    top = tuple(
        Odds(solution.thieves, solution.hour, settled(solution.probability))
        for solution in solutions[:ODDS_SHOWN]
    )
    if len(solutions) == 1:
        text = f"Only one solution fits what you have heard: {charge(top[0].thieves, top[0].hour)}."
    else:
        shares = "; ".join(
            f"{charge(s.thieves, s.hour)}, {percent(min(s.probability, _NOT_QUITE))}" for s in top
        )
        text = f"The likeliest solutions, on what you have heard: {shares}."
    return Hint(ODDS_STEP, text, odds=top)
