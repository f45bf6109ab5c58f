"""Beside a replay: the rows in full, and what each guess left to be found."""

from collections.abc import Iterator, Sequence

from parlour.engine.commentary import Commentary
from parlour.engine.words import listed
from parlour.games.aclusl.rules.events import Guessed
from parlour.games.aclusl.rules.moment import AcluslStep
from parlour.games.aclusl.rules.rows import label_of
from parlour.games.aclusl.rules.state import IN_PLAY, spelling_in
from parlour.games.aclusl.rules.view import unfound_in


def comment(step: AcluslStep, names: Sequence[str]) -> Commentary:
    state, seats = step.state, len(step.state.tallies)
    # Only the last table's names are kept. With as many seats it is the same one, renamed at most.
    unnamed = tuple(f"Player {number}" for number in range(1, seats + 1))
    texts = state.board.texts if state.board else ()
    clues = len(texts) - 1
    rows = (clues, *range(clues)) if texts else ()
    return Commentary(
        secrets=tuple(f"{label_of(row, clues)}: {texts[row]}" for row in rows),
        notes=tuple(_notes(step)),
        names=None if seats == len(names) else unnamed,
    )


def _notes(step: AcluslStep) -> Iterator[str]:
    state = step.state
    for event in step.events:
        if isinstance(event, Guessed) and state.board and state.phase in IN_PLAY:
            row = event.row.number
            if left := unfound_in(state, row):
                letters = spelling_in(state, row).alphabet.among(left)
                yield f"{event.row.label} still hides {listed(letters)}."
