"""Events in words. A seat's own answer is not repeated, since others may hear."""

from collections.abc import Sequence
from itertools import groupby

from parlour.engine.leaders import Leader
from parlour.engine.words import counted, listed
from parlour.games.aclusl.together.about import TEAMS
from parlour.games.aclusl.together.rules.events import (
    Answered,
    Ended,
    Opened,
    Paused,
    Revealed,
    Ruled,
    Scored,
    Seated,
    TogetherEvent,
)
from parlour.games.aclusl.together.rules.parsing import CHOICE_LETTERS

TEAM_NAMES = tuple(f"{colour} team" for colour in TEAMS)
VERDICTS = {
    "right": "Right!",
    "near": "Very close. Is it spelt right, and whole?",
    "wrong": "That is not it.",
    "pass": "You pass.",
    "held": "Your choice is in.",
}

_NAMED = 3


def narrate(event: TogetherEvent, names: Sequence[str]) -> str:
    match event:
        case Opened():
            return _opening(event)
        case Answered(verdict, points):
            return VERDICTS[verdict] + f" That earns {say_points(points)}." * bool(points)
        case Revealed(solution, found, players, leaders, teams):
            told = f"The solution is {stopped(solution)}"
            if players == 1:
                return told
            lead = (
                say_lead(teams, TEAM_NAMES, "lead") if teams else say_lead(leaders, names, "lead")
            )
            return f"{told} {found or 'None'} of {players} found it. {lead}".strip()
        case Scored(points, score):
            return f"You get {points or 'nothing'} for this puzzle, and have {say_points(score)}."
        case Ruled(answer, is_accepted):
            return f"The host {'accepts' if is_accepted else 'does not accept'} {stopped(answer)}"
        case Seated(team):
            return "You are in." if team is None else f"You are in the {TEAM_NAMES[team]}."
        case Paused(paused):
            return "The game is paused." if paused else "The game goes on."
        case Ended(players, leaders, teams):
            return f"That is the game. {say_result(players, leaders, teams, names)}"


def say_result(
    players: int, leaders: Sequence[Leader[int]], teams: Sequence[Leader[int]], names: Sequence[str]
) -> str:
    if players == 1:
        return f"The score is {say_points(leaders[0].score if leaders else 0)}."
    said = say_lead(teams, TEAM_NAMES, "win") if teams else say_lead(leaders, names, "win")
    return said or "Nobody scored."


def say_lead(leaders: Sequence[Leader[int]], names: Sequence[str], verb: str) -> str:
    """Empty if nobody has scored."""
    first = [names[each.who] for each in leaders if each.place == 1]
    if not first:
        return ""
    who = listed(first) if len(first) <= _NAMED else f"{len(first)} players"
    return f"{who} {verb}{'s' * (len(first) == 1)} with {say_points(leaders[0].score)}."


def say_points(points: float) -> str:
    return counted(int(points), "point") if points == int(points) else f"{points} points"


def say_letters(cells: Sequence[str]) -> str:
    """As "e, 2 blanks, p, blank", for the ear."""
    parts = []
    for is_hidden, run in groupby(cells, lambda cell: not cell):
        found = ["space" if cell == " " else cell for cell in run]
        parts += [counted(len(found), "blank").removeprefix("1 ")] if is_hidden else found
    return ", ".join(parts)


def say_choices(choices: Sequence[str]) -> str:
    lettered = zip(CHOICE_LETTERS, choices, strict=False)
    return " ".join(f"Choice {letter}: {stopped(each)}" for letter, each in lettered)


def stopped(text: str) -> str:
    """With a full stop, unless it ends in a mark of its own."""
    return text if text.endswith((".", "?", "!", "…")) else f"{text}."


def _opening(event: Opened) -> str:
    parts = [
        f"Puzzle {event.puzzle} of {event.puzzles}." * (event.clue == 1),
        f"Clue {event.clue}, for {say_points(event.worth)}:",
        stopped(event.written or f"it is spelt {say_letters(event.letters)}"),
        say_choices(event.choices) * (event.clue == 1),
    ]
    return " ".join(filter(None, parts))
