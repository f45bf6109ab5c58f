"""The screen of a game that has none of its own: its view as facts, and its choices to pick."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from parlour.engine.choices import Choice, spelt_out
from parlour.engine.game import AnyGame
from parlour.engine.protocols import describe
from parlour.terminal.screen import Draft, Screen, Word

if TYPE_CHECKING:
    from rich.console import RenderableType

_STEPS = {"up": -1, "left": -1, "down": 1, "right": 1}


class DefaultScreen(Screen):
    keys = "Arrows choose · Enter plays · Tab completes · F1 help · F2 rules"

    def __init__(
        self, now: Callable[[], int], game: AnyGame, choices: Callable[[Any], Sequence[Choice]]
    ) -> None:
        """`choices` gives those of a view: none, if it is the onlooker's."""
        super().__init__(now)
        self._game = game
        self._choices = choices
        self._picked = 0
        self._told: list[str] = []

    def draw(self, view: Any, names: Sequence[str], width: int) -> "RenderableType":
        from parlour.terminal.drawing.default_board import board

        choices = self._choices(view)
        return board(describe(self._game, view, names), choices, self._picked % (len(choices) or 1))

    def describe(self, view: Any, names: Sequence[str]) -> list[str]:
        self._told = [str(fact) for fact in describe(self._game, view, names)]
        return self._told

    def cue(self, view: Any, names: Sequence[str]) -> str:
        """The facts that have changed since they were last told, and the moves."""
        known = self._told
        news = [fact for fact in self.describe(view, names) if fact not in known]
        return " ".join([*news, self._moves(view)])

    def key_help(self, view: Any) -> str:
        is_covered = self._game.about.has_hands and not self._choices(view)
        return "Type hand to see your own in private · F1 help" if is_covered else self.keys

    def words(self) -> Mapping[str, Word]:
        hand = Word("hand", "See what only you may know", self._hand, is_secret=True)
        return {"hand": hand} if self._game.about.has_hands else {}

    def scene(self, view: Any) -> object:
        return [choice.verb for choice in self._choices(view)]

    def follow(self, event: Any) -> None:
        self._picked = 0

    def press(self, key: str, view: Any, names: Sequence[str]) -> str | Draft | None:
        if not (choices := self._choices(view)):
            return None
        self._picked = int(key) if key.isdecimal() else self._picked + _STEPS.get(key, 0)
        if key in _STEPS:
            return None
        choice = choices[self._picked % len(choices)]
        words = [choice.verb]
        for field in choice.fields:
            if not field.is_settled:
                return Draft(f"{' '.join(words)} ")
            words += field.values
        return " ".join(words)

    def _hand(self, view: Any, names: Sequence[str], _rest: str) -> list[str]:
        return ["This is for you alone.", *self.describe(view, names), self._moves(view)]

    def _moves(self, view: Any) -> str:
        moves = [spelt_out(choice) for choice in self._choices(view) if choice.kind == "move"]
        return f"Type {'; or '.join(moves)}." if moves else "Type hand to see your own in private."
