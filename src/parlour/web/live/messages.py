"""What a table's page and the server say to each other. This is internal, and may change."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from parlour.engine.game import Event
from parlour.web.render.changes import Change

RequestId = Annotated[str, Meta(pattern=r"^[\w-]{1,40}\Z")]


class Message(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Play(Message, frozen=True):
    """A line for a seat, chosen when the page showed `move`."""

    id: RequestId
    seat: int
    move: int
    line: str
    confirmed: bool = False


class Arrange(Message, frozen=True):
    """A change to the table rather than to the game."""

    id: RequestId
    move: int
    command: Literal[
        "start", "add", "skip", "bot", "back", "free", "take", "rematch", "open", "close",
        "add-bot", "remove", "shut", "unshut", "steer", "unsteer", "away", "here",
    ]  # fmt: skip
    seat: int = 0
    strength: int = 2


class Uncover(Message, frozen=True):
    """Show one seat's secrets on a device that holds several, or with None cover them."""

    id: RequestId
    seat: int | None


class Ping(Message, frozen=True):
    id: RequestId


Request = Play | Arrange | Uncover | Ping


class Page(Message, frozen=True):
    """The scene as it stands, with the events since the last page, as words and as data."""

    lines: list[Change]
    said: tuple[str, ...]
    events: tuple[Event, ...]
    now: int
    """Milliseconds of play, which go on rising while `is_running`."""
    is_running: bool
    replies: tuple["Reply", ...] = ()
    """Those that were waiting for this page, which saves them a message of their own."""


class Done(Message, frozen=True):
    """The request is saved, and a page that shows it has been sent."""

    id: str
    go: str | None = None


class Confirm(Message, frozen=True):
    id: str
    question: str


class Refused(Message, frozen=True):
    id: str | None
    code: str
    message: str


Reply = Done | Confirm | Refused
