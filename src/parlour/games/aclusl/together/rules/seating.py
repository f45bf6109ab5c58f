"""Latecomers, and players whom the host removes."""

from typing import TypeVar

from msgspec.structs import replace

from parlour.engine.game import Step
from parlour.engine.seats import with_seat
from parlour.games.aclusl.together.rules import flow
from parlour.games.aclusl.together.rules.events import Seated, TogetherStep
from parlour.games.aclusl.together.rules.state import Setup, State

T = TypeVar("T")


def admit(setup: Setup, state: State, seat: int) -> TogetherStep:
    """They have a go at the open clue, and from then on count in the smallest team."""
    sizes = [state.teams[each] for each in state.seated] if state.teams else []
    team = min(range(setup.options.teams), key=sizes.count, default=None)
    is_guessing = state.phase == "guessing"
    admitted = replace(
        state,
        scores=_at(state.scores, seat, 0),
        teams=() if team is None else _at(state.teams, seat, team),
        since=_at(state.since, seat, state.number + (not is_guessing)),
        silent=(*state.silent, seat),
        waiting=(*state.waiting, seat) if is_guessing else (),
    )
    return Step(admitted, (Seated(team, audience=seat),))


def dismiss(setup: Setup, state: State, seat: int, now: int) -> TogetherStep:
    """Their points and their answers go with them."""
    state = replace(
        state,
        scores=with_seat(state.scores, seat, 0),
        since=with_seat(state.since, seat, None),
        tries=tuple(each for each in state.tries if each.seat != seat),
    )
    return flow.stop_waiting(setup, state, seat, now) if seat in state.waiting else Step(state)


def _at(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
