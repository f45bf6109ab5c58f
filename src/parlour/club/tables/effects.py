"""What a step does beyond its own state, written in the same transaction."""

from collections.abc import Sequence

from sqlalchemy import Connection, select

from parlour import registry
from parlour.club.db.schema import seats
from parlour.club.tables import codes, remarks, saved_items, store
from parlour.club.tables.presence import reset_clock
from parlour.club.tables.seating import named
from parlour.club.tables.table import Seat
from parlour.engine.about import BOT_MOVE
from parlour.engine.effects import ACTOR, Effect, Keep, Pause, Reseat
from parlour.engine.match import AnyMatch
from parlour.engine.protocols import Statistics
from parlour.engine.text import name_key


def write_effects(
    connection: Connection,
    table_id: str,
    match: AnyMatch,
    effects: Sequence[Effect],
    now: int,
    actor: saved_items.Actor | None = None,
) -> None:
    """Write the step's effects, and the result if the game has ended."""
    for effect in effects:
        if isinstance(effect, Keep):
            if effect.seat == ACTOR:
                owner = actor.player(connection, now) if actor else None
            else:
                owner = _owner(connection, table_id, effect)
            if owner is not None:
                saved_items.keep(connection, registry.game_of(match.game.about.name), owner, effect)
        elif isinstance(effect, Pause):
            store.update(connection, table_id, paused=effect.paused)
        else:
            _reseat(connection, table_id, effect, now)
    if outcome := match.outcome():
        store.update(connection, table_id, status="ended")
        statistics, moves = Statistics.of(match.game), store.count_moves(connection, table_id)
        by_bots = store.count_bots_moves(connection, table_id)
        for number in range(len(match.names)):
            aids = {**statistics.aids(match.state, number), BOT_MOVE: by_bots[number]}
            turns = statistics.turns(match.state, number)
            score = outcome.scores[number] if outcome.scores else None
            seat = seats.update().filter_by(table_id=table_id, number=number)
            connection.execute(
                seat.values(
                    won=number in outcome.winners,
                    score=score,
                    turns=moves[number] if turns is None else turns,
                    remark=remarks.stored(aids),
                )
            )
    if effects or outcome:
        reset_clock(connection, table_id, now)


def _owner(connection: Connection, table_id: str, effect: Keep) -> str | None:
    """Nothing is kept for a bot."""
    player = select(seats.c.player_id).filter_by(table_id=table_id, number=effect.seat)
    return "" if effect.seat is None else connection.scalar(player)


def _reseat(connection: Connection, table_id: str, effect: Reseat, now: int) -> None:
    """A new name in the place of one that has gone is a renaming, and keeps that seat's device.

    Other new people sit at the host's device, from where the host can give their seats away.
    """
    table = store.read_table(connection, table_id)
    devices = {name_key(seat.name): seat.device for seat in table.seats}
    if len(effect.seats) == len(table.seats):
        staying = {name_key(new.name) for new in effect.seats}
        for old, new in zip(table.seats, effect.seats, strict=True):
            if name_key(old.name) not in staying:
                devices.setdefault(name_key(new.name), old.device)
    players = {name_key(seat.name, exact=True): seat.player for seat in table.seats}
    seating = [
        Seat(
            new.name,
            None if new.bot else (new.name and devices.get(name_key(new.name))) or table.owner,
            new.bot,
            None if new.bot else players.get(name_key(new.name, exact=True)),
        )
        for new in effect.seats
    ]
    store.write_seats(connection, table_id, named(seating), now)
    if effect.afresh:
        store.forget_bots_moves(connection, table_id)
    if table.code is None and len(seating) > 1:
        store.update(connection, table_id, code=codes.new_code(connection, now))
