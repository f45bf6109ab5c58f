"""The best answer to each choice, and its odds. The hint and the best bot both come here."""

from statistics import fmean

from msgspec.structs import replace

from parlour.games.kruze.bots import outlook, stretch
from parlour.games.kruze.rules import scoring, year
from parlour.games.kruze.rules.actions import Move
from parlour.games.kruze.rules.odds import DayOdds, Odds, RideOdds, StretchOdds
from parlour.games.kruze.rules.player import Player
from parlour.games.kruze.rules.tuning import CONCEDING_PERCENT, FACES, SCORE_FACTOR
from parlour.games.kruze.rules.turn import after


def advise(player: Player) -> tuple[Move, Odds] | None:
    """None when the player has nothing to decide."""
    match player.phase:
        case "doubtful":
            day = day_odds(player)
            return "risk" if day.score_if_risked > day.score_if_passed else "pass", day
        case "transporter":
            ride = ride_odds(player)
            return "ride" if ride.score_if_ridden > ride.score_if_stayed else "stay", ride
        case "stretch":
            odds = stretch_odds(player)
            return "roll" if odds.score_if_rolled >= odds.score_if_conceded else "concede", odds
    return None


def day_odds(player: Player) -> DayOdds:
    special = year.special_on(player.day)
    faces = [after(player, result) for result in special.results] if special else [player] * FACES
    money = [each.worth - player.worth for each in faces]
    days = [each.day - player.day for each in faces]
    changes = [gain or time for gain, time in zip(money, days, strict=True)]
    return DayOdds(
        wins=sum(change > 0 for change in changes),
        losses=sum(change < 0 for change in changes),
        blanks=changes.count(0),
        ruins=sum(each.cash <= 0 for each in faces),
        mean_money=fmean(money),
        mean_days=fmean(days),
        score_if_risked=_as_score(fmean(map(outlook.expected_score, faces))),
        score_if_passed=_as_score(outlook.expected_score(player)),
    )


def ride_odds(player: Player) -> RideOdds:
    assert player.offer is not None
    days = player.offer - player.day
    return RideOdds(
        days=days,
        rolls_saved=round(days / outlook.DAYS_A_ROLL, 1),
        earnings_missed=round(outlook.earnings(player.day, player.offer)),
        score_if_ridden=_as_score(outlook.expected_score(replace(player, day=player.offer))),
        score_if_stayed=_as_score(outlook.expected_score(player)),
    )


def stretch_odds(player: Player) -> StretchOdds:
    rolling = stretch.rolling(player.day, player.tries, player.overshoots, player.rolls)
    exact, ten_rolls, conceded, seized = map(float, rolling.chances)
    kept = player.worth - scoring.penalty(player.worth, CONCEDING_PERCENT)
    return StretchOdds(
        next_lands=1 / FACES,
        next_overshoots=(player.day - year.STRETCH_DAY) / FACES,
        exact=exact,
        ten_rolls=ten_rolls,
        conceded=conceded,
        seized=seized,
        score_if_rolled=_as_score(float(SCORE_FACTOR * player.worth * rolling.share)),
        score_if_conceded=scoring.score(kept, player.rolls),
    )


def _as_score(mean: float) -> int:
    return min(scoring.TOP_SCORE, int(mean))
