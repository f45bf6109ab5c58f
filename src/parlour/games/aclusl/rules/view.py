"""All that the table may know. Every seat sees the same, but for its own hint."""

from functools import lru_cache

from msgspec.structs import asdict, replace

from parlour.engine.game import BaseView
from parlour.games.aclusl.rules.events import AcluslEvent, Hinted, Phase
from parlour.games.aclusl.rules.letters import ALPHABET, LATIN, Alphabet, alphabet_of
from parlour.games.aclusl.rules.library import with_current
from parlour.games.aclusl.rules.pack import Cover, Mode
from parlour.games.aclusl.rules.rows import (
    CLUES,
    Mark,
    Row,
    Status,
    hidden_rows,
    marked,
    part_row,
    whole_row,
)
from parlour.games.aclusl.rules.scoring import Tallies
from parlour.games.aclusl.rules.settings import DEMANDS, Settings
from parlour.games.aclusl.rules.spelling import spelling_of
from parlour.games.aclusl.rules.state import (
    IN_PLAY,
    Board,
    Setup,
    State,
    board_of,
    can_pass,
    in_hand,
    mode_of,
    shows_clues,
    spelling_in,
)
from parlour.games.aclusl.rules.wheel import Wheel

_CACHED = 64


class View(BaseView, frozen=True, omit_defaults=True):
    seat: int | None
    phase: Phase
    turn: int | None
    """None unless a puzzle is being played."""
    rows: tuple[Row, ...]
    """The clues, and last the solution. With no puzzle, or while `covered`, all are hidden."""
    current: int | None
    """The row being played."""
    alphabet: tuple[Mark, ...]
    """A mark for each of `keys`, for the row being played."""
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
    keys: str = ALPHABET
    """The letters of the row being played, or the digits. JSON leaves out A to Z."""

    @property
    def lettering(self) -> Alphabet:
        return alphabet_of(self.keys, self.pack.language if self.pack else "")

    @property
    def shows_clues(self) -> bool:
        return self.pack is not None and self.pack.shows_clues

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(tally.score(self.settings.scoring) for tally in self.players)


class Revealed(View, frozen=True, kw_only=True):
    """Every row is whole, so `unfound` has the letters that each still hid from the players."""

    unfound: tuple[int, ...]

    def unfound_places(self, row: Row) -> set[int]:
        if not (self.pack and row.cells):
            return set()
        text, pack = "".join(row.cells), self.pack
        places = spelling_of(text, row.is_solution, pack.alphabets, pack.language).places
        return {n for letter in places if letter & self.unfound[row.number] for n in places[letter]}


def view_of(setup: Setup, state: State, seat: int | None) -> View:
    board, pack, phase, hint = state.board, state.pack, state.phase, state.hint
    playing = phase in IN_PLAY
    covered = state.paused and state.deadline is not None
    clues = len(board.ranks) if board else CLUES
    rows, current, alphabet = hidden_rows(clues), None, LATIN
    right = wrong = barred = 0
    if board and not playing:
        rows = _whole_rows(state)
    elif board and pack and not covered:
        demands = DEMANDS[state.settings.skill]
        current, spelling, tried = in_hand(state)
        found, veiled, alphabet = tried & spelling.letters, demands.hides_blanks, spelling.alphabet
        row = part_row(current, clues, spelling, "current", found, veiled)
        waiting = None if board.solved or current == clues else board.solution_tried
        before, after = _rows_around(
            current, pack, board.texts, board.by, board.clue, waiting, veiled
        )
        rows = (*before, row, *after)
        if not demands.hides_tried:
            right, wrong = found, tried ^ found
        if demands.bars_vowels and spelling.hides_consonants(tried):
            barred = alphabet.vowels & ~(right | wrong)
    marks, untried = marked(alphabet, right, wrong, barred)
    return View(
        seat,
        phase,
        state.turn if playing else None,
        rows,
        current,
        marks,
        untried,
        can_pass(state),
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
        ALPHABET if alphabet.keys == ALPHABET else alphabet.keys,
    )


def reveal(setup: Setup, state: State) -> Revealed:
    view, board = view_of(setup, replace(state, paused=False), None), state.board
    view = replace(view, rows=_whole_rows(state) if board else view.rows, paused=state.paused)
    unfound = tuple(unfound_in(state, row.number) if board else 0 for row in view.rows)
    return Revealed(**asdict(view), unfound=unfound)


def unfound_in(state: State, row: int) -> int:
    """The letters of a row that nobody has found."""
    board = board_of(state)
    if row == board.clues:
        return 0 if board.solved else spelling_in(state, row).letters & ~board.solution_tried
    if row < board.clue or shows_clues(state):
        return 0
    return spelling_in(state, row).letters & ~(board.clue_tried if row == board.clue else 0)


def open_row(state: State, number: int, tried: int, status: Status) -> Row:
    """A row that is not yet whole, as the skill in force shows it."""
    spelling, veiled = spelling_in(state, number), DEMANDS[state.settings.skill].hides_blanks
    clues = board_of(state).clues
    return part_row(number, clues, spelling, status, tried & spelling.letters, veiled)


def closed_row(board: Board, number: int, status: Status, by: int | None = None) -> Row:
    return whole_row(number, board.clues, board.texts[number], status, by)


def _whole_rows(state: State) -> tuple[Row, ...]:
    board = board_of(state)
    assert state.pack is not None
    reached = (*range(board.clue), *([board.clues] if board.solved else []))
    return tuple(
        _whole_row(state.pack, board.texts, board.by, number, number in reached)
        for number in range(len(board.texts))
    )


@lru_cache(_CACHED)
def _rows_around(
    current: int,
    pack: Cover,
    texts: tuple[str, ...],
    by: tuple[int | None, ...],
    clues_done: int,
    solution_tried: int | None,
    veiled: bool,
) -> tuple[tuple[Row, ...], tuple[Row, ...]]:
    """The rows above and below the one in play. `solution_tried` is None unless it is waiting."""
    clues = len(texts) - 1
    rows = [_whole_row(pack, texts, by, number, True) for number in range(clues_done)]
    rows += hidden_rows(clues)[clues_done:clues]
    if solution_tried is not None:
        solution = spelling_of(texts[clues], True, pack.alphabets, pack.language)
        found = solution_tried & solution.letters
        rows.append(part_row(clues, clues, solution, "waiting", found, veiled))
    elif current != clues:
        rows.append(_whole_row(pack, texts, by, clues, True))
    return tuple(rows[:current]), tuple(rows[current + 1 :])


def _whole_row(
    pack: Cover, texts: tuple[str, ...], by: tuple[int | None, ...], number: int, reached: bool
) -> Row:
    text, clues = texts[number], len(texts) - 1
    is_spelt = number == clues or (
        not pack.shows_clues and spelling_of(text, False, pack.alphabets, pack.language).letters
    )
    return whole_row(number, clues, text, "done" if reached and is_spelt else "shown", by[number])
