"""The record behind the chart of money. It has a greatest size, however long the year lasts."""

from collections.abc import Sequence
from itertools import pairwise

from msgspec.structs import replace

from parlour.games.kruze.rules.player import Player, Point, Swing

MAX_POINTS = 80


def entered(player: Player) -> Player:
    """With a point for where the player stands now. A full ledger is thinned out first."""
    ledger = player.ledger if len(player.ledger) < MAX_POINTS else _thinned(player)
    return replace(player, ledger=(*ledger, Point(player.rolls, player.day, player.worth)))


def swung(player: Player, swing: Swing) -> Player:
    """Enter a gain or loss that the player has just had."""
    if swing.amount > 0 and _outdoes(swing, player.luckiest):
        player = replace(player, luckiest=swing)
    elif swing.amount < 0 and _outdoes(swing, player.worst):
        player = replace(player, worst=swing)
    return entered(player)


def place_of(swing: Swing | None, ledger: Sequence[Point]) -> int | None:
    """Which point is a swing's. Its day may have been visited twice."""
    visits = [
        (abs(point.worth - before.worth - swing.amount), place)
        for place, (before, point) in enumerate(pairwise(ledger), 1)
        if swing and point.day == swing.day
    ]
    return min(visits)[1] if visits else None


def _thinned(player: Player) -> tuple[Point, ...]:
    """Every other point, with the highest, the lowest, and both ends of the two record swings."""
    ledger = player.ledger
    worths = [point.worth for point in ledger]
    kept = {worths.index(max(worths)), worths.index(min(worths)), len(ledger) - 1}
    for swing in (player.luckiest, player.worst):
        if place := place_of(swing, ledger):
            kept |= {place - 1, place}
    return tuple(point for place, point in enumerate(ledger) if place % 2 == 0 or place in kept)


def _outdoes(swing: Swing, record: Swing | None) -> bool:
    """Any special day outdoes pay and bills, or the luckiest day would mostly be a Payday."""
    if record is None:
        return True
    return (swing.is_special, abs(swing.amount)) > (record.is_special, abs(record.amount))
