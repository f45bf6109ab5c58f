"""The host's actions that take no turn."""

from msgspec.structs import replace

from parlour.engine.effects import Pause
from parlour.engine.errors import IllegalAction
from parlour.engine.game import Step
from parlour.engine.seats import with_seat
from parlour.engine.text import quoted
from parlour.engine.words import listed
from parlour.games.aclusl.together.about import TEAMS
from parlour.games.aclusl.together.rules import flow, scoring
from parlour.games.aclusl.together.rules.actions import Accept, Matter, SetPaused, SetTeam
from parlour.games.aclusl.together.rules.events import Paused, Ruled, Seated, TogetherStep
from parlour.games.aclusl.together.rules.state import Setup, State


def apply(setup: Setup, state: State, matter: Matter) -> TogetherStep:
    match matter:
        case Accept():
            return _rule_on(setup, state, matter)
        case SetTeam(seat, team):
            return _move_to_team(setup, state, seat, team)
        case SetPaused(paused):
            if paused == state.paused:
                raise IllegalAction(f"The game is {'already' if paused else 'not'} paused.")
            return Step(replace(state, paused=paused), (Paused(paused),), (Pause(paused),))
    return flow.end(setup, state)


def _rule_on(setup: Setup, state: State, ruling: Accept) -> TogetherStep:
    """It earns what it would have earned on the clue at which it was given."""
    if setup.options.homework:
        raise IllegalAction("In homework, a wrong answer stays wrong.")
    if state.phase != "reveal":
        raise IllegalAction("Answers are secret until the puzzle ends. Accept one then.")
    key = scoring.key_of(setup, state, ruling.text)
    given = scoring.wrong_answers(setup, state)
    wrong = next((w for w in given if scoring.key_of(setup, state, w.text) == key), None)
    if wrong is None:
        raise IllegalAction(f"{quoted(ruling.text)} is not among this puzzle's wrong answers.")
    others = tuple(each for each in state.accepted if each != key)
    ruled = replace(state, accepted=others + (key,) * ruling.is_accepted)
    before, after = scoring.scores(setup, state), scoring.scores(setup, ruled)
    changes = (flow.scored(ruled, after, s) for s in state.seated if before[s] != after[s])
    return Step(ruled, (Ruled(wrong.text, ruling.is_accepted), *changes))


def _move_to_team(setup: Setup, state: State, seat: int, team: int) -> TogetherStep:
    """What a team has earned in earlier puzzles stays with it."""
    if not (teams := TEAMS[: setup.options.teams]):
        raise IllegalAction("This game has no teams.")
    if team >= len(teams):
        raise IllegalAction(f"This game's teams are {listed(teams)}.")
    if seat not in state.seated:
        raise IllegalAction(f"There is no player {seat + 1}.")
    moved = replace(state, teams=with_seat(state.teams, seat, team))
    return Step(moved, (Seated(team, audience=seat),))
