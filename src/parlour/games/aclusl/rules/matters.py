"""Table matters: the menus, which may be used in the middle of anybody's turn."""

from msgspec.structs import replace

from parlour.engine.effects import Newcomer, Pause, Reseat
from parlour.engine.errors import IllegalAction
from parlour.engine.words import counted
from parlour.games.aclusl.rules import actions, events, flow, slots
from parlour.games.aclusl.rules.actions import Draw, Matter
from parlour.games.aclusl.rules.moment import Moment
from parlour.games.aclusl.rules.moves import refusal
from parlour.games.aclusl.rules.scoring import Tally, nothing_at_risk
from parlour.games.aclusl.rules.state import (
    IN_PLAY,
    State,
    board_of,
    is_on_a_clue,
    is_under_way,
    mode_of,
)
from parlour.games.aclusl.rules.wheel import spun_again

FEW_LEFT = 20
"""A slot with fewer puzzles to come is a way to choose them, and learn them by heart."""


def apply(state: State, matter: Matter, moment: Moment) -> State:
    match matter:
        case actions.Next(draw):
            return _next(state, draw, moment)
        case actions.ChoosePack(_, draw):
            assert draw is not None, "look_up draws the puzzle"
            return flow.open_pack(_dropping(state), draw, moment)
        case actions.ListPacks(packs):
            moment.events.append(events.Listed(packs))
            return flow.with_packs(state, packs, moment)
        case actions.SetOption(option, value):
            return _set(state, option, value, moment)
        case actions.SetPlayers(seats):
            return _reseat(state, seats, moment)
        case actions.Save(slot):
            moment.effects.append(slots.write_slot(state, slot))
            moment.events.append(events.Saved(slots.pack_in_use(state).title, slot))
            return state
        case actions.Restore():
            return _restore(state, matter, moment)
        case actions.SetPaused(paused):
            return _pause(state, paused, moment)
        case actions.End():
            # With the limit lowered to the puzzles played, this one would pass for the last.
            return flow.end(_dropping(state) if flow.is_played_out(state) else state, moment)


def _dropping(state: State) -> State:
    return replace(state, dropped=state.dropped + is_under_way(state))


def _next(state: State, draw: Draw | None, moment: Moment) -> State:
    """A puzzle given up counts as played, but sets no record for misses and pays no bonus."""
    if draw is None:
        raise refusal(state, "There is no puzzle to move on from.")
    if state.phase in IN_PLAY:
        tallies = tuple(replace(tally, puzzles=tally.puzzles + 1) for tally in state.tallies)
        state = replace(state, tallies=tallies, played=state.played + 1)
        if flow.is_played_out(state):
            return flow.end(state, moment)
        moment.events.append(events.Dropped(board_of(state).texts[-1]))
    return flow.deal(state, draw, moment)


def _set(state: State, option: str, value: bool | int | str, moment: Moment) -> State:
    moment.events.append(events.Changed(option, value))
    if getattr(state.settings, option) == value:
        return state
    state = replace(state, settings=replace(state.settings, **{option: value}))
    if state.phase not in IN_PLAY:
        return flow.end(state, moment) if flow.is_played_out(state) else state
    board = board_of(state)
    match option:
        case "skill":
            flow.announce_row(state, moment)
            return replace(state, deadline=flow.deadline(state, moment))
        case "scoring" if flow.has_wheel_for_dollars(state):
            state = replace(state, tallies=nothing_at_risk(state.tallies), wheel=None)
            return flow.call(state, state.turn, moment, aloud=True)
        case "order":
            unopened = board.clue + is_on_a_clue(state)
            return replace(state, board=flow.reordered(board, unopened, value == "random", moment))
        case "mode" if board.solved and mode_of(state) == "solution-only":
            return flow.finish(state, moment)
    return state


def _reseat(state: State, seats: tuple[Newcomer, ...], moment: Moment) -> State:
    """With as many players as before, only the names change. Otherwise all start from nothing."""
    afresh = len(seats) != len(state.tallies)
    moment.effects.append(Reseat(seats, afresh))
    moment.events.append(events.Reseated(len(seats), afresh))
    if not afresh:
        has_stakes = len(seats) > 1 and any(tally.guesses for tally in state.tallies)
        return replace(state, has_renamed=state.has_renamed or has_stakes)
    board, playing = state.board, state.phase in IN_PLAY
    state = replace(
        state,
        tallies=(Tally(),) * len(seats),
        board=board and replace(board, by=(None,) * len(board.by)),
        turn=0,
        starter=0 if playing else -1,
        dropped=int(is_under_way(state)),  # Its letters stay, and its misses are forgotten.
        has_restored=False,
        has_renamed=False,
    )
    return flow.call(state, 0, moment, aloud=True) if playing else state


def _restore(state: State, restore: actions.Restore, moment: Moment) -> State:
    assert restore.draw is not None, "look_up reads the slot"
    if restore.with_stats:
        if len(restore.tallies) != len(state.tallies):
            raise IllegalAction(
                f"Slot {restore.slot} has statistics for {counted(len(restore.tallies), 'player')}"
                f", not {len(state.tallies)}. Change the players first, or restore without them."
            )
        state = replace(state, tallies=restore.tallies, has_restored=True)
    if (
        0
        < restore.draw.pack.size - len(restore.draw.dealt) + 1
        < FEW_LEFT
        <= restore.draw.pack.size
    ):
        state = replace(state, has_picked=True)
    title = restore.draw.pack.title
    moment.events.append(events.Restored(title, restore.slot, bool(restore.with_stats)))
    if restore.is_revised:
        moment.events.append(events.Revised(title))
    return flow.deal(_dropping(state), restore.draw, moment)


def _pause(state: State, paused: bool, moment: Moment) -> State:
    """A spin begins again on resuming, or a pause would be a way to aim a wheel that stands."""
    if paused == state.paused:
        raise IllegalAction(
            "The game is paused already. Resume it to play on."
            if paused
            else "The game is not paused. Play on."
        )
    moment.effects.append(Pause(paused))
    moment.events.append(events.Paused(paused))
    if state.wheel and state.phase == "spinning" and not paused:
        state = replace(state, wheel=spun_again(state.wheel, moment.now))
    return replace(state, paused=paused)
