"""Each event in words that are enough to play by, with no board in sight."""

from collections.abc import Sequence
from typing import assert_never

from parlour.engine.words import counted, listed
from parlour.games.detective.rules import events
from parlour.games.detective.rules.answers import NONE_RIGHT, spelled_out
from parlour.games.detective.rules.names import BY_SLUG, at, item, the
from parlour.games.detective.rules.ring import START, ahead
from parlour.games.detective.rules.state import Solution

_ANSWERS_TELL = {1: "which parts of a claim are right", 2: "only how many parts are right"}


def called(claim: Solution) -> str:
    """The three things that are called: "Long John, the Axe and Money"."""
    return listed(part.phrase for part in claim.items[1:])


def solved(solution: Solution) -> str:
    _, character, weapon, motive = solution.items
    return (
        f"{character.name} murdered Lucky Duke {at(solution.place)}, with {weapon.phrase}. "
        f"The motive was {motive.name}."
    )


def narrate(event: events.DetectiveEvent, names: Sequence[str]) -> str:
    match event:
        case events.Began(level, limit, first):
            opening = (
                f"Lucky Duke has been murdered. On level {level}, an answer tells "
                f"{_ANSWERS_TELL[level]}."
            )
            if len(names) == 1:
                return f"{opening} {names[first]} starts {at(START)}, with {limit} turns."
            return (
                f"{opening} Everybody starts {at(START)}, with {limit} turns each. "
                f"{names[first]} goes first."
            )
        case events.Dealt(character):
            name = item("character", character).name
            return f"You are {name}, so {name} is not the murderer."
        case events.Threw(seat, number, limit, place, throw):
            reach = "to" if throw == 1 else "as far as"
            return (
                f"Turn {number} of {limit}: {names[seat]}, {at(place)}, throws {throw} and can go "
                f"{reach} {the(ahead(place, throw))}."
            )
        case events.Moved(seat, _, place, squares):
            return f"{names[seat]} moves {counted(squares, 'square')} to {the(place)}."
        case events.Called(seat, place, codes, answer):
            letters = "a dash" if answer == NONE_RIGHT else answer
            return (
                f"{names[seat]} calls codes {listed(map(str, codes))} {at(place)}. "
                f"The answer is {letters}: {spelled_out(answer)}."
            )
        case events.Summoned(seat, origin, place, caller, code):
            journey = (
                f"is called, but is already {at(place)}"
                if origin == place
                else f"is called away from {the(origin)} to {the(place)}"
            )
            return (
                f"{names[seat]} {journey}. So for {names[caller]}, code {code} is the character "
                f"that {names[seat]} plays."
            )
        case events.Decoded(claim, unmasked):
            meant = f"You called {called(claim)}."
            if unmasked is None:
                return meant
            name = item("character", claim.character).name
            return f"{meant} {names[unmasked]} is {name}, who cannot be the murderer."
        case events.Passed(seat, place):
            return f"{names[seat]} makes no claim {at(place)}."
        case events.Skipped(seat):
            return f"{names[seat]} is skipped, and loses this turn."
        case events.Ended():
            return _ending(event, names)
        case events.Hinted(hint):
            return f"Hint: {hint.text}" + (f" Try: {hint.line}" if hint.line else "")
        case events.Advised():
            raise TypeError("A stored hint is worded before it is told.")
        case events.Marked(slug, opinion):
            marked = BY_SLUG[slug].phrase
            if opinion is None:
                return f"You rub out your mark beside {marked}."
            return f'You pencil "{opinion}" beside {marked}.'
    assert_never(event)


def _ending(event: events.Ended, names: Sequence[str]) -> str:
    result = (
        "The turns have run out, and the murderer gets away."
        if event.winner is None
        else f"{names[event.winner]} has solved the case, and wins!"
    )
    cast = listed(
        f"{name} was {item('character', character).name}"
        for name, character in zip(names, event.characters, strict=True)
    )
    return f"{result} {solved(event.solution)} {cast}."
