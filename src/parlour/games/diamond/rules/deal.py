"""Dealing only cases that can be solved."""

from parlour.engine.dice import Stream
from parlour.games.diamond.about import Options
from parlour.games.diamond.rules.case import Case, draw_case
from parlour.games.diamond.rules.museum import ROOMS

FAIR_ODDS = 0.99


def deal(options: Options, dice: Stream) -> Case:
    """Draw until the case is fair. The diamond's room is drawn once, so that all are as likely.

    In about half of all draws a lone thief had the room to themselves, which is fair at any
    rates. So no rates make this slow.
    """
    diamond_room = dice.pick(ROOMS)
    while not is_fair(case := draw_case(options, diamond_room, dice)):
        pass
    return case


def is_fair(case: Case) -> bool:
    """Whether all 60 answers together give the truth odds of `FAIR_ODDS` or more.

    They always give the hour, which is the diamond's last sighting, and who was there to see it.
    So the odds are needed only if that is more than one suspect.
    """
    night = case.night
    if len(night.present()) == 1:
        return True
    from parlour.games.diamond.rules.odds.exact import chance_of, odds

    return chance_of(night.thieves, night.hour, odds(case.sheet())) >= FAIR_ODDS
