"""Checking records as the store and the screens will read them, before anything is written."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import argon2
import msgspec

from parlour import registry
from parlour.club.db.schema import FORMAT, ITEM_FORMAT
from parlour.club.db.steps import Step
from parlour.club.history.replay import reveal
from parlour.club.people.players import DEFAULT_NAME, is_default
from parlour.club.progress import Stopped
from parlour.club.tables.table import UNFINISHED
from parlour.club.transfer import played
from parlour.club.transfer.errors import Damaged, Newer, Unfit
from parlour.club.transfer.game_part import need, transfer_of
from parlour.club.transfer.records import Count, GameLine, Player, Record, SavedItem, Table
from parlour.club.transfer.report import describe
from parlour.club.transfer.stream import check_printable
from parlour.engine.game import AnyGame, Outcome
from parlour.engine.match import check_seats, choices_for
from parlour.engine.protocols import Crowd, Hints
from parlour.engine.text import clean_name, name_key

_DICE = msgspec.json.Decoder(dict[str, Count])


class Validator:
    """One file's checks. What belongs to a game that is not installed is only checked as JSON."""

    def __init__(self) -> None:
        self._transfer = cache(transfer_of)

    def check(self, record: Record, rest: Iterator[Record]) -> None:
        """A table takes its steps from the `rest`."""
        with _blaming(record):
            match record:
                case Player():
                    _check_player(record)
                case GameLine():
                    self._transfer(record.game).check_line(record)
                case SavedItem():
                    self._check_item(record)
                case Table():
                    self._check_table(
                        record, _printable(played.unpacked(played.take(record, rest)))
                    )
                case _:
                    raise Damaged

    def _check_item(self, item: SavedItem) -> None:
        _game(item.game, is_newer=item.format > ITEM_FORMAT)
        if item.owner is not None:
            _check_name(item.owner)
        need(not self._transfer(item.game).is_in_a_line(item.key))
        self._transfer(item.game).check_item(item)

    def _check_table(self, table: Table, steps: Iterable[Step]) -> None:
        game, transfer = (
            _game(table.game, is_newer=table.format > FORMAT),
            self._transfer(table.game),
        )
        _check_seating(table, has_gaps=game is None or isinstance(game, Crowd))
        if game:
            if table.rules_version > game.rules_version:
                raise Newer(describe(table))
            _decode(table.options, game.about.options)
            check_seats(game.about, len(table.seats))
        if table.step < 0:
            need(table.status in ("lobby", "closed") and bytes(table.setup) == b"null")
            _check_results(table, None)
        elif game:
            most = game.about.max_seats if transfer.changes_seats else len(table.seats)
            state = _last_state(game, table, steps, most)
            if table.status in UNFINISHED:
                transfer.check_unfinished(state)
        else:
            for step in steps:
                _decode(step.events, msgspec.Raw)
                _decode(step.state, msgspec.Raw)
                _DICE.decode(step.dice)


def _printable(steps: Iterable[Step]) -> Iterator[Step]:
    """The check of each line as it is read cannot see into a bundle."""
    for step in steps:
        check_printable(b" ".join((step.events, step.state, step.dice)))
        yield step


@contextmanager
def _blaming(record: Record) -> Iterator[None]:
    """Rules may fail in any way on a state that they never made."""
    try:
        yield
    except (Unfit, OSError, Stopped):
        raise
    except Exception:
        raise Damaged(f"{describe(record)} is damaged") from None


def _check_player(player: Player) -> None:
    _check_name(player.name)
    if player.pin_hash is not None:
        # The hash says how much work a try at it takes, so it could ask for all of the memory.
        cost = argon2.extract_parameters(player.pin_hash)
        need(cost.memory_cost <= 2**18 and cost.time_cost <= 10 and cost.parallelism <= 8)
        need(player.pin_hash.isascii() and not is_default(player.name))


def _check_seating(table: Table, has_gaps: bool) -> None:
    """A crowd has a gap where the host removed a player."""
    names = [seat.name for seat in table.seats if seat.name or seat.person or seat.bot]
    for name in names + [honour.name for honour in table.honours]:
        _check_name(name)
    for seat in table.seats:
        _check_name(seat.player or DEFAULT_NAME)
    need(len({name_key(name, exact=True) for name in names}) == len(names))
    need(table.step < 0 or all(s.person or s.bot or (has_gaps and not s.name) for s in table.seats))
    honoured = [honour.seat for honour in table.honours]
    need(len(set(honoured) & set(range(len(table.seats)))) == len(honoured))
    need(not honoured or table.status not in UNFINISHED)


def _last_state(game: AnyGame, table: Table, steps: Iterable[Step], most_seats: int) -> Any:
    """Every step is shown as a replay would show it, and the last as each seat would see it."""
    setup, state = _decode(table.setup, game.setup_type), None
    states, events = _decoder(game.state_type), _decoder(tuple[game.event_type, ...])  # type: ignore[name-defined]
    names, worded = ["Player"] * most_seats, Hints.of(game).worded
    for step in steps:
        state = states.decode(step.state)
        reveal(game, setup, state)
        _DICE.decode(step.dice)
        need((step.head.seat or 0) < len(names))
        for event in events.decode(step.events):
            game.narrate(worded(event), names)
    seats, to_act, outcome = range(len(table.seats)), game.to_act(state), game.outcome(state)
    need(table.status in ("closed", "ended" if outcome else "playing"))
    need(set(outcome.winners) <= set(seats) if outcome else to_act in seats)
    _check_results(table, outcome)
    game.view(setup, state, None)
    for seat in seats:
        choices_for(game, state, seat, game.view(setup, state, seat))
    return state


def _check_results(table: Table, outcome: Outcome | None) -> None:
    """Halls and records read these without opening the game."""
    for number, seat in enumerate(table.seats):
        if outcome is None or seat.turns is None:
            need((seat.won, seat.score, seat.turns) == (None, None, None))
        else:
            score = outcome.scores[number] if outcome.scores else None
            need((seat.won, seat.score) == (number in outcome.winners, score))


def _game(name: str, is_newer: bool) -> AnyGame | None:
    if is_newer:
        raise Newer(f"something saved by {registry.title(name)}")
    try:
        return registry.load(name)
    except registry.MissingGame:
        return None


def _check_name(name: str) -> None:
    need(clean_name(name) == name)


def _decode(json: bytes | msgspec.Raw, kind: Any) -> Any:
    return _decoder(kind).decode(json)


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)
