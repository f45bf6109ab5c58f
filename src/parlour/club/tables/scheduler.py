"""What happens at a table with nobody pressing anything: bots, clocks, and those who are away."""

import time

from parlour.club.tables.seating import pass_hosting
from parlour.club.tables.session import Session
from parlour.engine.protocols import Race, Simultaneous

HURRY = 0.1
"""The share of its usual pause that a bot takes once the people have finished."""
HOST_SECONDS = 15.0
"""How long a host may be away, as on reloading, before a guest runs the table meanwhile."""
AWAY_SECONDS = 5.0
"""How long a crowd waits for a phone that is away, which is enough to reload or reconnect."""


class Scheduler:
    """Every front end waits as this says, then calls `run`. It starts no thread of its own."""

    def __init__(self, session: Session, bot_seconds: float = 0) -> None:
        self._session = session
        self.bot_seconds = bot_seconds
        self._bots_turn: tuple[int, float] | None = None
        """The move that a bot is to make, and when it was first seen to be a bot's."""
        self._away: dict[int, float] = {}
        """In a crowd, since when each absent person has been so."""
        self._company: tuple[object, object] = None, None
        self._unhosted_since: float | None = None

    def wait(self) -> float | None:
        """Seconds until something is due, if anything will be."""
        left = self._session.table.time_left(self._session.database.now())
        clock = None if left is None else left / 1000
        waits = self._bot_wait(), self._host_wait(), self._away_wait(), clock
        return min((each for each in waits if each is not None), default=None)

    def run(self) -> bool:
        """Do one thing that is due. False if there is none, or another process did it."""
        session = self._session
        if self._host_wait() == 0:
            self._unhosted_since = None
            pass_hosting(session.database, session.table.id)
            return session.refresh()
        if self._away_wait() == 0:
            return session.skip_absent()
        return session.expire() or (self._bot_wait() == 0 and session.play_bot())

    def _away_wait(self) -> float | None:
        """With nobody here at all, as when the network is down, the game stays where it is."""
        table, now = self._session.table, time.monotonic()
        if not table.is_crowd:
            return None
        if table.seats is not self._company[0] or table.visitors is not self._company[1]:
            self._company, present = (table.seats, table.visitors), table.present
            absent = (n for n, seat in enumerate(table.seats) if not (seat.bot or n in present))
            self._away = {seat: self._away.get(seat, now) for seat in absent}
        acting = () if table.paused or table.is_interval else table.acting
        if not (acting and all(seat in self._away for seat in acting) and table.present):
            return None
        return max(0, max(self._away[seat] for seat in acting) + AWAY_SECONDS - now)

    def _host_wait(self) -> float | None:
        now = time.monotonic()
        since = self._unhosted_since = (
            (self._unhosted_since or now) if self._session.table.heir else None
        )
        return max(0, since + HOST_SECONDS - now) if since else None

    def _bot_wait(self) -> float | None:
        table, now, turn = self._session.table, time.monotonic(), self._bots_turn
        if table.position is None or table.bot_to_act is None:
            self._bots_turn = None
            return None
        state, race = table.position.state, Race.of(table.game)
        # A crowd's bots all think at once.
        moment = Simultaneous.of(table.game).round(state) if table.is_crowd else table.move
        if turn is None or turn[0] != moment:
            self._bots_turn = turn = moment, now
        people = [number for number, seat in enumerate(table.seats) if seat.bot is None]
        pace = HURRY if people and all(race.is_out(state, seat) for seat in people) else 1
        return max(0, turn[1] + self.bot_seconds * pace - now)
