"""A finished game, one stored step at a time. No action is ever played again."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import select

from parlour import registry
from parlour.club.db import steps
from parlour.club.db.database import Database
from parlour.club.db.schema import tables
from parlour.club.errors import DamagedGame, NotAllowed, NotFound, StoreError
from parlour.club.history import daily
from parlour.club.history.reviews import Ending
from parlour.club.people.devices import HOST, Device
from parlour.club.tables import store
from parlour.club.tables.table import Position
from parlour.engine.commentary import Commentary, Curve
from parlour.engine.errors import InvalidOption, ParlourError
from parlour.engine.game import AnyGame, Event, Step
from parlour.engine.match import Ruling
from parlour.engine.protocols import AskHint, OwnActions, Reviews, SlowWork, TableSettings, describe
from parlour.engine.text import quoted
from parlour.engine.words import whole_number

_LINK = re.compile(r"/table/(\w+)")
_CROWDS_RULINGS = {
    f"({Ruling.SKIP.value})": "Those who are away are skipped",
    f"({Ruling.EXPIRE.value})": "Time runs out",
    f"({Ruling.ADMIT.value})": "A latecomer joins",
    f"({Ruling.DISMISS.value})": "The host removes a player",
}
_ID = re.compile(r"[0-9a-z]{1,64}")


class Frame(Struct, frozen=True, kw_only=True):
    """One step with nothing hidden. Step 0 is the deal."""

    position: Position
    names: tuple[str, ...]
    deed: str
    """Who did what."""
    events: tuple[Event, ...]
    told: tuple[str, ...]
    """The events in words."""
    view: Any
    secrets: tuple[str, ...]
    notes: tuple[str, ...]
    """What the review makes of this step; at the last, of the whole game too."""
    curve: Curve | None

    @property
    def step(self) -> int:
        return self.position.step


class _Stored(Struct, frozen=True):
    position: Position
    seat: int | None
    line: str
    events: tuple[Event, ...]


class Replay:
    """A game that `device` may look back at. A frame costs the same in a game of any length."""

    def __init__(self, database: Database, table_id: str, device: Device) -> None:
        self._database = database
        self._device = device
        self.table = store.load_for(database, table_id, device)
        if self.table.status == "closed":
            raise NotAllowed(
                "This game was put away before its end, so its secrets are kept. "
                "Only a finished game has a replay."
            )
        if self.table.status != "ended":
            raise NotAllowed(
                "This game is not over, and a replay would give its secrets away. Finish it first."
            )
        if self.table.is_crowd and not self.table.is_owned_by(device):
            raise NotAllowed(
                "A replay of this game shows everybody's answers, so it is the host's."
            )
        daily.check_unspoilt(database, device, self.table)
        self.last = self.table.step
        self.ending = Ending(self.table, 0 if len(self.table.seats) == 1 else None)

    @property
    def awaits_review(self) -> bool:
        """Whether a frame would be quicker without its review."""
        return SlowWork.of(self.table.game).review_can_follow and not self.ending.is_reviewed

    def step_named(self, text: str) -> int:
        step = whole_number(text)
        if step is None or step > self.last:
            raise NotFound(
                f"This game has no step {quoted(text)}. Its steps run from 0 to {self.last}."
            )
        return step

    def frame(self, step: int, with_review: bool = True) -> Frame:
        table, game = self.table, self.table.game
        before, now = self._read(max(0, step - 1)), self._read(step)
        state = now.position.state
        review = self.ending.review() if with_review else None
        said = Reviews.of(game).comment(
            table.setup, before.position.state, Step(state, now.events), review, table.names
        ) or Commentary(secrets=tuple(self._known_to_each(state)))
        names, closing = said.names or table.names, said.closing
        if closing is None:
            closing = review.sentences if review else ()
        deed = self._deed(now, names)
        if self._is_anothers_aside(before, now):
            deed, now = f"{_name(names, now.seat or 0)}: something private", replace(now, events=())
        return Frame(
            position=now.position,
            names=names,
            deed=deed,
            events=now.events,
            told=tuple(filter(None, (self._tell(event, names) for event in now.events))),
            view=reveal(game, table.setup, state),
            secrets=said.secrets,
            notes=said.notes + (closing if step == self.last else ()),
            curve=said.curve,
        )

    def _is_anothers_aside(self, before: _Stored, now: _Stored) -> bool:
        """Notes and marks stay their player's own. A hint is part of the game's story."""
        game, device, seats = self.table.game, self._device, self.table.seats
        if now.seat is None or now.position.move > before.position.move or device.id == HOST:
            return False
        is_theirs = (
            now.seat < len(seats) and device.player and seats[now.seat].player == device.player
        )
        if is_theirs or now.seat in self.table.seats_of(device):
            return False
        if not isinstance(game, OwnActions):
            return now.line != "hint"
        try:
            action = game.parse(now.line)
        except ParlourError:  # An older release may have written the line.
            return True
        return not isinstance(action, AskHint) and game.kind(action) == "aside"

    def _known_to_each(self, state: Any) -> Iterator[str]:
        """What each seat's view has that an onlooker's has not."""
        game, setup, names = self.table.game, self.table.setup, self.table.names
        public = describe(game, game.view(setup, state, None), names)
        for seat, name in enumerate(names):
            own = describe(game, game.view(setup, state, seat), names)
            yield from (f"{name} sees {fact}" for fact in own if fact not in public)

    def _read(self, step: int) -> _Stored:
        game = self.table.game
        with suppress(DamagedGame), self._database.read() as connection:
            for stored in steps.read(connection, self.table.id, step, step):
                events, head = store.read_events(game, stored.events), stored.head
                return _Stored(store.position_at(game, stored), head.seat, head.line, events)
        raise StoreError(f"Step {step} of this saved game is damaged. Try another step.")

    def _deed(self, stored: _Stored, names: tuple[str, ...]) -> str:
        game, line = self.table.game, stored.line
        if stored.seat is None:
            return "The start"
        who = _name(names, stored.seat)
        if self.table.is_crowd and line in _CROWDS_RULINGS:
            return _CROWDS_RULINGS[line]
        if line == f"({Ruling.SKIP.value})":
            return f"The host skips {who}"
        if line == f"({Ruling.EXPIRE.value})":
            return f"Time runs out for {who}"
        if isinstance(game, TableSettings) and isinstance(game, OwnActions):
            with suppress(ParlourError):  # An older release may have written the line.
                who = "The host" if game.is_hosts(game.parse(line)) else who
        return f"{who}: {line}"

    def _tell(self, event: Event, names: tuple[str, ...]) -> str:
        words = self.table.game.narrate(event, names)
        if event.audience is None or len(names) == 1 or not words:
            return words
        return f"To {_name(names, event.audience)} alone: {words}"


def reveal(game: AnyGame, setup: Any, state: Any) -> Any:
    """The view with no secrets, or the onlooker's in a game that has no such view."""
    return Reviews.of(game).reveal(setup, state) or game.view(setup, state, None)


