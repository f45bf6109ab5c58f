"""Diamond Thief's box: its options, how to play, and whom to thank."""

from typing import Annotated

from msgspec import Meta, Struct

from parlour.engine.about import About, Mark, Ranking, Result, Section
from parlour.engine.words import counted


class Options(Struct, frozen=True):
    innocent_error: Annotated[
        int,
        Meta(
            title="Innocent error rate",
            description="How often in 100 the innocent slip, on the room and again on the people.",
            ge=0,
            le=100,
        ),
    ] = 5
    thief_error: Annotated[
        int,
        Meta(
            title="Thief error rate",
            description="How often in 100 a thief slips, on the room and again on the people.",
            ge=0,
            le=100,
        ),
    ] = 50


_STANDARD, _OTHER = _DIVISIONS = ("Standard error rates", "Other error rates")
_FEW_QUESTIONS = 4


class _Question(Struct, frozen=True):
    suspect: str
    hour: int


class _Accusation(Struct, frozen=True):
    thieves: tuple[str, ...]
    hour: int


class _Ending(Struct, frozen=True):
    asked: tuple[_Question, ...] = ()
    accused: _Accusation | None = None
    lucky: bool | None = None


def _was_lucky(ending: _Ending) -> bool:
    """Earlier releases did not say. There it is a quick win with no thief asked about the hour."""
    if ending.lucky is not None or ending.accused is None:
        return bool(ending.lucky)
    telling = {_Question(thief, ending.accused.hour) for thief in ending.accused.thieves}
    return len(ending.asked) < _FEW_QUESTIONS and telling.isdisjoint(ending.asked)


def _mark(result: Result) -> Mark:
    rates, division, note = result.options, _STANDARD, ""
    if rates != Options():
        division, note = _OTHER, f"innocent {rates.innocent_error}%, thief {rates.thief_error}%"
    says = counted(result.turns, "question")
    if not result.won:
        return Mark(says, note=note)
    if _was_lucky(result.ending):
        return Mark(says, note=note, unranked="it was a lucky guess")
    return Mark(says, division, result.turns + result.aids.get("hint", 0), note)


_HOW_TO_PLAY = (
    Section(
        "The case",
        (
            "A diamond has gone from the museum. The witch, the troll, the vampire, the mummy and "
            "the golem were there from 13:00 to 24:00. Find out who took it, and at what hour. "
            "There may be more than one thief.",
            "The museum has nine rooms, in three rows of three. Every hour, everybody walks to a "
            "room next door: never across a corner, and never staying put. The diamond lay in one "
            "room, which you are told, until it was taken.",
        ),
    ),
    Section(
        "Questions",
        (
            "Choose a suspect and an hour. You hear which room they were in, whether they saw "
            "the diamond, who was with them, and whom they saw next door. Every answer goes on "
            "your sheet. Asking again is free, and gets the same answer.",
            "Every thief was in the diamond's room at the hour of the theft, perhaps beside "
            "someone innocent. It was taken at the end of that hour, so the last hour at which "
            "anybody saw it is the hour that you want.",
        ),
    ),
    Section(
        "Slips and lies",
        (
            "An answer from the diamond's room is true in every part, and nobody claims that room "
            "falsely. Any other answer can go wrong in two ways: it may name a room next door to "
            "the real one, and it may misplace one person.",
            "Unless you change the rates, the innocent make each slip 5 times in 100, and a thief "
            "50 times in 100. So when several suspects were with the diamond at the end, doubt "
            "the one whose story does not hold together.",
        ),
    ),
    Section(
        "Help along the way",
        (
            "Mark an answer as true, a lie or unsure (mark witch 14 lie), and keep a note on each "
            "suspect (note witch seems nervous).",
            "Hints come in three steps: two answers that cannot both be true, the best question "
            "to ask next, and the odds. They use only what you have heard, and they are counted.",
        ),
    ),
    Section(
        "The accusation",
        (
            "You have one accusation (accuse witch troll 17). To win, name every thief, nobody "
            "else, and the right hour. Every case can be solved: all 60 answers together give "
            "the truth odds of 99% or more.",
            "Then you see where everybody really was, and every slip. Par is the number of "
            "questions that the house detective needs for the same case, and a win earns a rank "
            "by how you compare.",
        ),
    ),
)

ABOUT = About(
    name="diamond",
    place=1,
    title="Diamond Thief",
    tagline="Five suspects, nine rooms, one night. Who took the diamond, and when?",
    min_seats=1,
    max_seats=1,
    options=Options,
    ranking=Ranking(
        "The cases solved with the fewest questions.",
        _DIVISIONS,
        _mark,
        fewest_first=True,
        ending=_Ending,
        terms=(
            "A lucky guess takes no place: your answers must give it even odds or better.",
            "Each hint counts as one more question.",
        ),
    ),
    how_to_play=_HOW_TO_PLAY,
    credits=(
        "After the web game by Fabián Arias (donnadie.itch.io), whose idea and rules these are.",
        "This is an independent remake. It uses none of the original's code, pictures or music.",
    ),
)
