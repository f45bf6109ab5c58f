"""Hints in three steps, each worked out from the player's own view."""

from parlour.games.diamond.bots.questions import Outlook
from parlour.games.diamond.rules.answers import SURE, Odds
from parlour.games.diamond.rules.clashes import clashes
from parlour.games.diamond.rules.odds.exact import odds, settled
from parlour.games.diamond.rules.state import CLASH_STEP, ODDS_STEP, QUESTION_STEP, Advice
from parlour.games.diamond.rules.view import View

ODDS_SHOWN = 5


def hint(view: View, straight_to_odds: bool) -> Advice:
    sheet, reached = view.sheet, view.hint.step if view.hint else 0
    if straight_to_odds or reached >= QUESTION_STEP:
        top = odds(sheet)[:ODDS_SHOWN]
        return Advice(
            ODDS_STEP, odds=tuple(Odds(s.thieves, s.hour, settled(s.probability)) for s in top)
        )
    if reached != CLASH_STEP and (clash := next(clashes(sheet), None)):
        return Advice(CLASH_STEP, (clash.first.cell, clash.second.cell), clash=clash)
    outlook = Outlook(sheet)
    is_sure = settled(outlook.odds[0].probability) >= SURE
    cell = None if is_sure else outlook.best_question()
    cells = (cell,) if cell else ()
    return Advice(QUESTION_STEP, cells, found_no_clash=reached != CLASH_STEP, is_sure=is_sure)
