"""What a game gives the terminal: a board to draw, and the same board in words.

Plain mode should not wait for Rich, so a screen imports it only inside `draw` and `chart`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from math import ceil
from typing import TYPE_CHECKING, Any, ClassVar

from msgspec import Struct

from parlour.engine.about import Section
from parlour.engine.choices import Question
from parlour.engine.game import Review
from parlour.engine.optional import OptionalPart

if TYPE_CHECKING:
    from rich.console import RenderableType

    from parlour.terminal.client import Client, Mode


class Word(Struct, frozen=True):
    """A word that looks at the game without changing it. It is given the rest of its line."""

    example: str
    label: str
    say: Callable[[Any, Sequence[str], str], list[str]]
    is_secret: bool = False
    is_page: bool = False
    """On the full screen it covers the board until a key is pressed, however short it is."""


class Draft(Struct, frozen=True):
    """The start of a line, for the player to finish."""

    text: str


class Screen(ABC):
    """One game's screen. It is given views only, and keeps nothing but its cursor and menus."""

    keys: ClassVar[str] = "Arrows move · Enter plays · Tab completes · F1 help · F2 rules"

    def __init__(self, now: Callable[[], int]) -> None:
        self.now = now
        """Milliseconds of play."""
        self.height = 16
        """The lines that the board may take without scrolling."""
        self.hall: Sequence[str] = ()
        """The hall of fame in words, once a game that has one has ended."""
        self.asking: Question | None = None
        """The question that is open while the board is drawn."""

    @abstractmethod
    def draw(self, view: Any, names: Sequence[str], width: int) -> "RenderableType":
        """The board. It should fit 80 columns by 16 lines, and use more if there is more."""

    @abstractmethod
    def describe(self, view: Any, names: Sequence[str]) -> list[str]:
        """All that the board shows, in sentences."""

    def cue(self, view: Any, names: Sequence[str]) -> str:
        """What the seat to act is to do, if the last event has not made it plain. No secrets."""
        return ""

    def key_help(self, view: Any) -> str:
        """The full screen's last line."""
        return self.keys

    def words(self) -> Mapping[str, Word]:
        return {}

    def caption(self, event: Any, names: Sequence[str]) -> str | None:
        """An event in fewer words, for someone who can see the board; empty to say nothing."""
        return None

    def tell(
        self, news: Sequence[Any], view: Any, names: Sequence[str], ours: Container[int]
    ) -> Iterable[str] | None:
        """Plain mode's words for the latest events, if fewer will do than `narrate` has.

        `ours` are the seats at this keyboard. Say what changed, and leave the rest to `look`.
        """
        return None

    def spell_out(self, line: str, look: Callable[[], Any]) -> Iterator[str]:
        """The moves that a typed line is short for, if any. `look` gives the view after each."""
        return iter(())

    def scene(self, view: Any) -> object:
        """What differs whenever the keys come to mean something else.

        A key that was meant for one scene is not played in the next.
        """
        return None

    def repeats(self, line: str) -> bool:
        """Whether people play this line by tapping a key. If not, a doubled key plays it once."""
        return False

    def follow(self, event: Any) -> None:  # noqa: B027
        """Move the cursor after an event."""

    def press(self, key: str, view: Any, names: Sequence[str]) -> str | Draft | None:
        """An arrow, "enter", or a key from `painting.clickable`. Returns a line to play, if any."""
        return None


class OwnHelp(OptionalPart):
    more_help: ClassVar[tuple[str, ...]] = ()
    """Lines for `help` about what is not among the choices just now."""

    def rules(self, view: Any) -> Sequence[Section] | None:
        """How to play, if that depends on the settings in force."""
        return None

    def explain(self, view: Any) -> list[str]:
        """What `help` says about the present moment, ahead of its list of words."""
        return []


class Endings(OptionalPart):
    def ending(self, view: Any, names: Sequence[str]) -> list[str]:
        """What is said when the game ends, beyond its last event."""
        return []

    def review_lines(self, review: Review, view: Any, names: Sequence[str]) -> list[str]:
        """The review in words. The first line is its headline."""
        return list(review.sentences)

    def chart(self, review: Review, view: Any, names: Sequence[str]) -> "RenderableType | None":
        return None


class SingleKeys(OptionalPart):
    """Characters, function keys, "alt+x" and "ctrl+s" go to `press` too; / begins a line."""

    aliases: ClassVar[Mapping[str, str]] = {}
    """Signs that may be typed in place of a word."""

    def begins_word(self, character: str) -> bool:
        """Whether a character starts a typed line all the same."""
        return False

    def is_ambiguous(self, view: Any) -> bool:
        """Whether a letter may be a key or the start of a word. It then waits for a second."""
        return False

    def takes_text(self, view: Any) -> bool:
        """Whether a character stands for itself just now, and not for its key."""
        return False

    def keeps_history(self, view: Any) -> bool:
        """Whether a line typed now may be called back with the arrows."""
        return True


class Animated(OptionalPart):
    def frame(self, view: Any) -> object:
        """What changes on the board by itself. The board is drawn again whenever this does."""
        return None

    def is_moving(self) -> bool:
        """The board is acting out the latest events, so their words would give the end away."""
        return False


class BellAndMouse(OptionalPart):
    def bells(self, event: Any, view: Any) -> int:
        """How many times the terminal's bell rings for an event; None is a refusal."""
        return int(event is None)

    def wants_mouse(self, view: Any) -> bool:
        return True


class Asking(OptionalPart):
    def question(self, action: Any) -> Question | None:
        """What to ask of a person whose line left something open."""
        return None


class Exits(OptionalPart):
    """Ways of leaving a table, and of coming back to it."""

    exits: ClassVar[Mapping[str, str]] = {}
    """Words that leave the table, with their labels. All but `quit` lead to `go_to`."""

    def before_leaving(self, word: str, view: Any) -> Question | None:
        """What to ask of a person who types `quit`, or one of the `exits`. It may refuse."""
        return None

    def go_to(self, word: str, client: "Client", mode: "Mode") -> None:
        """Take over the terminal, once the table has been left by one of the `exits`."""

    def leaves(self, action: Any) -> bool:
        """Whether the program leaves once this action has been played."""
        return False

    def on_return(self, view: Any) -> str | None:
        """A line to play for someone who resumes or loads this game."""
        return None


def seconds_until(deadline: int, now: int) -> int:
    return max(0, ceil((deadline - now) / 1000))
