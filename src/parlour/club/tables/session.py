"""Playing at a stored table: every action is saved before it is acknowledged.

An action is worked out on a copy of the table, and written only if the table's version is still
that of the copy. If not, it is worked out again. So any number of processes may try at once.
"""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import bindparam, select
from sqlalchemy.exc import IntegrityError

from parlour.club.db import steps
from parlour.club.db.database import Database
from parlour.club.db.schema import FORMAT, tables
from parlour.club.errors import IsThatYou, NotAllowed, StaleMove, StoreError
from parlour.club.people.devices import Device
from parlour.club.people.naming import check_known
from parlour.club.people.players import check_names
from parlour.club.tables import questions, store, unfinished
from parlour.club.tables.effects import write_effects
from parlour.club.tables.effort import Adviser, Effort
from parlour.club.tables.presence import Presence
from parlour.club.tables.saved_items import Actor, SavedItems
from parlour.club.tables.seating import check_host
from parlour.club.tables.table import Entry, Position
from parlour.engine.bots import Bots
from parlour.engine.choices import Question
from parlour.engine.dice import Dice
from parlour.engine.effects import Reseat
from parlour.engine.errors import GameOver, IllegalAction, ParlourError
from parlour.engine.game import Event
from parlour.engine.match import AnyMatch, Match, Played, Ruling
from parlour.engine.protocols import (
    AskHint,
    Clocks,
    Loading,
    OwnActions,
    Simultaneous,
    TableSettings,
)

ATTEMPTS = 20
RECENT_STEPS = 256

Attempt = Callable[[AnyMatch, int], Played[Any] | None]

_ADVANCE = tables.update().where(
    tables.c.id == bindparam("table_id"), tables.c.version == bindparam("seen")
)
_NOT_YOUR_SEAT = "That is not your seat. You can watch, or ask the host for one."


class OtherTable(Struct, frozen=True):
    """The line asked for another game, and the front end is to go there."""

    id: str


