"""ACluSl in the terminal: single keys, the menus, and the board in words."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

from parlour.engine.about import Section
from parlour.engine.choices import Question
from parlour.engine.words import counted, dollars, listed
from parlour.games.aclusl.rules import actions, events
from parlour.games.aclusl.rules.parsing import VERBS
from parlour.games.aclusl.rules.view import View
from parlour.games.aclusl.rules.wheel import wedge_at
from parlour.games.aclusl.terminal import spelling, spoken
from parlour.games.aclusl.text import menus
from parlour.games.aclusl.text.manual import help_for
from parlour.games.aclusl.text.narration import say_row
from parlour.terminal.play.shell_words import SHELL_WORDS
from parlour.terminal.screen import (
    Animated,
    Asking,
    BellAndMouse,
    Draft,
    OwnHelp,
    Screen,
    SingleKeys,
    Word,
)

if TYPE_CHECKING:
    from rich.console import RenderableType

_ITEMS = {f"f{n}": item for n, item in enumerate(menus.MENU, 1)} | {
    f"alt+{item[0].lower()}": item for item in menus.MENU
}
_ITEM_LINES = {"Help": "rules", "Quit": "quit", "Next": "next", "Describe": "describe"}


class AcluslScreen(Screen, OwnHelp, SingleKeys, Animated, BellAndMouse, Asking):
    keys = "Keys act at once · ? hint · / types a line (/help, /end)"
    more_help = (
        "guess end: Try a word's letters, as far as a miss. Only a command needs guess before it.",
        "restore D: Go back to a place that you saved.",
    )

    _menu = ""
    """The menu that is open: Options, Puzzles, Save or Restore."""
    _pack = 0
    _moment = 0
    """How far into its spin the wheel was when it was last drawn."""

    def draw(self, view: View, names: Sequence[str], width: int) -> "RenderableType":
        from parlour.games.aclusl.terminal import board

        if self._menu == "Options":
            return board.options(view, names)
        if self._is_listing(view):
            return board.packs(view, self._pack % len(view.packs))
        now = self.now()
        self._moment = max(0, now - view.wheel.began) if view.wheel else 0
        asking = f"{self._menu} your place in the pack: a key names the slot, Enter is D."
        return board.board(view, names, width, now, asking if self._menu else "")

    def describe(self, view: View, names: Sequence[str]) -> list[str]:
        if view.phase == "choosing" or view.pack is None:
            return _packs(view, names, "")
        lines = [f"{view.pack.title}, puzzle {menus.progress(view).replace(', ', ', with ')}."]
        lines += map(say_row, view.rows)
        for mark in ("right", "wrong"):
            tried = [
                letter for letter, m in zip(view.keys, view.alphabet, strict=True) if m == mark
            ]
            lines += [f"{mark.capitalize()} so far: {listed(tried)}."] if tried else []
        turn = "" if view.turn is None else f"It is {names[view.turn]}'s turn. "
        return [*lines, turn + menus.instruction(view)]

    def cue(self, view: View, names: Sequence[str]) -> str:
        if view.phase == "choosing":
            return "Type pack and a name, such as: pack movies. Type shelf to hear more of each."
        if view.phase == "between":
            return "Type go for the next puzzle, or end."
        first = (
            view.phase == ("solution" if view.shows_clues else "guessing")
            and view.played == 0
            and not any(tally.guesses for tally in view.players)
        )
        left = 0 if view.deadline is None else round((view.deadline - self.now()) / 1000)
        return " ".join(
            [
                *([f"You have {counted(left, 'second')}."] if left > 0 else []),
                *(
                    ["Type a letter or a word. Look reads the rows, and menu has more."]
                    if first
                    else []
                ),
            ]
        )

    def words(self) -> Mapping[str, Word]:
        return {
            "menu": Word("menu", "List the menu", _menu),
            "options": Word("options", "List the options in force", _options),
            "shelf": Word("shelf", "Describe every pack", _packs),
            "describe": Word("describe", "Describe this pack", _describe, is_page=True),
            "scores": Word("scores", "Give everybody's statistics", _scores),
        }

    def rules(self, view: View) -> Sequence[Section]:
        return help_for(view)

    def question(self, action: object) -> Question | None:
        if not isinstance(action, actions.Restore) or action.with_stats is not None:
            return None
        line = f"restore {action.slot}"
        return Question(
            "Restore the statistics too?", f"{line} with-stats", f"{line} without-stats"
        )

    def caption(self, event: events.AcluslEvent, names: Sequence[str]) -> str:
        return menus.caption(event, names)

    def tell(
        self,
        news: Sequence[events.AcluslEvent],
        view: View,
        names: Sequence[str],
        ours: Container[int],
    ) -> Iterator[str]:
        return spoken.tell(news, view, names, ours)

    def spell_out(self, line: str, look: Callable[[], View]) -> Iterator[str]:
        return spelling.guesses(line, look, (*VERBS, *self.words(), *SHELL_WORDS, "exit"))

    def scene(self, view: View) -> object:
        return view.number, view.current, view.phase, view.turn, view.paused

    def repeats(self, line: str) -> bool:
        return line.startswith("set ")

    def takes_text(self, view: View) -> bool:
        """In a pack of another alphabet, a key of that layout is its own letter."""
        is_guessing = view.turn is not None and view.phase != "spinning" and not self._menu
        return self._menu in ("Save", "Restore") or (is_guessing and not view.keys[0].isascii())

    def bells(self, event: events.AcluslEvent | None, view: View) -> int:
        """A terminal has one tone, so a right guess rings once and a wrong one twice."""
        if not view.settings.noise:
            return 0
        if isinstance(event, events.Guessed):
            return {"right": 1, "free-repeat": 0}.get(event.verdict, 2)
        return int(event is None)

    def wants_mouse(self, view: View) -> bool:
        return view.settings.mouse

    def frame(self, view: View) -> object:
        now, wheel = self.now(), view.wheel if view.phase == "spinning" else None
        seconds = view.deadline and (now - view.deadline) // 1000
        return seconds, wheel and wedge_at(wheel, now - wheel.began)

    def press(self, key: str, view: View, names: Sequence[str]) -> str | Draft | None:
        if item := _ITEMS.get(key):
            self._menu = "" if item in _ITEM_LINES else item
            return _ITEM_LINES.get(item, "packs" if item == "Puzzles" else None)
        if self._menu in ("Save", "Restore"):
            verb, self._menu = self._menu.lower(), ""
            slot = actions.DEFAULT_SLOT if key == "enter" else key.strip()
            return f"{verb} {slot}" if len(slot) == 1 else None
        if self._menu == "Options" or self._is_listing(view):
            if key == "escape":
                return "quit"
            return (
                self._in_options(key, view, names)
                if self._menu == "Options"
                else self._in_list(key, view)
            )
        return self._on_board(key, view)

    def _is_listing(self, view: View) -> bool:
        return self._menu == "Puzzles" or view.phase == "choosing"

    def _in_options(self, key: str, view: View, names: Sequence[str]) -> str | Draft | None:
        if key == "enter":
            self._menu = ""
        elif key.lower() == "p":
            return Draft(f"players {', '.join(names)}")
        return next((s.line for s in menus.switches(view.settings) if s.key == key.lower()), None)

    def _in_list(self, key: str, view: View) -> str | None:
        self._pack += {"up": -1, "down": 1}.get(key, 0)
        if key == "left":
            self._menu = ""
        elif key == "enter" or (key.isdecimal() and 1 <= int(key) <= len(view.packs)):
            self._menu, chosen = "", self._pack if key == "enter" else int(key) - 1
            return f"pack {view.packs[chosen % len(view.packs)].name}"
        return None

    def _on_board(self, key: str, view: View) -> str | None:
        is_go = key in ("enter", " ")
        if view.paused or view.phase in ("between", "over"):
            return None if not is_go or view.phase == "over" else "resume" if view.paused else "go"
        if key in ("?", "."):
            return "hint" if key == "?" else "pass"
        if len(key) > 1 and not is_go:
            return None
        if view.phase == "spinning":
            return "solve" if key.lower() == "s" else f"stop {self._moment}"
        return None if is_go else f"guess {key}"


def _menu(view: View, names: Sequence[str], _rest: str) -> list[str]:
    return [
        "rules: Help for the options in force.",
        "next: Give up on this puzzle.",
        "options: The options, and how to change them.",
        "shelf: The packs. Choose one with pack and its name.",
        "describe: This pack.",
        "save D: Keep your place in this pack, in the slot D or any other.",
        "restore D: Go back to it.",
        "quit: Leave. end: Finish the game.",
    ]


def _options(view: View, names: Sequence[str], _rest: str) -> list[str]:
    return [
        f"Players: {listed(names)}. To change: players Tom, Ralph, bot",
        *(f"{s.label}: {s.shown}. To change: {s.line}" for s in menus.switches(view.settings)),
    ]


def _packs(view: View, names: Sequence[str], _rest: str) -> list[str]:
    return [f"{pack.name}: {menus.described(pack)}" for pack in view.packs]


def _describe(view: View, names: Sequence[str], _rest: str) -> list[str]:
    if view.pack is None:
        return ["No pack has been chosen yet."]
    return [f"{view.pack.title}: {menus.described(view.pack)}"]


def _scores(view: View, names: Sequence[str], _rest: str) -> list[str]:
    return [
        f"{name}: "
        + ", ".join(
            f"{label.lower()} {n}".replace(" -", " none yet")
            for label, n in zip(menus.STATISTICS, row, strict=True)
        )
        + (f", and {dollars(tally.at_risk)} at risk." if tally.at_risk else ".")
        for name, row, tally in zip(names, menus.statistics(view), view.players, strict=True)
    ]


SCREEN = AcluslScreen
