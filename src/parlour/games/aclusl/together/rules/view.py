"""What a seat may know. Until a puzzle ends, that is its open clues and the seat's own tries."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.game import BaseView
from parlour.engine.leaders import Leader
from parlour.games.aclusl.rules.rows import CLUES
from parlour.games.aclusl.together.about import Options
from parlour.games.aclusl.together.rules import scoring
from parlour.games.aclusl.together.rules.matching import Verdict
from parlour.games.aclusl.together.rules.scoring import Wrong
from parlour.games.aclusl.together.rules.standings import standings
from parlour.games.aclusl.together.rules.state import Phase, Setup, State


class OwnTry(Struct, frozen=True):
    clue: int
    """From 1."""
    text: str
    verdict: Verdict | Literal["pass", "held"]


class Past(Struct, frozen=True):
    solution: str
    found: int


class View(BaseView, frozen=True, kw_only=True):
    seat: int | None
    phase: Phase
    options: Options
    pack: str
    """Its title."""
    puzzle: int
    """From 1."""
    puzzles: int
    clues: tuple[str, ...]
    """Those that are open. One that uncovers letters reads as "e _ _ p _ _ _ t"."""
    written: int
    """How many of the `clues` are the puzzle's own."""
    letters: tuple[str, ...]
    """The solution's cells, once any are uncovered. A hidden one is empty."""
    choices: tuple[str, ...]
    worth: int
    is_last_clue: bool
    deadline: int | None
    paused: bool
    players: int
    answered: int
    """How many have had their go at this clue."""
    waiting: int
    may_answer: bool
    tries: tuple[OwnTry, ...]
    points: int
    """What this seat knows that it has earned in this puzzle."""
    score: int
    """This seat's, with those."""
    scores: tuple[int, ...]
    """Everybody's, without a puzzle that is still on."""
    teams: tuple[int, ...]
    team_scores: tuple[float, ...]
    leaders: tuple[Leader[int], ...]
    leading_teams: tuple[Leader[int], ...]
    solution: str | None = None
    """This and the rest are filled in when the puzzle ends."""
    found: tuple[int, ...] = ()
    """How many found it at each clue."""
    wrong: tuple[Wrong, ...] = ()
    past: tuple[Past, ...] = ()
    """When the game ends, every puzzle that was played."""


def view_of(setup: Setup, state: State, seat: int | None) -> View:
    task, now = setup.tasks[state.number], standings(setup, state)
    is_on = state.phase == "guessing"
    written = task.puzzle.clues[: state.clue + 1] if is_on else task.puzzle.clues
    letters = task.letters[: max(0, state.clue + 1 - len(written))]
    own = [each for each in state.tries if each.seat == seat]
    is_held = is_on and bool(task.choices)
    points = score = 0
    if seat is not None and is_on:
        points = sum(each.worth for each in own if each.verdict == "right" and not is_held)
        score = state.scores[seat] + points
    elif seat is not None:
        points, score = now.scores[seat] - state.scores[seat], now.scores[seat]
    view = View(
        seat=seat,
        phase=state.phase,
        options=setup.options,
        pack=setup.pack.title,
        puzzle=state.number + 1,
        puzzles=len(setup.tasks),
        clues=(*written, *(" ".join(map(_in_a_clue, cells)) for cells in letters)),
        written=len(written),
        letters=letters[-1] if letters else (),
        choices=task.choices,
        worth=CLUES - state.clue,
        is_last_clue=state.clue + 1 == task.steps,
        deadline=state.deadline,
        paused=state.paused,
        players=len(state.since) - state.since.count(None),
        answered=[each.clue for each in state.tries].count(state.clue),
        waiting=len(state.waiting),
        may_answer=is_on and seat in state.waiting,
        tries=tuple(
            OwnTry(each.clue + 1, each.text, "held" if is_held and each.text else each.verdict)
            for each in own
        ),
        points=points,
        score=score,
        scores=now.scores,
        teams=state.teams,
        team_scores=now.team_scores,
        leaders=now.leaders,
        leading_teams=now.leading_teams,
    )
    return view if is_on else _revealed(setup, state, view)


def _revealed(setup: Setup, state: State, view: View) -> View:
    task, at = (
        setup.tasks[state.number],
        [each.clue for each in scoring.finds(setup, state).values()],
    )
    counts = (*state.found, *[len(at)] * bool(state.tries or not state.waiting))
    played = zip(setup.tasks, counts, strict=False) if state.phase == "over" else ()
    return replace(
        view,
        solution=task.puzzle.solution,
        found=tuple(at.count(clue) for clue in range(task.steps)),
        wrong=scoring.wrong_answers(setup, state),
        past=tuple(Past(each.puzzle.solution, count) for each, count in played),
    )


def _in_a_clue(cell: str) -> str:
    return "/" if cell == " " else cell or "_"
