"""What happens in a case, as the log keeps it."""

from parlour.engine.game import Event
from parlour.games.diamond.rules.answers import Answer
from parlour.games.diamond.rules.state import Accusation, Advice, Hint, Pencil


class Opened(Event, frozen=True):
    diamond_room: int
    innocent_error: int
    thief_error: int


class Answered(Event, frozen=True):
    """`repeat` is set when the question had been asked before, and so cost nothing."""

    answer: Answer
    repeat: bool
    diamond_room: int


class Accused(Event, frozen=True):
    """The verdict. `thieves` and `hour` are the truth."""

    accused: Accusation
    won: bool
    thieves: tuple[str, ...]
    hour: int
    questions: int
    hints: int


class Hinted(Event, frozen=True):
    hint: Hint


class Advised(Event, frozen=True, tag="hinted"):
    """`Hinted` as it is stored."""

    hint: Advice


class Marked(Event, frozen=True):
    suspect: str
    hour: int
    mark: Pencil | None


class Noted(Event, frozen=True):
    suspect: str
    text: str


StoredEvent = Opened | Answered | Accused | Advised | Marked | Noted
DiamondEvent = StoredEvent | Hinted
