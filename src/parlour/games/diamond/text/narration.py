"""The case in words. For someone with a screen reader, this is the whole game."""

from parlour.engine.words import capital, counted
from parlour.games.diamond.rules.answers import Answer
from parlour.games.diamond.rules.events import (
    Accused,
    Advised,
    Answered,
    DiamondEvent,
    Hinted,
    Marked,
    Noted,
    Opened,
)
from parlour.games.diamond.rules.museum import SUSPECTS, clock, the_room, the_suspects

_MARK_WORDS = {"true": "true", "lie": "a lie", "unsure": "unsure"}


def narrate(event: DiamondEvent) -> str:
    match event:
        case Opened():
            return _opening(event)
        case Answered(answer=answer, repeat=repeat):
            words = spoken(answer, event.diamond_room)
            return f'The {answer.suspect} {"repeats" if repeat else "says"}: "{words}"'
        case Accused():
            return _verdict(event)
        case Hinted(hint=hint):
            return hint.text
        case Advised():
            raise TypeError("A stored hint is worded before it is told.")
        case Marked(suspect=suspect, hour=hour, mark=mark):
            if mark is None:
                return f"You rub out your mark on the {suspect} at {clock(hour)}."
            return f"You mark the {suspect} at {clock(hour)} as {_MARK_WORDS[mark]}."
        case Noted(suspect=suspect, text=text):
            if not text:
                return f"You clear your note on the {suspect}."
            return f"Your note on the {suspect}: {text}"


def spoken(answer: Answer, diamond_room: int | None = None) -> str:
    """All four parts of an answer, in the suspect's own voice.

    Given the diamond's room, someone who stood there too late says outright that it was gone.
    """
    unseen = (
        "The diamond was gone." if answer.room == diamond_room else "I did not see the diamond."
    )
    company = f"with {the_suspects(answer.with_)}" if answer.with_ else "alone"
    return (
        f"At {clock(answer.hour)} I was in {the_room(answer.room)}, {company}. "
        f"I saw {the_suspects(answer.saw) or 'nobody'} next door. "
        + ("The diamond was there." if answer.diamond else unseen)
    )


def charge(thieves: tuple[str, ...], hour: int) -> str:
    """A solution in a sentence: "the witch and the troll at 17:00"."""
    return f"{the_suspects(thieves)} at {clock(hour)}"


def percent(probability: float) -> str:
    """A probability that is never rounded to certainty, either way."""
    share = round(probability, 12) * 100
    if 0 < probability < 0.01:
        return "under 1%"
    return "over 99%" if 99 < share < 100 else f"{share:.0f}%"


def _opening(event: Opened) -> str:
    return (
        f"The diamond has been stolen from {the_room(event.diamond_room)}. "
        f"{capital(the_suspects(SUSPECTS))} were in the museum from 13:00 to 24:00. "
        "Rooms 1 to 9 lie in three rows of three, and every hour each suspect moved next door. "
        f"The innocent slip {event.innocent_error}% of the time and a thief {event.thief_error}%, "
        "but an answer from the diamond's room is always true. Who took it, and when?"
    )


def _verdict(event: Accused) -> str:
    accused = event.accused
    if event.won:
        verdict = "Case solved!"
    elif accused.thieves == event.thieves:
        verdict = f"The right {'thief' if len(event.thieves) == 1 else 'thieves'}, the wrong hour."
    elif accused.hour == event.hour:
        verdict = "The right hour, but that is not who did it."
    else:
        verdict = "That is not who did it, or when."
    return (
        f"You accuse {charge(accused.thieves, accused.hour)}. {verdict} "
        f"{capital(the_suspects(event.thieves))} took the diamond at {clock(event.hour)}"
        f"{'.' if event.won else ', and the case is lost.'} "
        f"You asked {counted(event.questions, 'question')} and took {counted(event.hints, 'hint')}."
    )
