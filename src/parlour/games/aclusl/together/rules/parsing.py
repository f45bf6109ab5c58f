"""Lines to actions, and back."""

from string import ascii_uppercase

from parlour.engine.errors import InvalidAction
from parlour.engine.text import clean_line, quoted
from parlour.engine.words import look_up, one_of, whole_number
from parlour.games.aclusl.together.about import TEAMS
from parlour.games.aclusl.together.rules.actions import (
    Accept,
    Action,
    Answer,
    End,
    Go,
    Next,
    Pass,
    Pick,
    SetPaused,
    SetTeam,
)

MAX_ANSWER = 200
CHOICE_LETTERS = tuple(ascii_uppercase)
"""Choices go by letter, since they may themselves be numbers."""

_BARE: dict[str, Action] = {
    "pass": Pass(),
    "go": Go(),
    "next": Next(),
    "pause": SetPaused(True),
    "resume": SetPaused(False),
    "end": End(),
}
_VERBS = {verb: verb for verb in ("answer", "pick", "accept", "reject", "team", *_BARE)}
_SHORT = {"a": "answer", "p": "pass"}


def parse(line: str) -> Action:
    first, _, rest = line.partition(" ")
    if not any(verb.startswith(first.casefold()) for verb in _VERBS):
        raise InvalidAction(
            f"There is no word {quoted(first)}. To send that as your answer, put answer before it."
        )
    verb = look_up(first, _VERBS | _SHORT, "word")
    if verb in _BARE:
        if rest:
            raise InvalidAction(f"Type {verb} with nothing after it, or put answer before it all.")
        return _BARE[verb]
    if verb == "pick":
        is_letter = rest.upper() in CHOICE_LETTERS
        number = CHOICE_LETTERS.index(rest.upper()) + 1 if is_letter else whole_number(rest)
        if number is None:
            raise InvalidAction("Give the letter of a choice, as in: pick b")
        return Pick(number)
    if verb == "team":
        player, _, team = rest.partition(" ")
        if not (number := whole_number(player)) or not team:
            raise InvalidAction("Give a player's number and a team, as in: team 3 red")
        return SetTeam(number - 1, TEAMS.index(one_of(team, TEAMS, "team")))
    if not (text := clean_line(rest, "answer", MAX_ANSWER)):
        raise InvalidAction(f"Give the answer too, as in: {verb} hello")
    return Answer(text) if verb == "answer" else Accept(text, verb == "accept")


def format_action(action: Action) -> str:
    match action:
        case Answer(text):
            return f"answer {text}"
        case Pick(number):
            return f"pick {number}"
        case Accept(text, is_accepted):
            return f"{'accept' if is_accepted else 'reject'} {text}"
        case SetTeam(seat, team):
            return f"team {seat + 1} {TEAMS[team].lower()}"
    return next(verb for verb, bare in _BARE.items() if bare == action)