def find(database: Database, wanted: str | None) -> str:
    """The id of the table with this link or this start to its id, or of the latest to finish."""
    query = select(tables.c.id, tables.c.status).order_by(tables.c.updated_at.desc())
    if wanted is None:
        query = query.where(
            tables.c.status == "ended", tables.c.game.in_(list(registry.playable()))
        ).limit(1)
    else:
        link = _LINK.search(wanted)
        start = (link[1] if link else wanted).strip().lower()
        if not _ID.fullmatch(start):
            raise InvalidOption(
                f"{quoted(wanted)} is neither a game's id nor its link. "
                "Give one of those, or nothing for the latest finished game."
            )
        query = query.where(tables.c.id.startswith(start))
    with database.read() as connection:
        rows = connection.execute(query).all()
    # An unfinished game is found only so that it can be refused for the right reason.
    found = [row.id for row in rows if row.status == "ended"] or [row.id for row in rows]
    if len(found) == 1:
        return str(found[0])
    if wanted is None:
        raise NotFound("No game has been finished here yet. Play one to its end first.")
    if found:
        raise NotFound(f"{len(found)} games have ids that begin {quoted(start)}. Type more of it.")
    raise NotFound(
        f"No game here has an id that begins {quoted(start)}. "
        "Check it, or leave it out for the latest finished game."
    )


def _name(names: tuple[str, ...], seat: int) -> str:
    return names[seat] if seat < len(names) and names[seat] else f"Player {seat + 1}"
