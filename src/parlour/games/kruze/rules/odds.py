"""The figures behind a hint. Chances run from 0 to 1."""

from msgspec import Struct


class DayOdds(Struct, frozen=True, tag_field="type", tag="day"):
    """A doubtful day. The first four count faces of the die; the scores are estimates."""

    wins: int
    losses: int
    blanks: int
    ruins: int
    """Those of the losses that would leave the player broke."""
    mean_money: float
    mean_days: float
    score_if_risked: int
    score_if_passed: int


class RideOdds(Struct, frozen=True, tag_field="type", tag="ride"):
    """The transporter. All but `days` are estimates, and all are negative for a ride back."""

    days: int
    rolls_saved: float
    earnings_missed: int
    score_if_ridden: int
    score_if_stayed: int


class StretchOdds(Struct, frozen=True, tag_field="type", tag="stretch"):
    """The last stretch. Every chance is a whole number of 8¹⁰ths, which a float holds exactly."""

    next_lands: float
    next_overshoots: float
    exact: float
    """This and the next three: how the year ends if you roll now, and play your best after."""
    ten_rolls: float
    conceded: float
    seized: float
    score_if_rolled: int
    """The mean over those endings."""
    score_if_conceded: int


Odds = DayOdds | RideOdds | StretchOdds