class Session:
    """One process's hold on a table. Any thread may read `table`; one at a time may call."""

    def __init__(self, database: Database, table_id: str, presence: Presence | None = None) -> None:
        self.database = database
        self._presence = presence
        with database.read() as connection:
            self.table = store.read_table(connection, table_id)
            entries = store.read_entries(connection, self.table, self.table.step - RECENT_STEPS)
            self._accepted = store.read_requests(connection, table_id)
        self._recent = deque(entries, maxlen=RECENT_STEPS)
        self._bots: dict[tuple[int, int], tuple[Bots, int]] = {}
        self._adviser = Adviser()
        self._round: tuple[int | None, int] = None, 0
        """A round in which several seats act, and the earliest move that is known to be in it."""

    def refresh(self) -> bool:
        """Read the table again. True if it has changed."""
        seen = self.table
        with self.database.read() as connection:
            table = store.read_table(connection, seen.id, seen.setup)
            if table.step > seen.step:
                self._accepted |= store.read_requests(connection, seen.id, seen.step)
                self._recent.extend(store.read_entries(connection, table, seen.step))
        self.table = table
        return table.version != seen.version

    def exists(self) -> bool:
        with self.database.read() as connection:
            return connection.scalar(select(tables.c.id).filter_by(id=self.table.id)) is not None

    def recent(self, after: int, up_to: int) -> list[Entry]:
        """The steps after one and up to another, as far back as memory goes."""
        later = takewhile(lambda entry: entry.step > after, reversed(tuple(self._recent)))
        return [entry for entry in later if entry.step <= up_to][::-1]

    def history(self, seat: int | None, after: int = -1) -> list[Event]:
        """Every event that `seat` may know of, in the steps after the one given."""
        if self._recent and after >= self._recent[0].step - 1:
            entries = self.recent(after, self.table.step)
        else:
            with self.database.read() as connection:
                entries = store.read_entries(connection, self.table, after)
        return [event for entry in entries for event in entry.events if event.reaches(seat)]

    def match(self, device: Device | None = None) -> AnyMatch:
        """A copy of the game as it stands, for `device` to act in. Playing on it saves nothing."""
        table, position = self.table, self.table.position
        if table.status == "closed":
            raise GameOver("The host has put this game away.")
        if position is None:
            raise IllegalAction("This game has not begun. The host starts it.")
        dice = Dice(table.seed, position.dice)
        library = SavedItems(self.database, table.name, table.seats, self._actor(device))
        return Match(
            table.game, table.names, table.setup, position.state, dice, position.move, library
        )

    def submit(
        self,
        device: Device,
        seat: int,
        line: str,
        move: int | None = None,
        request: str | None = None,
        confirmed: bool = False,
    ) -> Question | OtherTable | None:
        """A person's line, from any front end. It is played unless something is returned."""
        if move is not None and move > self.table.move:
            self.refresh()
        if _request_of(device, request) in self._accepted:
            return None
        table = self.table
        may_play = table.held_by(device) or table.is_hosted_by(device)
        if may_play and table.status == "playing" and not confirmed:
            match = self.match(device)
            action = self.parse(device, seat, line, match)
            if (name := Loading.of(match.game).loads(action, match.state)) is not None:
                return OtherTable(unfinished.to_load(self.database, device, table, name))
            rehearse = partial(self.rehearse, device, seat, line, move)
            try:
                asked = questions.ask(self.database, table, device, match, action, seat, rehearse)
            except ParlourError:
                if not self.refresh():
                    raise
                return self.submit(device, seat, line, move, request)
            if asked:
                self.refresh()
                is_done = _request_of(device, request) in self._accepted
                return None if is_done else Question(asked, line)
        self.play(device, seat, line, move, request)
        questions.note_answer(self.database, device, table, self.table)
        return None

    def parse(self, device: Device, seat: int, line: str, match: AnyMatch | None = None) -> Any:
        """A line that is read against a seat's choices could give them away to anybody else."""
        match, is_seated = match or self.match(), seat in self.table.held_by(device)
        if not (is_seated or isinstance(match.game, OwnActions)):
            raise NotAllowed(_NOT_YOUR_SEAT)
        return match.parse(line, seat if is_seated else None)

    def foresee(self, device: Device, seat: int, line: str) -> Effort:
        """What submitting the line would take. Any thread may ask."""
        if seat in self.table.held_by(device):
            with suppress(ParlourError):
                match = self.match(device)
                return self._adviser.effort(match, match.parse(line, seat), seat)
        return Effort()

    def rehearse(self, device: Device, seat: int, line: str, move: int | None = None) -> AnyMatch:
        """Try a line on a copy, so that nobody is asked about what would be refused anyway."""
        match = self.match(device)
        self._try(device, seat, line, move, match, self.table.played(self.database.now()))
        return match

    def play(
        self,
        device: Device,
        seat: int,
        line: str,
        move: int | None = None,
        request: str | None = None,
    ) -> None:
        """Take a line with no question asked. It was chosen when the game was at `move`.

        A `request` that has been accepted before is accepted again, and does nothing.
        """
        self.expire()
        self._act(
            partial(self._try, device, seat, line, move), _request_of(device, request), device
        )

    def skip(self, device: Device, move: int) -> None:
        """The host takes the turn from the seat that was to act at `move`."""

        def attempt(match: AnyMatch, now: int) -> Played[Any]:
            check_host(self.table, device)
            if move != match.move:
                raise StaleMove
            return match.play(Ruling.SKIP, now=now)

        self._act(attempt)

    def skip_absent(self) -> bool:
        """Go on without the seats that are waited for, unless one has come back or moved."""
        move = self.table.move

        def attempt(match: AnyMatch, now: int) -> Played[Any] | None:
            is_due = match.move == move and self.table.present.isdisjoint(self.table.acting)
            return match.play(Ruling.SKIP, now=now) if is_due and not self.table.paused else None

        return self._act(attempt)

    def play_bot(self) -> bool:
        """Make the next move if it is a bot's. False if it is not, or another process made it."""
        move = self.table.move

        def attempt(match: AnyMatch, now: int) -> Played[Any] | None:
            if (seat := self.table.bot_to_act) is None or match.move != move:
                return None
            return self._bot(seat).play(match, seat, now)

        return self.table.bot_to_act is not None and self._act(attempt)

    def expire(self) -> bool:
        """Let a clock run out, if its time has come."""

        def is_due() -> bool:
            return self.table.time_left(self.database.now()) == 0

        def attempt(match: AnyMatch, now: int) -> Played[Any] | None:
            return match.play(Ruling.EXPIRE, now=now) if is_due() else None

        self._check_clock()
        return is_due() and self._act(attempt)

    def _try(
        self, device: Device, seat: int, line: str, move: int | None, match: AnyMatch, now: int
    ) -> Played[Any]:
        table, settings = self.table, TableSettings.of(match.game)
        table.check_open(device)
        own = seat if seat in table.held_by(device) else None
        is_stale = move is not None and move != match.move and not self._is_same_round(move, match)
        action = self.parse(device, seat, line, match)
        kind = match.kind(action)
        if is_hosts := settings.is_hosts(action):
            check_host(table, device)
        if table.daily and settings.changes_deal(action):
            raise IllegalAction("The daily deal is the same for everybody, so that is fixed.")
        # A host with no seat still runs the table: its matters, its intervals and its crowd.
        steers = kind == "move" and (is_hosts if table.is_crowd else table.is_interval)
        if own is None and not (table.is_hosted_by(device) and (steers or kind == "table")):
            raise NotAllowed(_NOT_YOUR_SEAT)
        if kind == "move" and is_stale:
            raise StaleMove
        if kind == "move" and table.paused:
            raise IllegalAction("The game is paused.")
        if isinstance(action, AskHint) and own is not None and table.status == "playing":
            action = self._adviser.advised(match, action, own)
        played = match.play(action, None if steers and table.is_crowd else own, now)
        if any(isinstance(effect, Reseat) for effect in played.effects):
            self._check_reseating(device, match.names)
        return played

    def _is_same_round(self, move: int, match: AnyMatch) -> bool:
        """Where several seats act at once, the others' moves since `move` make nothing stale."""
        if not isinstance(match.game, Simultaneous):
            return False
        now, (known, since) = match.game.round(match.state), self._round
        if known == now and since <= move <= match.move:
            return True
        with self.database.read() as connection:
            then = store.read_state_at(connection, self.table, move)
        if is_same := then is not None and match.game.round(then) == now:
            self._round = now, move
        return is_same

    def _check_reseating(self, device: Device, names: Sequence[str]) -> None:
        """A protected player is neither seated nor unseated without their PIN."""
        with self.database.read() as connection:
            check_names(connection, device, set(self.table.names) ^ set(names))
            for name in set(names) - set(self.table.names):
                with suppress(IsThatYou):
                    check_known(connection, device, name)  # Nor is a barred one seated.

    def _check_clock(self) -> None:
        """Heartbeats do not change a table's version, so an old copy may only seem deserted."""
        table, now = self.table, self.database.now()
        if table.clock.has_lapsed(now):
            vouched_at = self._presence.vouched_at(table.id) if self._presence else 0
            if (clock := replace(table.clock, last_seen=vouched_at)).has_lapsed(now):
                self.refresh()
            else:
                self.table = replace(table, clock=clock)

    def _act(
        self, attempt: Attempt, request: str | None = None, device: Device | None = None
    ) -> bool:
        self._check_clock()
        for _ in range(ATTEMPTS + len(self.table.seats)):
            if request in self._accepted:
                return True
            now = self.table.played(self.database.now())
            try:
                match = self.match(device)
                played = attempt(match, now)
            except ParlourError:
                if self.refresh():
                    continue
                raise
            if played is None:
                return False
            if self._save(match, played, now, request, device):
                return True
            self.refresh()
        raise StoreError("Nothing was saved: the table is too busy. Try again.")

    def _save(
        self,
        match: AnyMatch,
        played: Played[Any],
        now: int,
        request: str | None,
        device: Device | None,
    ) -> bool:
        """Write one step. False if the table had changed, or the request had come before."""
        table, wall = self.table, self.database.now()
        position = Position(table.step + 1, match.move, match.state, match.dice.counters, now)
        advance = {
            "table_id": table.id,
            "seen": table.version,
            "version": table.version + 1,
            "step": position.step,
            "deadline": Clocks.of(match.game).deadline(match.state),
            "updated_at": wall,
            "format": FORMAT,
        }
        line = match.format(played.action)
        if request is None and played.kind == "move" and table.seats[played.seat].bot:
            request = store.bots_request(position.step)
        try:
            with self.database.write(one_table=not played.effects) as connection:
                if connection.execute(_ADVANCE, advance).rowcount == 0:
                    return False
                store.add_step(
                    connection, table.id, position, match.unworded, played.seat, line, request
                )
                is_over = match.outcome() is not None
                if is_over or position.step % steps.SIZE == 0:
                    steps.bundle(connection, table.id)
                if played.effects or is_over:
                    actor = self._actor(device)
                    write_effects(connection, table.id, match, played.effects, wall, actor)
                    table = store.read_table(connection, table.id, table.setup)
                else:
                    table = replace(table, version=table.version + 1, position=position)
        except IntegrityError:
            return False
        if request:
            self._accepted.add(request)
        if (now_in := Simultaneous.of(match.game).round(match.state)) != self._round[0]:
            self._round = now_in, match.move
        self._recent.append(Entry(position.step, played.events))
        self.table = table
        return True

    def _actor(self, device: Device | None) -> Actor | None:
        return Actor(self.table, device) if device else None

    def _bot(self, seat: int) -> Bots:
        """The seat's bot, once it has been told all that the seat has heard."""
        strength = self.table.seats[seat].bot
        assert strength is not None
        known = self._bots.get((seat, strength))
        bot, heard = known or (Bots({seat: self.table.game.bot(strength)}), -1)
        bot.tell(self.history(seat, heard))
        self._bots[seat, strength] = bot, self.table.step
        return bot


def _request_of(device: Device, request: str | None) -> str | None:
    return f"{device.id} {request}" if request else None
