"""A view laid out for drawing: the squares of the sheet, and the plan at one hour."""

from typing import Literal

from msgspec import Struct

from parlour.engine.words import capital
from parlour.games.diamond.rules.answers import CELLS, Answer, Cell
from parlour.games.diamond.rules.museum import HOURS, ROOMS, SUSPECTS, clock, the_room, the_suspects
from parlour.games.diamond.rules.state import Pencil
from parlour.games.diamond.rules.view import Ending, Slip, View
from parlour.games.diamond.text.narration import spoken

_WHERE = ("in the same room", "next door", "neither there nor next door")


class Square(Struct, frozen=True):
    """After the end every square has its `answer`, asked or not, and a wrong one its `slip`."""

    suspect: str
    hour: int
    answer: Answer | None
    words: str
    asked: bool
    mark: Pencil | None
    hinted: bool
    slip: Slip | None = None
    correction: str = ""


class Figure(Struct, frozen=True):
    """Somebody on the plan: there by their own word, only by another's, or in truth."""

    suspect: str
    source: Literal["own", "hearsay", "truth"]


class Plan(Struct, frozen=True):
    hour: int
    rooms: dict[int, tuple[Figure, ...]]
    diamond: Literal["there", "gone", "unknown"]
    words: str

    def __hash__(self) -> int:
        return hash(self.words)


def squares_of(view: View) -> dict[tuple[str, int], Square]:
    heard = {answer.cell: answer for answer in view.sheet.answers}
    marks = {Cell(mark.suspect, mark.hour): mark.mark for mark in view.marks}
    hinted = view.hint.cells if view.hint else ()
    squares = {}
    for cell in CELLS:
        where = cell.suspect, cell.hour
        answer, slip, righted = heard.get(cell), None, ""
        if view.ending:
            answer, slip = view.ending.answer(*where), view.ending.slip(*where)
            righted = correction(view.ending, slip) if slip else ""
        words = spoken(answer, view.sheet.diamond_room) if answer else ""
        squares[where] = Square(
            *where, answer, words, cell in heard, marks.get(cell), cell in hinted, slip, righted
        )
    return squares


def plan_at(view: View, hour: int) -> Plan:
    """What was claimed for `hour`; after the end, where everybody really was."""
    rooms: dict[int, dict[str, Figure]] = {room: {} for room in ROOMS}
    if view.ending:
        for suspect, walk in zip(SUSPECTS, view.ending.walks, strict=True):
            rooms[walk[HOURS.index(hour)]][suspect] = Figure(suspect, "truth")
        there, gone = hour <= view.ending.hour, hour > view.ending.hour
    else:
        answers = [answer for answer in view.sheet.answers if answer.hour == hour]
        for answer in answers:
            rooms[answer.room][answer.suspect] = Figure(answer.suspect, "own")
        for answer in answers:
            for other in answer.with_:
                rooms[answer.room].setdefault(other, Figure(other, "hearsay"))
        window = view.sheet.theft_window()
        there, gone = hour <= window.start, hour >= window.stop
    groups = [f"{the_suspects(who)} in {the_room(room)}" for room, who in rooms.items() if who]
    lead = f"{'Really' if view.ending else 'Claimed'} at {clock(hour)}"
    return Plan(
        hour,
        {room: tuple(figures.values()) for room, figures in rooms.items()},
        "there" if there else "gone" if gone else "unknown",
        f"{lead}: {'; '.join(groups) or 'nothing yet'}.",
    )


def correction(ending: Ending, slip: Slip) -> str:
    said, truth = ending.answer(slip.suspect, slip.hour), ending.truth(slip.suspect, slip.hour)
    faults = []
    if slip.room:
        faults.append(f"it was really {the_room(truth.room)}, not room {said.room}")
    if slip.misplaced:
        faults.append(f"the {slip.misplaced} was really {_WHERE[truth.place_of(slip.misplaced)]}")
    return capital(", and ".join(faults)) + "."
