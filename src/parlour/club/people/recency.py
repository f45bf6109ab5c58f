"""Who played last, found without going through everybody's games."""

from collections.abc import Collection

from sqlalchemy import ColumnElement, Connection, func, select

from parlour.club.db.schema import seats, tables

_STATUSES = ("lobby", "playing", "ended", "closed")
"""All of them. Naming them lets the index of statuses and moments find the latest tables."""
_GAMES_A_PLAYER = 4
"""For each player who is wanted, so many of the latest games are looked at first."""
_PLAYERS_A_QUERY = 500


def last_played(
    connection: Connection, among: Collection[str], most: int, *counting: ColumnElement[bool]
) -> dict[str, int]:
    """The moment of each player's latest seat, of those that meet the conditions in `counting`.

    Once `most` of the players have been found, any who played before all those may be left out.
    """
    moments = select(tables.c.updated_at).filter_by(status="ended")
    lately = moments.order_by(tables.c.updated_at.desc()).offset(most * _GAMES_A_PLAYER).limit(1)
    since = connection.scalar(lately) or 0
    recent = select(tables.c.id).where(tables.c.status.in_(_STATUSES), tables.c.updated_at >= since)
    seated = select(seats.c.player_id, tables.c.updated_at).join(tables).where(*counting)
    query = seated.where(tables.c.id.in_(recent.correlate(None))).order_by(tables.c.updated_at)
    found = {player: at for player, at in connection.execute(query) if player in among}
    if len(found) < most:
        others = [player for player in among if player not in found]
        latest = seated.with_only_columns(seats.c.player_id, func.max(tables.c.updated_at))
        for first in range(0, len(others), _PLAYERS_A_QUERY):
            theirs = seats.c.player_id.in_(others[first : first + _PLAYERS_A_QUERY])
            rows = connection.execute(latest.where(theirs).group_by(seats.c.player_id))
            found |= dict(rows.all())
    return found
