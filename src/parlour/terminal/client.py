"""The terminal's place at a table, whichever way it is shown."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal

from parlour.club.db.database import Database
from parlour.club.errors import StoreError
from parlour.club.people.devices import Device
from parlour.club.tables import lifecycle, store
from parlour.club.tables.overlooking import covers_hands, has_company
from parlour.club.tables.presence import BEAT, Presence
from parlour.club.tables.scheduler import Scheduler
from parlour.club.tables.session import OtherTable, Session
from parlour.club.tables.table import Table
from parlour.engine.choices import Question
from parlour.engine.game import Event, Review
from parlour.engine.protocols import Reviews

Mode = Literal["screen", "contrast", "plain", "json"]


class Client:
    _seat: int | None
    _review: Review | None
    _had_company: bool

    def __init__(self, database: Database, table_id: str, device: Device) -> None:
        self.database = database
        self.device = device
        self._presence = Presence(database)
        self._visit: str | None = None
        self._sit(table_id)
        self.table.check_open(device)

    @property
    def table(self) -> Table:
        return self.session.table

    @property
    def held(self) -> tuple[int, ...]:
        return self.table.held_by(self.device)

    @property
    def is_shared(self) -> bool:
        return len(self.held) > 1

    @property
    def keeps_secrets(self) -> bool:
        self._had_company |= has_company(self.table, self.device)
        return covers_hands(self.table, self.device, self._had_company)

    @property
    def seat(self) -> int | None:
        """The seat that a typed line is for: the one to act if it is ours, or else the last."""
        if (to_act := self.table.next_of(self.held)) in self.held:
            self._seat = to_act
        return self._seat if self._seat in self.held else next(iter(self.held), None)

    @property
    def open_seat(self) -> int | None:
        """The seat whose secrets may stay on the screen: nobody's, on a shared keyboard."""
        return None if self.keeps_secrets else self.seat

    @property
    def is_waiting(self) -> bool:
        """The next step is up to a bot or another device."""
        table = self.table
        is_anyones = table.is_interval or table.paused
        return table.status == "playing" and not (
            table.next_of(self.held) in self.held or is_anyones
        )

    def now(self) -> int:
        return self.table.played(self.database.now())

    def news(self, seat: int | None, reader: int | None = None) -> list[Event]:
        """The events for `seat` that `reader` has not had: a seat, or by default the screen.

        The table as it stands then counts as seen.
        """
        events = self.session.history(seat, self._told.get(reader, -1))
        self._told[reader] = self.table.step
        self.take_as_seen()
        return events

    def take_as_seen(self) -> None:
        """The next move is chosen from the table as it stands."""
        self._seen = self.table.move

    def parse(self, line: str) -> Any:
        return self.session.parse(self.device, self._number, line)

    def rehearse(self, line: str) -> None:
        self.session.rehearse(self.device, self._number, line)

    def submit(self, line: str, confirmed: bool = False) -> Question | OtherTable | None:
        return self.session.submit(self.device, self._number, line, self._seen, None, confirmed)

    @property
    def _number(self) -> int:
        """With no seat, the host may still run the table."""
        return -1 if self.seat is None else self.seat

    def review(self) -> Review | None:
        table = self.table
        if self._review is None and table.status == "ended":
            self._review = Reviews.of(table.game).review(table.view(self.open_seat))
        return self._review

    def rematch(self) -> None:
        self.move_to(lifecycle.rematch(self.database, self.table.id, self.device))

    @contextmanager
    def attending(self) -> Iterator[None]:
        """Count as present at the table, which is what lets its clock run."""
        done = threading.Event()

        def beat() -> None:
            while not done.wait(BEAT / 1000):
                with suppress(StoreError):
                    self._presence.beat()

        self._arrive()
        threading.Thread(target=beat, daemon=True).start()
        try:
            yield
        finally:
            done.set()
            self._leave()

    def move_to(self, table_id: str) -> None:
        store.load_for(self.database, table_id, self.device)
        self._leave()
        self._sit(table_id)
        self._arrive()

    def _sit(self, table_id: str) -> None:
        self.session = Session(self.database, table_id)
        self.scheduler = Scheduler(self.session)
        self._told: dict[int | None, int] = {}
        self._seen = self.table.move
        self._had_company = has_company(self.table, self.device)
        self._seat = self._review = None

    def _arrive(self) -> None:
        self._visit = self._presence.arrive(self.table.id, self.device)
        self.session.refresh()

    def _leave(self) -> None:
        visit, self._visit = self._visit, None
        if visit:
            with suppress(StoreError):
                self._presence.leave(visit)
