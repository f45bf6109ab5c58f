"""Points, for players and for teams, and the wrong answers that earned none."""

from collections import Counter, defaultdict

from msgspec import Struct

from parlour.games.aclusl.together.rules.state import Setup, State, Try

BONUSES = ((5_000, 2), (10_000, 1))
"""For speed, if the host asks for it: the milliseconds within which each is earned."""


class Wrong(Struct, frozen=True):
    """Wrong answers that count as the same one, in their commonest spelling."""

    text: str
    players: int
    is_near: bool
    is_accepted: bool


def bonus_after(setup: Setup, milliseconds: int) -> int:
    earned = (bonus for within, bonus in BONUSES if milliseconds <= within)
    return next(earned, 0) if setup.options.speed else 0


def finds(setup: Setup, state: State) -> dict[int, Try]:
    """By seat, the first try at this puzzle that is right, or that the host has accepted."""
    found: dict[int, Try] = {}
    for each in state.tries:
        if each.verdict == "right" or (
            state.accepted and each.text and key_of(setup, state, each.text) in state.accepted
        ):
            found.setdefault(each.seat, each)
    return found


def scores(setup: Setup, state: State) -> tuple[int, ...]:
    """With this puzzle's points."""
    found = finds(setup, state)
    return tuple(
        score + (found[seat].worth if seat in found else 0)
        for seat, score in enumerate(state.scores)
    )


def team_scores(setup: Setup, state: State) -> tuple[float, ...]:
    """With this puzzle's averages. A phone that has gone silent does not drag its team down."""
    found, spoke = finds(setup, state), {each.seat for each in state.tries}
    gains: dict[int, list[int]] = defaultdict(list)
    for seat in state.seated if state.teams else ():
        if seat in spoke or seat not in state.silent:
            gains[state.teams[seat]].append(found[seat].worth if seat in found else 0)
    return tuple(
        score + sum(gains[team]) / max(1, len(gains[team]))
        for team, score in enumerate(state.team_scores)
    )


def wrong_answers(setup: Setup, state: State) -> tuple[Wrong, ...]:
    """The commonest first."""
    groups: dict[str, list[Try]] = defaultdict(list)
    for each in state.tries:
        if each.verdict in ("near", "wrong"):
            groups[key_of(setup, state, each.text)].append(each)
    found = (
        Wrong(
            Counter(each.text for each in group).most_common(1)[0][0],
            len({each.seat for each in group}),
            any(each.verdict == "near" for each in group),
            key in state.accepted,
        )
        for key, group in groups.items()
    )
    return tuple(sorted(found, key=lambda each: (-each.players, not each.is_near)))


def key_of(setup: Setup, state: State, answer: str) -> str:
    """A quiz's choices are all different answers, though it be only by an accent."""
    return answer if setup.tasks[state.number].choices else setup.marker.key(answer)
