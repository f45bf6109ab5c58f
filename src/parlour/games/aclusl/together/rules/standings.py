"""Who leads, among the players and among the teams."""

from functools import lru_cache

from msgspec import Struct

from parlour.engine.leaders import Leader, leaders
from parlour.games.aclusl.together.rules import scoring
from parlour.games.aclusl.together.rules.state import Setup, State


class Standings(Struct, frozen=True):
    scores: tuple[int, ...]
    team_scores: tuple[float, ...]
    """To one decimal place, which is how they are compared."""
    leaders: tuple[Leader[int], ...]
    leading_teams: tuple[Leader[int], ...]


def standings(setup: Setup, state: State) -> Standings:
    """While a puzzle is on, its points are not counted: they would tell who has found it."""
    if state.phase == "guessing":
        return _ranked(state.scores, state.team_scores, state.teams, state.since)
    scores, team_scores = scoring.scores(setup, state), scoring.team_scores(setup, state)
    return _ranked(scores, team_scores, state.teams, state.since)


def winners(setup: Setup, state: State) -> tuple[int, ...]:
    return tuple(seat for seat, place in places(setup, state).items() if place == 1)


def places(setup: Setup, state: State) -> dict[int, int]:
    """A team's place is each member's, but for one who has scored nothing and gone silent."""
    now = standings(setup, state)
    if not state.teams:
        return {each.who: each.place for each in now.leaders}
    by_team = {each.who: each.place for each in now.leading_teams}
    spoke = {each.seat for each in state.tries}
    members = (s for s in state.seated if now.scores[s] or s in spoke or s not in state.silent)
    return {seat: by_team[state.teams[seat]] for seat in members if state.teams[seat] in by_team}


@lru_cache(64)
def _ranked(
    scores: tuple[int, ...],
    team_scores: tuple[float, ...],
    teams: tuple[int, ...],
    since: tuple[int | None, ...],
) -> Standings:
    """It is cached, since every seat's view has the same."""
    seated = [seat for seat, came in enumerate(since) if came is not None]
    rounded = tuple(round(score, 1) for score in team_scores)
    manned = sorted({teams[seat] for seat in seated}) if teams else []
    return Standings(
        scores,
        rounded,
        leaders({seat: scores[seat] for seat in seated}),
        leaders({team: rounded[team] for team in manned}),
    )
