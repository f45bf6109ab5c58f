"""Save, redo and leaving. Every move is stored anyway: a save marks where a redo goes back to."""

from msgspec.structs import replace

from parlour.engine.errors import IllegalAction
from parlour.engine.game import Step
from parlour.games.kruze.rules.events import Kept, Redone, Saved
from parlour.games.kruze.rules.state import KruzeStep, State


def save(state: State) -> KruzeStep:
    if state.saved is None:
        return Step(state, (Kept(),))
    (player,) = state.players
    return Step(replace(state, saved=player, unsaved=False), (Saved(player.day),))


def redo(state: State) -> KruzeStep:
    """The day and the money go back. The dice, and everything that is counted, do not."""
    if state.saved is None:
        where = "a race" if len(state.players) > 1 else "this game"
        raise IllegalAction(f"There is no redo in {where}. Play on from here.")
    if not state.unsaved:
        raise IllegalAction("There is nothing to redo: you are where a redo would take you.")
    (now,) = state.players
    player = replace(
        state.saved,
        rolls=now.rolls,
        tries=now.tries,
        overshoots=now.overshoots,
        hints=now.hints,
        redos=now.redos + 1,
    )
    events = (Redone(0, now.day, player.day, player.redos),)
    return Step(replace(state, players=(player,), unsaved=False, last=events, hint=None), events)


def leave_unsaved(state: State) -> KruzeStep:
    return redo(state) if state.unsaved else Step(state, (Kept(),))
