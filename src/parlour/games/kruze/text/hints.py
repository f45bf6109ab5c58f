"""A hint: the best bot's answer and its odds, in words."""

from parlour.engine.words import counted
from parlour.games.kruze.rules.events import Advised, Hinted
from parlour.games.kruze.rules.odds import DayOdds, Odds, RideOdds, StretchOdds
from parlour.games.kruze.rules.tuning import FACES
from parlour.games.kruze.text.wording import money

_VERDICTS = {
    "risk": "Risk it.",
    "pass": "Pass.",
    "ride": "Ride.",
    "stay": "Stay.",
    "roll": "Roll.",
    "concede": "Concede.",
}


def worded(hint: Advised) -> Hinted:
    sentence = f"{_VERDICTS[hint.advice]} {_explain(hint.odds)}"
    return Hinted(hint.seat, hint.advice, sentence, hint.odds)


def _explain(odds: Odds) -> str:
    if isinstance(odds, DayOdds):
        return _explain_day(odds)
    return _explain_ride(odds) if isinstance(odds, RideOdds) else _explain_stretch(odds)


def _explain_day(odds: DayOdds) -> str:
    ruins = f" ({odds.ruins} would leave you broke)" if odds.ruins else ""
    time = f" and {odds.mean_days:+.1f} days" if odds.mean_days else ""
    return (
        f"You win on {odds.wins} of the {FACES} faces and lose on {odds.losses}{ruins}: "
        f"{money(round(odds.mean_money), signed=True)}{time} on average. "
        + _compare(odds.score_if_risked, odds.score_if_passed, "risk it")
    )


def _explain_ride(odds: RideOdds) -> str:
    rolls = counted(max(1, round(abs(odds.rolls_saved))), "roll")
    earnings = money(round(odds.earnings_missed if odds.days > 0 else -odds.earnings_missed, -1))
    trade = (
        f"saves about {rolls} and skips days worth about {earnings}"
        if odds.days > 0
        else f"costs about {rolls} and repeats days worth about {earnings}"
    )
    return f"The ride {trade}. {_compare(odds.score_if_ridden, odds.score_if_stayed, 'ride')}"


def _explain_stretch(odds: StretchOdds) -> str:
    endings = (
        (odds.exact, "land on the 31st"),
        (odds.ten_rolls, "run out of tries"),
        (odds.conceded, "concede later"),
        (odds.seized, "lose everything"),
    )
    chances = ", ".join(f"{_percent(chance)} to {what}" for chance, what in endings if chance)
    return (
        f"Rolling on, it is {chances}: a score of {odds.score_if_rolled:,} on average. "
        f"Conceding now scores {odds.score_if_conceded:,}."
    )


def _compare(if_so: int, if_not: int, doing: str) -> str:
    """Estimates, so to the nearest hundred."""
    if_so, if_not = round(if_so, -2), round(if_not, -2)
    if if_so == if_not:
        return f"It is close: expect to score about {if_so:,} either way."
    return f"Expect to score about {if_so:,} if you {doing}, {if_not:,} if not."


def _percent(chance: float) -> str:
    return f"{chance:.1%}" if chance >= 0.001 else "under 0.1%"
