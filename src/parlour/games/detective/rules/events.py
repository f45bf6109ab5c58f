"""What happens. The public events tell the whole public story, and until the end name no code."""

from parlour.engine.game import Event
from parlour.games.detective.rules.state import Advice, Codes, Hint, Opinion, Solution


class Began(Event, frozen=True):
    level: int
    limit: int
    first: int


class Dealt(Event, frozen=True):
    """Private: the character that this seat plays."""

    character: int


class Threw(Event, frozen=True):
    """`seat` begins turn `number` of `limit`, standing at `place`."""

    seat: int
    number: int
    limit: int
    place: int
    throw: int


class Moved(Event, frozen=True):
    seat: int
    origin: int
    place: int
    squares: int


class Called(Event, frozen=True):
    seat: int
    place: int
    codes: Codes
    answer: str


class Summoned(Event, frozen=True):
    """`caller`'s character `code` brought `seat` to `place`, which may be its `origin` too."""

    seat: int
    origin: int
    place: int
    caller: int
    code: int


class Decoded(Event, frozen=True):
    """Private: the names behind the caller's codes, and the seat that plays that character."""

    claim: Solution
    unmasked: int | None


class Passed(Event, frozen=True):
    seat: int
    place: int


class Skipped(Event, frozen=True):
    seat: int


class Ended(Event, frozen=True):
    """`characters` is by seat. With no `winner`, the turns ran out."""

    winner: int | None
    solution: Solution
    characters: tuple[int, ...]


class Hinted(Event, frozen=True):
    """Private."""

    hint: Hint


class Advised(Event, frozen=True, tag="hinted"):
    """`Hinted` as it is stored."""

    hint: Advice


class Marked(Event, frozen=True):
    """Private. With no `opinion`, the mark was rubbed out."""

    slug: str
    opinion: Opinion | None


StoredEvent = (
    Began
    | Dealt
    | Threw
    | Moved
    | Called
    | Summoned
    | Decoded
    | Passed
    | Skipped
    | Ended
    | Advised
    | Marked
)
DetectiveEvent = StoredEvent | Hinted
