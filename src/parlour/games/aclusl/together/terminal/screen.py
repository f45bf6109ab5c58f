"""The terminal's screen: the open clues, and one line to answer on."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from parlour.games.aclusl.together.rules.events import Opened, TogetherEvent
from parlour.games.aclusl.together.rules.view import View
from parlour.games.aclusl.together.text import board
from parlour.terminal.screen import Animated, Draft, OwnHelp, Screen, Word, seconds_until

if TYPE_CHECKING:
    from rich.console import RenderableType


class TogetherScreen(Screen, Animated, OwnHelp):
    more_help = (
        "a is short for answer, and p for pass.",
        "next: Close this clue without waiting for the others.",
        "At the reveal, accept and a wrong answer allows it, and reject takes that back.",
        "In a game with teams, team 3 red moves the third player to the Red team.",
    )

    def draw(self, view: View, names: Sequence[str], width: int) -> "RenderableType":
        from parlour.games.aclusl.together.terminal.board import draw

        return draw(view, names, self.frame(view))

    def frame(self, view: View) -> int | None:
        return None if view.deadline is None else seconds_until(view.deadline, self.now())

    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        return board.describe(view, names)

    def cue(self, view: View, names: Sequence[str]) -> str:
        if view.phase == "reveal":
            is_last = view.puzzle == view.puzzles
            return f"Type go for the {'result' if is_last else 'next puzzle'}."
        if (view.puzzle, len(view.clues), view.answered) != (1, 1, 0) and view.seat is not None:
            return ""
        return (
            "Type pick and a letter, or pass."
            if view.choices
            else "Type answer and your guess, or pass."
        )

    def key_help(self, view: View) -> str:
        if view.phase != "guessing":
            return "Enter goes on · F1 help · F2 rules"
        return f"Enter begins {'a pick' if view.choices else 'an answer'} · p passes · F1 help"

    def words(self) -> Mapping[str, Word]:
        return {
            "scores": Word(
                "scores",
                "Hear the leaders",
                lambda v, n, _: board.standings(v, n) or ["Nobody has scored yet."],
            )
        }

    def caption(self, event: TogetherEvent, names: Sequence[str]) -> str | None:
        return f"Puzzle {event.puzzle}, clue {event.clue}." if isinstance(event, Opened) else None

    def scene(self, view: View) -> object:
        return view.phase, view.puzzle, len(view.clues)

    def press(self, key: str, view: View, names: Sequence[str]) -> str | Draft | None:
        if key.isdecimal():
            return f"pick {key}"
        if key != "enter" or view.phase == "over":
            return None
        if view.paused or view.phase == "reveal":
            return "resume" if view.paused else "go"
        return Draft("pick " if view.choices else "answer ")


SCREEN = TogetherScreen
