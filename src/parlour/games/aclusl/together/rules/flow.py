"""From clue to clue, to the reveal, and on to the next puzzle."""

from msgspec.structs import replace

from parlour.engine.effects import Pause
from parlour.engine.errors import IllegalAction
from parlour.engine.game import Outcome, Step
from parlour.games.aclusl.rules.rows import CLUES
from parlour.games.aclusl.together.rules import scoring
from parlour.games.aclusl.together.rules.events import (
    Ended,
    Opened,
    Revealed,
    Scored,
    TogetherEvent,
    TogetherStep,
)
from parlour.games.aclusl.together.rules.standings import standings, winners
from parlour.games.aclusl.together.rules.state import Setup, State


def guessers(setup: Setup, state: State) -> tuple[int, ...]:
    """The seats that another clue would be of use to. In a quiz, a wrong try is the last."""
    is_quiz = bool(setup.tasks[state.number].choices)
    done = {each.seat for each in state.tries if each.verdict == "right" or (is_quiz and each.text)}
    return tuple(seat for seat in state.seated if seat not in done)


def open_clue(setup: Setup, state: State, clue: int, now: int) -> TogetherStep:
    task = setup.tasks[state.number]
    written = task.puzzle.clues
    opened = Opened(
        state.number + 1,
        len(setup.tasks),
        clue + 1,
        CLUES - clue,
        written[clue] if clue < len(written) else "",
        () if clue < len(written) else task.letters[clue - len(written)],
        task.choices,
    )
    deadline = now + setup.options.seconds * 1000 if setup.has_clock else None
    waiting = guessers(setup, state)
    state = replace(state, clue=clue, opened=now, deadline=deadline, waiting=waiting)
    return Step(replace(state, phase="guessing"), (opened,))


def close_clue(setup: Setup, state: State, now: int) -> TogetherStep:
    if state.clue + 1 < setup.tasks[state.number].steps and guessers(setup, state):
        return open_clue(setup, state, state.clue + 1, now)
    return reveal(setup, state)


def pass_over(setup: Setup, state: State, now: int) -> TogetherStep:
    """Those who are waited for are away. If nobody else is guessing, the puzzle is over."""
    if state.phase != "guessing":
        raise IllegalAction("Nobody is waited for.")
    if {*guessers(setup, state)} <= {*state.waiting}:
        return reveal(setup, state)
    return close_clue(setup, state, now)


def stop_waiting(
    setup: Setup, state: State, seat: int, now: int, *events: TogetherEvent
) -> TogetherStep:
    """The clue closes if this seat was the last."""
    at = state.waiting.index(seat)
    state = replace(state, waiting=state.waiting[:at] + state.waiting[at + 1 :])
    if state.waiting:
        return Step(state, events)
    closed = close_clue(setup, state, now)
    return Step(closed.state, (*events, *closed.events))


def reveal(setup: Setup, state: State) -> TogetherStep:
    state = replace(state, phase="reveal", deadline=None, waiting=())
    now, solution = standings(setup, state), setup.tasks[state.number].puzzle.solution
    found, seated = len(scoring.finds(setup, state)), state.seated
    revealed = Revealed(solution, found, len(seated), now.leaders, now.leading_teams)
    return Step(state, (revealed, *(scored(state, now.scores, seat) for seat in seated)))


def scored(state: State, scores: tuple[int, ...], seat: int) -> Scored:
    return Scored(scores[seat] - state.scores[seat], scores[seat], audience=seat)


def go_on(setup: Setup, state: State, now: int) -> TogetherStep:
    if state.number + 1 == len(setup.tasks):
        return end(setup, state)
    spoke = {each.seat for each in state.tries}
    banked = replace(
        state,
        number=state.number + 1,
        tries=(),
        accepted=(),
        scores=scoring.scores(setup, state),
        team_scores=scoring.team_scores(setup, state),
        found=(*state.found, len(scoring.finds(setup, state))),
        silent=tuple(seat for seat in state.seated if seat not in spoke),
    )
    return open_clue(setup, banked, 0, now)


def end(setup: Setup, state: State) -> TogetherStep:
    """What has been earned in a puzzle that is cut short still counts."""
    over = replace(state, phase="over", deadline=None, paused=False)
    now = standings(setup, over)
    ended = Ended(len(over.seated), now.leaders, now.leading_teams)
    outcome = Outcome(winners(setup, over), now.scores)
    return Step(replace(over, outcome=outcome), (ended,), (Pause(False),) * state.paused)
