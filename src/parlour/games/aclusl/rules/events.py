"""What happens in a game, as the log keeps it. No event holds a letter that is still hidden."""

from typing import Literal

from parlour.engine.game import Event
from parlour.games.aclusl.about import Scoring
from parlour.games.aclusl.rules.pack import Cover, Mode
from parlour.games.aclusl.rules.rows import Row
from parlour.games.aclusl.rules.wheel import Wedge

Phase = Literal["choosing", "spinning", "guessing", "spelling", "solution", "between", "over"]
"""`guessing` is at a clue, and `spelling` is the rest of a clue after Solve.

Where clues are shown, the wheel is spun for the solution instead, with these same phases.
"""

Verdict = Literal["right", "wrong", "repeat", "free-repeat"]
"""`wrong` and `repeat` are misses."""


class Listed(Event, frozen=True):
    """The packs on offer. `used_up` is the title of one that has just run out."""

    packs: tuple[Cover, ...]
    used_up: str | None = None


class Chosen(Event, frozen=True):
    pack: Cover
    mode: Mode


class Dealt(Event, frozen=True):
    title: str
    number: int
    remaining: int
    solution: Row


class Opened(Event, frozen=True):
    """Play has moved to this row, or it has to be drawn afresh."""

    row: Row
    vowels_barred: bool


class Shown(Event, frozen=True):
    """The next clue, of a pack whose clues are not spelt."""

    row: Row


class Called(Event, frozen=True):
    """The turn has moved to `seat`, or a new spin has begun."""

    seat: int
    phase: Phase


class Guessed(Event, frozen=True):
    """`row` and `vowels_barred` are as the guess left them. An Expert wizard's has no `letter`."""

    seat: int
    letter: str | None
    verdict: Verdict
    row: Row
    vowels_barred: bool
    turned: tuple[int, ...] = ()
    earned: int = 0
    frees_vowels: bool = False


class Stopped(Event, frozen=True):
    """`place` is the wedge's in the layout, and `lost` is what Bankrupt took."""

    seat: int
    place: int
    wedge: Wedge
    aimed: bool
    lost: int = 0


class Solving(Event, frozen=True):
    seat: int


class Finishing(Event, frozen=True):
    """Solve, where the wheel is spun for the solution."""

    seat: int


class Yielded(Event, frozen=True):
    """A turn has ended with no guess. Only running out of time is a miss."""

    seat: int
    reason: Literal["pass", "time", "away"]


class Completed(Event, frozen=True):
    """A row is whole. `row.by` is None for a clue with no letter, which counts for nobody."""

    row: Row
    scoring: Scoring
    award: int = 0


class Finished(Event, frozen=True):
    """The end of a puzzle. `unplayed` are the clues that it did not need."""

    solver: int | None
    bonus: int
    unplayed: tuple[Row, ...]
    scoring: Scoring
    scores: tuple[int, ...]


class Dropped(Event, frozen=True):
    """The players gave up on a puzzle, and so are told its solution."""

    solution: str


class Changed(Event, frozen=True):
    option: str
    value: bool | int | str


class Reseated(Event, frozen=True):
    """`afresh` is set when the number of players changed, so that the statistics start again."""

    seats: int
    afresh: bool


class Saved(Event, frozen=True):
    title: str
    slot: str


class Restored(Event, frozen=True):
    title: str
    slot: str
    with_stats: bool


class Revised(Event, frozen=True):
    """The slot just restored was saved in another version of the pack."""

    title: str


class Paused(Event, frozen=True):
    paused: bool


class Hinted(Event, frozen=True):
    """The likeliest letters, best first. When `blind`, some may have been tried already."""

    letters: tuple[str, ...]
    blind: bool


class Ended(Event, frozen=True):
    """`solution` is that of a puzzle which was left unsolved."""

    winners: tuple[int, ...]
    scoring: Scoring
    scores: tuple[int, ...]
    solution: str | None = None


AcluslEvent = (
    Listed
    | Chosen
    | Dealt
    | Opened
    | Shown
    | Called
    | Guessed
    | Stopped
    | Solving
    | Finishing
    | Yielded
    | Completed
    | Finished
    | Dropped
    | Changed
    | Reseated
    | Saved
    | Restored
    | Revised
    | Paused
    | Hinted
    | Ended
)
