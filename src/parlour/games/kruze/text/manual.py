"""How to play, and the help for each moment of the game. The amounts come from the tuning."""

from parlour.engine.about import Section
from parlour.games.kruze.rules import tuning as t
from parlour.games.kruze.rules.scoring import LEVEL_SPAN, LEVELS

_YEAR = Section(
    "Rolling through the year",
    (
        "Roll an eight-sided die to travel from January 1 to December 31. Get there quickly, and "
        f"get there rich. You set out with ${t.STARTING_CASH:,}. If your cash ever falls to $0 you "
        "are broke and out of the game, however many goods you own.",
        f"On Willy's calendar every month opens with a Sunday, when the rent of ${t.RENT} is due. "
        f"Mondays cost ${t.EXPENSES} in expenses, Saturdays ${t.GROCERIES} in groceries, and "
        f"Fridays pay ${t.PAY}. Only the day that you stop on counts.",
    ),
)
_SPECIAL = Section(
    "Special days",
    (
        "Eight days of each month are special, and take the place of that weekday's pay or bill. "
        "Each has a story and a table of eight results, and a second roll picks yours.",
        "A GOOD day gives cash or goods. A BAD day may take cash, your newest goods, or time. You "
        "have to roll for both. Where time won or lost puts you down, nothing happens.",
    ),
)
_DOUBTFUL = Section(
    "Doubtful days",
    (
        "A DOUBTFUL day can go either way, in cash, goods or time. A CHICKEN may read its table, "
        "then risk it or pass at no cost. A GAMBLER always rolls.",
        "A hint gives the odds. Hints are counted, and shown beside your score.",
    ),
)
_TRANSPORTER = Section(
    "The time transporter",
    (
        "Willy thinks of a number for each roll that moves you. Roll it, and once your day is "
        f"settled his transporter arrives, bound up to {t.TRANSPORTER_MONTHS} months forward or "
        "back. The day where it sets you down costs and pays nothing.",
        "A CHICKEN sees where it is going, and may ride or stay. A GAMBLER is simply taken. Going "
        "forward saves rolls; going back gives you more Paydays, and costs rolls.",
    ),
)
_STRETCH = Section(
    "The last stretch",
    (
        f"From December 23 there is no pay, no bill and no transporter. You have {t.TRIES} tries "
        "to stop exactly on the 31st. Overshoot, and you are back on the 23rd; do it "
        f"{t.FATAL_OVERSHOOT} times, and Willy seizes all that you own.",
        f"Running out of tries costs {t.TEN_ROLLS_PERCENT}% of your cash and goods. You may "
        f"concede before any try, for {t.CONCEDING_PERCENT}%. Either way you reach the Winners' "
        "Box. A hint here gives the exact odds.",
    ),
)
_SCORE = Section(
    "The score",
    (
        f"A completed year scores {t.SCORE_FACTOR:,} × (cash + goods) ÷ (rolls + {t.ROLLS_ADDED}). "
        "The second roll of a special day is not counted. A player who goes broke has no score.",
        f"There are {LEVELS} levels of {LEVEL_SPAN:,} points each, and level 1 is the highest. "
        "CHICKENs and GAMBLERs have separate lists of champions.",
    ),
)
_SAVING = Section(
    "Save and redo",
    (
        "Save marks the present day, and Redo takes your day, cash and goods back to the mark. The "
        "first mark is January 1. Your rolls, tries and overshoots stay spent, and the dice do not "
        "repeat. A year with a redo is not ranked, and one that has ended cannot be redone.",
        "Leaving without saving is a redo. If the game is just closed, it keeps the present day.",
    ),
)
_RACE = Section(
    "A race",
    (
        "Two to six players take turns on one calendar, each with their own money. When all have "
        "finished or gone broke, the best score wins, whoever got there first. A race has no redo.",
    ),
)

HOW_TO_PLAY = (_YEAR, _SPECIAL, _DOUBTFUL, _TRANSPORTER, _STRETCH, _SCORE, _SAVING, _RACE)

_HELP = {
    "roll": _YEAR,
    "special": _SPECIAL,
    "doubtful": _DOUBTFUL,
    "transporter": _TRANSPORTER,
    "stretch": _STRETCH,
    "done": _SCORE,
    "over": _SCORE,
}


def help_for(phase: str) -> Section:
    """The help for a view's or a player's phase."""
    return _HELP[phase]
