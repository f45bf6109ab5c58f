"""The help that the first seat has had, as the records would show it."""

from parlour.club.tables import remarks


def remark(match):
    return remarks.worded(remarks.stored(match.game.aids(match.state, 0)))
