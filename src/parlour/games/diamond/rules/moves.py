"""What can be done, and what each action does."""

from msgspec.structs import replace

from parlour.engine.choices import Choice, Field
from parlour.engine.errors import IllegalAction
from parlour.engine.game import Step
from parlour.games.diamond.rules.actions import Accuse, Action, Ask, SetMark, SetNote, TakeHint
from parlour.games.diamond.rules.answers import CELLS, Cell
from parlour.games.diamond.rules.case import Case
from parlour.games.diamond.rules.events import (
    Accused,
    Answered,
    DiamondEvent,
    Hinted,
    Marked,
    Noted,
)
from parlour.games.diamond.rules.museum import HOURS, SUSPECTS
from parlour.games.diamond.rules.parsing import MARKS
from parlour.games.diamond.rules.state import Accusation, Hint, Mark, State
from parlour.games.diamond.rules.view import View

CaseStep = Step[State, DiamondEvent]

_SUSPECT = Field("suspect", SUSPECTS)
_HOUR = Field("hour", tuple(map(str, HOURS)))
_THIEVES = Field("thieves", SUSPECTS, many=True)
_MARK = Field("mark", tuple(MARKS))
_TEXT = Field("text")
_BESIDES_ASKING = (
    Choice("accuse", "move", "Name the thieves and the hour", "accuse witch 17", (_THIEVES, _HOUR)),
    Choice("hint", "aside", "Take a hint", "hint"),
    Choice("odds", "aside", "See the odds (counts as a hint)", "odds"),
    Choice("mark", "aside", "Pencil a mark", "mark witch 14 lie", (_SUSPECT, _HOUR, _MARK)),
    Choice("note", "aside", "Write a note", "note witch seems nervous", (_SUSPECT, _TEXT)),
)


def choices(view: View) -> tuple[Choice, ...]:
    if view.seat is None or view.ending is not None:
        return ()
    fresh = (view.sheet.unasked() or CELLS)[0]
    example = f"ask {fresh.suspect} {fresh.hour}"
    ask = Choice("ask", "move", "Ask a suspect about an hour", example, (_SUSPECT, _HOUR))
    return (ask, *_BESIDES_ASKING)


def apply(case: Case, state: State, seat: int, action: Action) -> CaseStep:
    match action:
        case Ask(suspect, hour):
            return _ask(case, state, Cell(suspect, hour))
        case Accuse(thieves, hour):
            return _accuse(case, state, Accusation(thieves, hour))
        case TakeHint():
            return _keep_hint(state, action.hint)
        case SetMark(suspect, hour, mark):
            marks = tuple(m for m in state.marks if (m.suspect, m.hour) != (suspect, hour))
            if mark is not None:
                marks += (Mark(suspect, hour, mark),)
            return Step(replace(state, marks=marks), (Marked(suspect, hour, mark, audience=seat),))
        case SetNote(suspect, text):
            notes = dict(zip(SUSPECTS, state.notes, strict=True)) | {suspect: text}
            noted = Noted(suspect, text, audience=seat)
            return Step(replace(state, notes=tuple(notes.values())), (noted,))


def _ask(case: Case, state: State, cell: Cell) -> CaseStep:
    """A repeat tells nothing new, so it costs nothing and leaves the hint standing."""
    repeat = cell in state.asked
    if not repeat:
        state = replace(state, asked=(*state.asked, cell), hint=None)
    answered = Answered(case.answer(cell), repeat, case.night.diamond_room)
    return Step(replace(state, last=cell), (answered,))


def _accuse(case: Case, state: State, accused: Accusation) -> CaseStep:
    night = case.night
    won = accused == Accusation(night.thieves, night.hour)
    verdict = Accused(accused, won, night.thieves, night.hour, len(state.asked), state.hints)
    return Step(replace(state, accused=accused, won=won, hint=None), (verdict,))


def _keep_hint(state: State, hint: Hint | None) -> CaseStep:
    """Hearing the same step again is not counted again."""
    if hint is None:
        raise IllegalAction("That hint has not been worked out. Ask for it again.")
    further = state.hint is None or hint.step > state.hint.step
    return Step(replace(state, hint=hint, hints=state.hints + further), (Hinted(hint),))
