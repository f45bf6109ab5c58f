"""Two answers that cannot both be true, found as a person would find them: without any odds.

A true answer confines each suspect to some rooms. Two answers clash if, for some suspect, no walk
leads from the first one's rooms to the second's in the time between. Suspects walk independently,
so this finds every pair that no five walks could satisfy.
"""

from collections.abc import Iterator

from msgspec import Struct

from parlour.engine.words import counted
from parlour.games.diamond.rules.answers import NEXT, UNSEEN, WITH, Answer, Sheet, others, place
from parlour.games.diamond.rules.museum import ROOMS, clock, distance, the_room

_PLACE_WORDS = {WITH: "in", NEXT: "next door to", UNSEEN: "out of sight of"}


class Clash(Struct, frozen=True):
    """Answers that disagree about where `person` was. `first` is about the earlier hour."""

    first: Answer
    second: Answer
    person: str


def clashes(sheet: Sheet) -> Iterator[Clash]:
    """Every clash: those of the latest answer first, and of those the nearest in time."""
    for index, latest in reversed(list(enumerate(sheet.answers))):
        for other in sorted(sheet.answers[:index], key=lambda a: abs(a.hour - latest.hour)):
            first, second = sorted((other, latest), key=lambda answer: answer.hour)
            # A disagreement about a speaker is the easiest to follow, so they are tried first.
            for person in dict.fromkeys((second.suspect, first.suspect, *others(first.suspect))):
                if not _can_walk(_doors(first, second, person), second.hour - first.hour):
                    yield Clash(first, second, person)
                    break


def explain(clash: Clash, diamond_room: int) -> str:
    first, second, person = clash.first, clash.second, clash.person
    sentences = [
        f"The {first.suspect}'s answer for {clock(first.hour)} and the {second.suspect}'s for "
        f"{clock(second.hour)} cannot both be true.",
        f"The first puts the {person} {_where(first, person)}, "
        f"and the second {_where(second, person)}.",
        _reason(_doors(first, second, person), second.hour - first.hour),
    ]
    if diamond_room in (first.room, second.room):
        true, false = ("first", "second") if first.room == diamond_room else ("second", "first")
        sentences.append(f"The {true} comes from the diamond's room, so the {false} has the slip.")
    return " ".join(sentences)


def _doors(first: Answer, second: Answer, person: str) -> set[int]:
    """How far apart the two answers could put `person`."""
    starts, ends = _rooms(first, person), _rooms(second, person)
    return {distance(start, end) for start in starts for end in ends}


def _rooms(answer: Answer, person: str) -> list[int]:
    where = answer.place_of(person)
    return [room for room in ROOMS if place(answer.room, room) == where]


def _can_walk(distances: set[int], hours: int) -> bool:
    """Spare hours can be spent only in pairs: out through a door, and back."""
    return any(doors <= hours and (hours - doors) % 2 == 0 for doors in distances)


def _where(answer: Answer, person: str) -> str:
    return f"{_PLACE_WORDS[answer.place_of(person)]} {the_room(answer.room)}"


def _reason(distances: set[int], hours: int) -> str:
    if hours == 0:
        return "No room fits both."
    if min(distances) > hours:
        return f"That is too far to walk in {counted(hours, 'hour')}."
    if hours == 1 and distances == {0}:
        return "Nobody stays in a room two hours running."
    return (
        "Everybody moves one room each hour, and those two are not "
        f"exactly {counted(hours, 'move')} apart."
    )
