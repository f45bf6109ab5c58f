"""Beside a replay: the rows in full, and what each guess left to be found."""

from collections.abc import Iterator, Sequence

from parlour.engine.commentary import Commentary
from parlour.engine.words import listed
from parlour.games.aclusl.rules.events import Guessed
from parlour.games.aclusl.rules.moment import AcluslStep
from parlour.games.aclusl.rules.rows import CLUES, LABELS, SOLUTION, spelt_out
from parlour.games.aclusl.rules.state import IN_PLAY
from parlour.games.aclusl.rules.view import unfound_in


def comment(step: AcluslStep, names: Sequence[str]) -> Commentary:
    state, seats = step.state, len(step.state.tallies)
    # Only the last table's names are kept. With as many seats it is the same one, renamed at most.
    unnamed = tuple(f"Player {number}" for number in range(1, seats + 1))
    texts = state.board.texts if state.board else ()
    return Commentary(
        secrets=tuple(f"{LABELS[row]}: {texts[row]}" for row in (SOLUTION, *range(CLUES)) if texts),
        notes=tuple(_notes(step)),
        names=None if seats == len(names) else unnamed,
    )


def _notes(step: AcluslStep) -> Iterator[str]:
    state = step.state
    for event in step.events:
        if isinstance(event, Guessed) and state.board and state.phase in IN_PLAY:
            row = event.row.number
            if left := unfound_in(state.board, row):
                yield f"{LABELS[row]} still hides {listed(map(str.upper, spelt_out(left)))}."
