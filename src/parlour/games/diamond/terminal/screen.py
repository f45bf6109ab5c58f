"""Diamond Thief in the terminal: the cursor, the words, and the review."""

from collections.abc import Container, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from parlour.engine.game import Review
from parlour.engine.words import capital, counted, listed, one_of
from parlour.games.diamond.review.debrief import Debrief
from parlour.games.diamond.rules.events import Accused, Answered, DiamondEvent
from parlour.games.diamond.rules.museum import HOURS, NEXT_DOOR, ROOMS, SUSPECTS, clock, the_room
from parlour.games.diamond.rules.parsing import read_hour
from parlour.games.diamond.rules.view import View
from parlour.games.diamond.text.narration import narrate, percent
from parlour.games.diamond.text.squares import Square, plan_at, squares_of
from parlour.terminal.screen import Endings, Screen, Word

if TYPE_CHECKING:
    from rich.console import RenderableType

_STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class DiamondScreen(Screen, Endings):
    _suspect, _hour = SUSPECTS[0], HOURS[0]

    def draw(self, view: View, names: Sequence[str], width: int) -> "RenderableType":
        from parlour.games.diamond.terminal.board import board

        return board(view, self._suspect, self._hour, width)

    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        sheet = view.sheet
        lines = [
            f"The diamond was taken from {the_room(sheet.diamond_room)}. The innocent slip "
            f"{sheet.innocent_error}% of the time, and a thief {sheet.thief_error}%. You have "
            f"asked {counted(len(sheet.answers), 'question')} "
            f"and taken {counted(view.hints, 'hint')}."
        ]
        lines += [_told(square) for square in squares_of(view).values() if square.asked]
        notes = zip(SUSPECTS, view.notes, strict=True)
        return lines + [f"Your note on the {suspect}: {note}" for suspect, note in notes if note]

    def cue(self, view: View, names: Sequence[str]) -> str:
        return "" if view.sheet.answers else "Begin with a question, such as: ask witch 14"

    def words(self) -> Mapping[str, Word]:
        return {
            "plan": Word("plan 17", "Show the plan and the answers for an hour", self._plan),
            "rooms": Word("rooms", "List the rooms, and which are next door", _rooms),
            "lies": Word(
                "lies", "After the end, list the wrong answers you got, or lies all", _lies
            ),
        }

    def ending(self, view: View, names: Sequence[str]) -> list[str]:
        return ["Type plan and an hour for where everybody really was, or lies for every slip."]

    def review_lines(self, review: Review, view: View, names: Sequence[str]) -> list[str]:
        assert isinstance(review, Debrief)
        rank = f" Rank: {review.rank}." if review.rank else ""
        return [
            f"{counted(review.questions, 'question')} against a par of {review.par}, "
            f"with {counted(review.hints, 'hint')}.{rank}",
            *review.sentences,
            "Your odds on the truth at the start and after each question: "
            f"{', '.join(map(percent, review.chart))}.",
        ]

    def chart(self, review: Review, view: View, names: Sequence[str]) -> "RenderableType":
        from parlour.games.diamond.terminal.board import chart

        assert isinstance(review, Debrief)
        return chart(review)

    def caption(self, event: DiamondEvent, names: Sequence[str]) -> str | None:
        """The latest answer stands in full under the sheet."""
        if not isinstance(event, Answered):
            return None
        verb = "repeats the answer" if event.repeat else "answers"
        return f"The {event.answer.suspect} {verb} for {clock(event.answer.hour)}."

    def tell(
        self, news: Sequence[DiamondEvent], view: View, names: Sequence[str], ours: Container[int]
    ) -> Iterator[str]:
        return (_briefly(each) if isinstance(each, Answered) else narrate(each) for each in news)

    def follow(self, event: DiamondEvent) -> None:
        if isinstance(event, Answered):
            self._suspect, self._hour = event.answer.suspect, event.answer.hour
        elif isinstance(event, Accused):
            self._suspect, self._hour = event.thieves[0], event.hour

    def press(self, key: str, view: View, names: Sequence[str]) -> str | None:
        if key in _STEPS:
            down, across = _STEPS[key]
            self._suspect = SUSPECTS[(SUSPECTS.index(self._suspect) + down) % len(SUSPECTS)]
            self._hour = HOURS[(HOURS.index(self._hour) + across) % len(HOURS)]
            return None
        if key != "enter":
            suspect, _, hour = key.rpartition(" ")
            self._suspect, self._hour = suspect or self._suspect, int(hour)
            if not suspect:
                return None
        return None if view.ending else f"ask {self._suspect} {self._hour}"

    def _plan(self, view: View, names: Sequence[str], hour: str) -> list[str]:
        self._hour = read_hour(hour) if hour else self._hour
        squares = (squares_of(view)[suspect, self._hour] for suspect in SUSPECTS)
        return [plan_at(view, self._hour).words, *(_told(s) for s in squares if s.answer)]


def _briefly(event: Answered) -> str:
    """All four parts of an answer. Away from its room, not seeing the diamond goes unsaid."""
    answer = event.answer
    company = f"with {listed(answer.with_)}" if answer.with_ else "alone"
    gone = " The diamond was gone." * (answer.room == event.diamond_room)
    return (
        f"{answer.suspect.capitalize()}{' again' * event.repeat}, {clock(answer.hour)}: "
        f"room {answer.room}, {company}; saw {listed(answer.saw) or 'nobody'}."
    ) + (" The diamond was there." if answer.diamond else gone)


def _told(square: Square) -> str:
    marked = f" Marked {square.mark}." if square.mark else ""
    wrong = f" Wrong: {square.correction}" if square.slip else ""
    return f'{square.suspect.capitalize()}: "{square.words}"{marked}{wrong}'


def _rooms(view: View, names: Sequence[str], _rest: str) -> list[str]:
    return [
        f"{capital(the_room(room))} is next door to {', '.join(map(str, NEXT_DOOR[room]))}."
        + (" The diamond lay here." if room == view.sheet.diamond_room else "")
        for room in ROOMS
    ]


def _lies(view: View, names: Sequence[str], rest: str) -> list[str]:
    if view.ending is None:
        return ["The wrong answers are shown after your accusation."]
    slips = [square for square in squares_of(view).values() if square.slip]
    lines = _corrected([each for each in slips if each.asked]) or ["All that you heard was true."]
    unasked = [each for each in slips if not each.asked]
    if unasked and rest and one_of(rest, ["all"], "word"):
        return [*lines, "Never asked for:", *_corrected(unasked)]
    return lines + [f"Type lies all for {len(unasked)} that you never asked for."] * bool(unasked)


def _corrected(squares: Sequence[Square]) -> list[str]:
    return [f"{s.suspect.capitalize()} at {clock(s.hour)}. {s.correction}" for s in squares]


SCREEN = DiamondScreen
