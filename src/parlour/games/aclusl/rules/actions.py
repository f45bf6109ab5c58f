"""What the players can do. Fields that no line spells are filled in by `fetch`."""

from msgspec import Struct

from parlour.engine.effects import Keep, Newcomer
from parlour.engine.protocols import AskHint
from parlour.games.aclusl.rules.pack import Cover, Puzzle
from parlour.games.aclusl.rules.scoring import Tallies

DEFAULT_SLOT = "D"


class Draw(Struct, frozen=True):
    """The next puzzle of a pack, or None if it has run out. `dealt` includes this one."""

    pack: Cover
    dealt: tuple[int, ...]
    puzzle: Puzzle | None
    packs: tuple[Cover, ...] | None = None
    """The packs on offer, if they were looked up on the way."""
    seen: tuple[Keep, ...] = ()


class Guess(Struct, frozen=True):
    """`letter` is a capital or a digit. An i is as it was typed, since languages differ on it."""

    letter: str


class Stop(Struct, frozen=True):
    """`moment` is in milliseconds since the spin began. With None, the wheel stops at random."""

    moment: int | None = None


class Solve(Struct, frozen=True):
    pass


class Pass(Struct, frozen=True):
    pass


class Go(Struct, frozen=True):
    draw: Draw | None = None


class Next(Struct, frozen=True):
    draw: Draw | None = None


class ChoosePack(Struct, frozen=True):
    name: str
    draw: Draw | None = None


class ListPacks(Struct, frozen=True):
    packs: tuple[Cover, ...] = ()


class SetOption(Struct, frozen=True):
    option: str
    value: bool | int | str


class SetPlayers(Struct, frozen=True):
    seats: tuple[Newcomer, ...]


class Save(Struct, frozen=True):
    slot: str = DEFAULT_SLOT


class Restore(Struct, frozen=True):
    """`with_stats` is None when the line did not say, and then the statistics stay as they are."""

    slot: str = DEFAULT_SLOT
    with_stats: bool | None = None
    draw: Draw | None = None
    tallies: Tallies = ()
    is_revised: bool = False
    """The slot was saved in another version of the pack."""


class SetPaused(Struct, frozen=True):
    paused: bool


class End(Struct, frozen=True):
    pass


Move = Guess | Stop | Solve | Pass | Go
HostsMatter = Next | ChoosePack | ListPacks | SetOption | SetPlayers | Restore | End
Matter = HostsMatter | Save | SetPaused
Action = Move | Matter | AskHint
