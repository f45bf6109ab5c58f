"""What each action does."""

from msgspec.structs import replace

from parlour.engine.game import Step
from parlour.engine.protocols import AskHint
from parlour.games.diamond.rules.actions import Accuse, Action, Ask, SetMark, SetNote
from parlour.games.diamond.rules.answers import GUESS, Cell
from parlour.games.diamond.rules.case import Case
from parlour.games.diamond.rules.events import (
    Accused,
    Advised,
    Answered,
    DiamondEvent,
    Marked,
    Noted,
)
from parlour.games.diamond.rules.museum import SUSPECTS
from parlour.games.diamond.rules.state import Accusation, Advice, Mark, State

CaseStep = Step[State, DiamondEvent]


def apply(case: Case, state: State, seat: int, action: Action) -> CaseStep:
    match action:
        case Ask(suspect, hour):
            return _ask(case, state, Cell(suspect, hour))
        case Accuse(thieves, hour):
            return _accuse(case, state, Accusation(thieves, hour))
        case AskHint():
            return _keep_hint(state, action.advice)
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
    lucky = _is_a_guess(case, state) if won else None
    return Step(replace(state, accused=accused, won=won, lucky=lucky, hint=None), (verdict,))


def _is_a_guess(case: Case, state: State) -> bool:
    from parlour.games.diamond.rules.odds.exact import chance_of, odds

    return chance_of(case.night.thieves, case.night.hour, odds(case.sheet(state.asked))) < GUESS


def _keep_hint(state: State, advice: Advice) -> CaseStep:
    """Hearing the same step again is not counted again."""
    further = state.hint is None or advice.step > state.hint.step
    return Step(replace(state, hint=advice, hints=state.hints + further), (Advised(advice),))
