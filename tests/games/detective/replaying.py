"""Positions from random play, and the same turns played again under any deal."""

from hypothesis import strategies as st

from parlour.engine.dice import Dice
from parlour.engine.game import Event
from parlour.engine.match import Match
from parlour.games.detective.game import GAME
from parlour.games.detective.rules.actions import Call, Go, Pass
from parlour.games.detective.rules.deal import opening
from parlour.games.detective.rules.state import Setup, State
from tests.games.detective.staging import NAMES, dealt, throw


@st.composite
def positions(draw: st.DrawFn, most_seats: int = 6) -> Match:
    """Novices make claims that go somewhere, and random calls fetch rivals and run out of codes."""
    seats, level = draw(st.integers(1, most_seats)), draw(st.integers(1, 2))
    match = dealt(draw(st.integers(0, 10**6)), seats, level=level)
    dice = match.bot_dice()
    for _ in range(dice.below(2 * seats * match.view().limit)):
        view, state = match.view(), match.state
        if view.phase == "call" and dice.chance(50):
            match.play(Call(view.taken[view.seat] % 9 + 1, dice.between(1, 9), dice.between(1, 9)))
        else:
            match.play(GAME.bot(1).choose(view, dice))
        if match.to_act() is None:
            match.state = state
            break
    return match


def replayed(setup: Setup, state: State, seat: int | None) -> list[Event]:
    """What `seat` is told when the finished turns of `state` are played under `setup`."""
    dice = Dice("replay")
    start = opening(setup, dice)
    match = Match(GAME, NAMES[: len(setup.cards)], setup, start.state, dice)
    events = list(start.events)
    for turn in state.turns:
        events += throw(match, turn.throw).play(Go(turn.place)).events
        events += match.play(Call(*turn.codes) if turn.codes else Pass()).events
    return [event for event in events if event.reaches(seat)]
