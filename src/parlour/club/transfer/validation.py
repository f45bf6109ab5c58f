"""Checking records as the store and the screens will read them, before anything is written."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import argon2
import msgspec

from parlour import games
from parlour.club.packs import limits, versions
from parlour.club.packs.cells import puzzle_fault, text_fault
from parlour.club.packs.draft import HEADINGS
from parlour.club.packs.names import own_name
from parlour.club.players import is_default
from parlour.club.schema import FORMAT
from parlour.club.table import UNFINISHED
from parlour.club.transfer import kept, stream
from parlour.club.transfer.errors import Damaged, Newer, Unfit
from parlour.club.transfer.records import Count, Keepsake, PackVersion, Player, Record, Step, Table
from parlour.club.transfer.report import describe
from parlour.engine.game import AnyGame, Outcome
from parlour.engine.match import check_seats
from parlour.engine.text import clean_name, name_key, quoted
from parlour.games.aclusl import bundled
from parlour.games.aclusl.pack import Cover
from parlour.games.aclusl.slots import Slot

_SEEN = re.compile(rb"(?:[0-9a-f]{10} )*")


class Vetting:
    """One file's checks. Packs come before the games and slots that use them."""

    def __init__(self) -> None:
        self._packs: set[Cover] = set()

    def check(self, record: Record, rest: Iterator[Record]) -> None:
        """A table takes its steps from the `rest`."""
        with _blaming(record):
            match record:
                case Player():
                    _check_player(record)
                case PackVersion():
                    self._packs.add(_sound_cover(record))
                case Keepsake():
                    self._check_keepsake(record)
                case Table():
                    self._check_table(record, steps_of(record, rest))
                case Step():
                    raise Damaged

    def _check_keepsake(self, keepsake: Keepsake) -> None:
        _game(keepsake.game, keepsake.format)
        if keepsake.owner is not None:
            _check_name(keepsake.owner)
        _need(not kept.is_part_of_a_pack(keepsake.game, keepsake.key))
        if kept.is_slot(keepsake):
            stream.check_printable(keepsake.data)
            slot = _decode(keepsake.data, Slot)
            _need(keepsake.owner is None and keepsake.key[:-1] == f"slot/{slot.pack.name}/")
            _need(all(0 <= index < slot.pack.size for index in slot.dealt))
            self._check_has(slot.pack)
        elif kept.is_seen(keepsake):
            _need(_SEEN.fullmatch(keepsake.data))

    def _check_table(self, table: Table, steps: Iterable[Step]) -> None:
        game = _game(table.game, table.format)
        if table.rules_version > game.rules_version:
            raise Newer(describe(table))
        _decode(table.options, game.about.options)
        _check_seating(game, table)
        if table.step < 0:
            _need(table.status in ("lobby", "closed") and bytes(table.setup) == b"null")
            _check_results(table, None)
            return
        state = _last_state(game, table, steps)
        if table.game == versions.GAME and table.status in UNFINISHED and state.pack:
            self._check_has(state.pack)

    def _check_has(self, pack: Cover) -> None:
        _need(pack.name in bundled.NAMES or pack in self._packs)


def steps_of(table: Table, rest: Iterator[Record]) -> Iterator[Step]:
    for number in range(table.step + 1):
        step = next(rest, None)
        if not isinstance(step, Step) or step.step != number:
            raise Damaged(f"{describe(table)} has a step missing")
        yield step


@contextmanager
def _blaming(record: Record) -> Iterator[None]:
    """Rules may fail in any way on a state that they never made."""
    try:
        yield
    except (Unfit, OSError):
        raise
    except Exception:
        raise Damaged(f"{describe(record)} is damaged") from None


def _check_player(player: Player) -> None:
    _check_name(player.name)
    if player.pin_hash is not None:
        # The hash says how much work a try at it takes, so it could ask for all of the memory.
        cost = argon2.extract_parameters(player.pin_hash)
        _need(cost.memory_cost <= 2**18 and cost.time_cost <= 10 and cost.parallelism <= 8)
        _need(player.pin_hash.isascii() and not is_default(player.name))


def _sound_cover(record: PackVersion) -> Cover:
    if record.format > FORMAT:
        raise Newer(describe(record))
    pack, cover = record.pack, record.pack.cover()
    _need(cover.version == record.version and 0 < cover.size <= limits.PUZZLES)
    _need(re.fullmatch("[a-z0-9-]{1,60}", pack.name) and own_name(pack.name) == pack.name)
    _need(pack.title and not text_fault(pack.title) and not text_fault(pack.description))
    for puzzle in pack.puzzles:
        for text, heading in zip((puzzle.solution, *puzzle.clues), HEADINGS, strict=True):
            fault = puzzle_fault(text, text, heading)
            _need(not fault or fault[0] != "error")
    return cover


def _check_seating(game: AnyGame, table: Table) -> None:
    check_seats(game.about, len(table.seats))
    names = [seat.name for seat in table.seats if seat.name or seat.person or seat.bot]
    for name in names + [honour.name for honour in table.honours]:
        _check_name(name)
    _need(len(set(map(name_key, names))) == len(names))
    _need(table.step < 0 or all(seat.person or seat.bot for seat in table.seats))
    honoured = [honour.seat for honour in table.honours]
    _need(len(set(honoured) & set(range(len(table.seats)))) == len(honoured))
    _need(not honoured or table.status not in UNFINISHED)


def _last_state(game: AnyGame, table: Table, steps: Iterable[Step]) -> Any:
    """Every step is shown as a replay would show it, and the last as each seat would see it."""
    setup, state = _decode(table.setup, game.setup_type), None
    events = tuple[game.event_type, ...]  # type: ignore[name-defined]
    # ACluSl can change its players, so an earlier step may speak of more seats than are left.
    names = ["Player"] * (game.about.max_seats if table.game == versions.GAME else len(table.seats))
    for step in steps:
        state = _decode(step.state, game.state_type)
        game.reveal(setup, state)
        _decode(step.dice, dict[str, Count])
        _need((step.seat or 0) < len(names))
        for event in _decode(step.events, events):
            game.narrate(event, names)
    seats, to_act, outcome = range(len(table.seats)), game.to_act(state), game.outcome(state)
    _need(table.status in ("closed", "ended" if outcome else "playing"))
    _need(set(outcome.winners) <= set(seats) if outcome else to_act in seats)
    _check_results(table, outcome)
    game.view(setup, state, None)
    for seat in seats:
        game.choices(game.view(setup, state, seat))
    return state


def _check_results(table: Table, outcome: Outcome | None) -> None:
    """Halls and records read these without opening the game."""
    for number, seat in enumerate(table.seats):
        if outcome is None or seat.turns is None:
            _need((seat.won, seat.score, seat.turns) == (None, None, None))
        else:
            score = outcome.scores[number] if outcome.scores else None
            _need((seat.won, seat.score) == (number in outcome.winners, score))


def _game(name: str, stored_format: int) -> AnyGame:
    if name not in games.NAMES:
        raise Newer(f"the game {quoted(name)}")
    if stored_format > FORMAT:
        raise Newer(f"something saved by {games.about(name).title}")
    return games.load(name)


def _check_name(name: str) -> None:
    _need(clean_name(name) == name)


def _need(condition: object) -> None:
    if not condition:
        raise ValueError


def _decode(json: bytes | msgspec.Raw, kind: Any) -> Any:
    return _decoder(kind).decode(json)


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind)
