"""A view in sentences."""

from collections.abc import Sequence

from parlour.engine.leaders import Leader
from parlour.engine.words import counted, listed
from parlour.games.aclusl.together.rules.view import View
from parlour.games.aclusl.together.text.narration import (
    TEAM_NAMES,
    VERDICTS,
    say_choices,
    say_letters,
    say_points,
    say_result,
    stopped,
)


def describe(view: View, names: Sequence[str]) -> list[str]:
    if view.phase == "over":
        result = say_result(view.players, view.leaders, view.leading_teams, names)
        return [f"The game is over. {result}", *standings(view, names)]
    clues = enumerate(view.clues[: view.written], 1)
    lines = [
        f"{view.pack}, puzzle {view.puzzle} of {view.puzzles}.",
        "The game is paused." * view.paused,
        *(f"Clue {number}: {stopped(clue)}" for number, clue in clues),
        f"It is spelt {say_letters(view.letters)}." if view.letters and not view.solution else "",
        say_choices(view.choices),
        *(f"You said {stopped(t.text)} {VERDICTS[t.verdict]}" for t in view.tries if t.text),
        *(_outcome(view) if view.solution else [_progress(view)]),
        *standings(view, names),
    ]
    return [line for line in lines if line]


def standings(view: View, names: Sequence[str]) -> list[str]:
    lines = []
    if view.seat is not None:
        team = f", in the {TEAM_NAMES[view.teams[view.seat]]}" if view.teams else ""
        lines.append(f"You have {say_points(view.score)}{team}.")
    if view.leading_teams:
        lines.append(f"Leading teams: {_ranked(view.leading_teams, TEAM_NAMES)}.")
    if view.leaders and view.players > 1:
        lines.append(f"Leaders: {_ranked(view.leaders, names)}.")
    return lines


def wrong_answers(view: View) -> str:
    given = (
        f'"{each.text}" from {each.players}{" (accepted)" * each.is_accepted}'
        for each in view.wrong
    )
    return f"Wrong answers: {listed(given)}." if view.wrong else ""


def _ranked(leaders: Sequence[Leader[int]], names: Sequence[str]) -> str:
    return listed(f"{names[each.who]} with {each.score:g}" for each in leaders)


def _progress(view: View) -> str:
    others = f" {counted(view.waiting, 'player')} still to go." * (view.players > 1)
    return f"A right answer earns {say_points(view.worth)}.{others}"


def _outcome(view: View) -> list[str]:
    found = f" {sum(view.found)} of {view.players} found it." * (view.players > 1)
    return [f"The solution is {stopped(view.solution or '')}{found}", wrong_answers(view)]
