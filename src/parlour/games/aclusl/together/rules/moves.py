"""The actions that take a turn: a go at a clue, and the host's moving on."""

from msgspec.structs import replace

from parlour.engine.errors import IllegalAction
from parlour.engine.text import quoted
from parlour.games.aclusl.together.rules import flow, scoring
from parlour.games.aclusl.together.rules.actions import Answer, Go, Guess, Move, Next, Pass, Pick
from parlour.games.aclusl.together.rules.events import Answered, TogetherStep
from parlour.games.aclusl.together.rules.parsing import CHOICE_LETTERS
from parlour.games.aclusl.together.rules.state import Setup, State, Task, Try


def apply(setup: Setup, state: State, seat: int, move: Move, now: int) -> TogetherStep:
    if state.paused:
        raise IllegalAction("The game is paused.")
    if state.phase == "reveal":
        if isinstance(move, Go | Next):
            return flow.go_on(setup, state, now)
        raise IllegalAction("This puzzle is over. The host goes on to the next.")
    if isinstance(move, Go):
        raise IllegalAction("This puzzle is still on. To close its clue without waiting: next")
    if isinstance(move, Next):
        return flow.close_clue(setup, state, now)
    if seat not in state.waiting:
        raise IllegalAction("That seat has no go at this clue.")
    attempt = _judged(setup, state, seat, move, now)
    if attempt.text and setup.tasks[state.number].choices:
        told = Answered("held", 0, audience=seat)
    else:
        points = attempt.worth if attempt.verdict == "right" else 0
        told = Answered(attempt.verdict, points, audience=seat)
    return flow.stop_waiting(setup, replace(state, tries=(*state.tries, attempt)), seat, now, told)


def _judged(setup: Setup, state: State, seat: int, guess: Guess, now: int) -> Try:
    if isinstance(guess, Pass):
        return Try(seat, state.clue, "", "pass")
    task, bonus = setup.tasks[state.number], scoring.bonus_after(setup, now - state.opened)
    if task.choices:
        text = _chosen(setup, task, guess)
        return Try(
            seat, state.clue, text, "right" if text == task.puzzle.solution else "wrong", bonus
        )
    if isinstance(guess, Pick):
        raise IllegalAction("This puzzle has no choices. Type your answer, as in: answer hello")
    verdict = setup.marker.judge(guess.text, task.puzzle.solution)
    return Try(seat, state.clue, guess.text, verdict, bonus)


def _chosen(setup: Setup, task: Task, guess: Answer | Pick) -> str:
    """A slip must not use up the one try."""
    count = len(task.choices)
    span = f"from A to {CHOICE_LETTERS[count - 1]}"
    if isinstance(guess, Pick):
        if not 1 <= guess.number <= count:
            raise IllegalAction(f"The choices run {span}.")
        return task.choices[guess.number - 1]
    if guess.text in task.choices:
        return guess.text
    fitting = [each for each in task.choices if setup.marker.judge(guess.text, each) == "right"]
    if len(fitting) != 1:
        raise IllegalAction(
            f"{quoted(guess.text)} is not just one of the choices. Pick one {span}."
        )
    return fitting[0]
