"""All that the table may know. Every seat sees the same, but for its own hint."""

from functools import lru_cache

from msgspec.structs import asdict, replace

from parlour.engine.game import BaseView
from parlour.games.aclusl.rules.events import AcluslEvent, Hinted, Phase
from parlour.games.aclusl.rules.library import with_current
from parlour.games.aclusl.rules.pack import Cover, Mode
from parlour.games.aclusl.rules.rows import (
    CLUES,
    HIDDEN_ROWS,
    SOLUTION,
    VOWEL_BITS,
    Mark,
    Row,
    Status,
    alphabet,
    has_consonants_left,
    letters_in,
    part_row,
    places_in,
    whole_row,
)
from parlour.games.aclusl.rules.scoring import Tallies
from parlour.games.aclusl.rules.settings import DEMANDS, Settings
from parlour.games.aclusl.rules.state import IN_PLAY, Board, Setup, State, in_hand, mode_of
from parlour.games.aclusl.rules.wheel import Wheel

_CACHED = 64


class View(BaseView, frozen=True):
    seat: int | None
    phase: Phase
    turn: int | None
    """None unless a puzzle is being played."""
    rows: tuple[Row, ...]
    """The four clues and the solution. With no puzzle, or while `covered`, all five are hidden."""
    current: int | None
    """The row being played."""
    alphabet: tuple[Mark, ...]
    """A mark for each letter from A to Z, for the row being played."""
    letters: tuple[str, ...]
    """Those marked untried, in lower case."""
    can_pass: bool
    wheel: Wheel | None
    players: Tallies
    bonus: int | None
    """What the finder of the solution got on top, once the puzzle is finished."""
    settings: Settings
    mode: Mode
    """The mode in force, whether the settings or the pack chose it."""
    pack: Cover | None
    number: int
    """How many puzzles have been drawn from the pack, this one included."""
    remaining: int
    played: int
    """Puzzles finished or given up in this game, toward `settings.puzzles`."""
    packs: tuple[Cover, ...]
    clocks: bool
    deadline: int | None
    paused: bool
    covered: bool
    """A pause under a clock hides the board, so that it buys no time to think."""
    hint: Hinted | None
    last: tuple[AcluslEvent, ...]
    """The events of the latest action, hints apart."""

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(tally.score(self.settings.scoring) for tally in self.players)


class Revealed(View, frozen=True):
    """Every row is whole, so `unfound` has the letters that each still hid from the players."""

    unfound: tuple[int, ...]

    def unfound_places(self, row: Row) -> set[int]:
        places = places_in("".join(row.cells))
        return {n for letter in places if letter & self.unfound[row.number] for n in places[letter]}


def view_of(setup: Setup, state: State, seat: int | None) -> View:
    board, pack, phase, hint = state.board, state.pack, state.phase, state.hint
    playing = phase in IN_PLAY
    covered = state.paused and state.deadline is not None
    rows, current = HIDDEN_ROWS, None
    right = wrong = barred = 0
    if board and not playing:
        rows = _whole_rows(board)
    elif board and not covered:
        demands = DEMANDS[state.settings.skill]
        current, text, tried = in_hand(state)
        found, veiled = tried & letters_in(text), demands.hides_blanks
        row = part_row(current, text, "current", found, veiled)
        waiting = None if board.solved or current == SOLUTION else board.solution_tried
        before, after = _rows_around(current, board.texts, board.by, board.clue, waiting, veiled)
        rows = (*before, row, *after)
        if not demands.hides_tried:
            right, wrong = found, tried ^ found
        if demands.bars_vowels and has_consonants_left(text, tried):
            barred = VOWEL_BITS & ~(right | wrong)
    marks, untried = alphabet(right, wrong, barred)
    return View(
        seat,
        phase,
        state.turn if playing else None,
        rows,
        current,
        marks,
        untried,
        phase == "solution" and board is not None and board.clue < CLUES,
        state.wheel,
        state.tallies,
        board.bonus if board else None,
        state.settings,
        mode_of(state),
        pack,
        len(state.dealt),
        pack.size - len(state.dealt) if pack else 0,
        state.played,
        with_current(setup.packs if state.packs is None else state.packs, pack),
        setup.clocks,
        state.deadline,
        state.paused,
        covered,
        hint if hint and hint.audience == seat else None,
        () if covered else state.last,
    )


def reveal(setup: Setup, state: State) -> Revealed:
    view, board = view_of(setup, replace(state, paused=False), None), state.board
    view = replace(view, rows=_whole_rows(board) if board else view.rows, paused=state.paused)
    unfound = tuple(unfound_in(board, row.number) if board else 0 for row in view.rows)
    return Revealed(**asdict(view), unfound=unfound)


def unfound_in(board: Board, row: int) -> int:
    """The letters of a row that nobody has found."""
    if board.solved if row == SOLUTION else row < board.clue:
        return 0
    tried = {board.clue: board.clue_tried, SOLUTION: board.solution_tried}.get(row, 0)
    return letters_in(board.texts[row]) & ~tried


def open_row(state: State, number: int, text: str, tried: int, status: Status) -> Row:
    """A row that is not yet whole, as the skill in force shows it."""
    veiled = DEMANDS[state.settings.skill].hides_blanks
    return part_row(number, text, status, tried & letters_in(text), veiled)


def bars_vowels(state: State, text: str, tried: int) -> bool:
    return DEMANDS[state.settings.skill].bars_vowels and has_consonants_left(text, tried)


@lru_cache(_CACHED)
def _rows_around(
    current: int,
    texts: tuple[str, ...],
    by: tuple[int | None, ...],
    clues_done: int,
    solution_tried: int | None,
    veiled: bool,
) -> tuple[tuple[Row, ...], tuple[Row, ...]]:
    """The rows above and below the one in play. `solution_tried` is None unless it is waiting."""
    rows = [_whole_row(number, texts[number], by[number], True) for number in range(clues_done)]
    rows += HIDDEN_ROWS[clues_done:CLUES]
    solution = texts[SOLUTION]
    if solution_tried is not None:
        found = solution_tried & letters_in(solution)
        rows.append(part_row(SOLUTION, solution, "waiting", found, veiled))
    elif current != SOLUTION:
        rows.append(_whole_row(SOLUTION, solution, by[SOLUTION], True))
    return tuple(rows[:current]), tuple(rows[current + 1 :])


def _whole_rows(board: Board) -> tuple[Row, ...]:
    reached = [*(number < board.clue for number in range(CLUES)), board.solved]
    return tuple(map(_whole_row, range(len(reached)), board.texts, board.by, reached))


def _whole_row(number: int, text: str, by: int | None, reached: bool) -> Row:
    return whole_row(number, text, "done" if reached and letters_in(text) else "shown", by)
