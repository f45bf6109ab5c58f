"""Kalendar Kruze as the engine sees it."""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.choices import Choice, Kind
from parlour.engine.commentary import Commentary
from parlour.engine.dice import Dice
from parlour.engine.game import Conditions, Game, Outcome
from parlour.engine.words import counted
from parlour.games.kruze.about import ABOUT, Options
from parlour.games.kruze.bots.players import BOTS, KruzeBot
from parlour.games.kruze.review.summary import YearReview, review
from parlour.games.kruze.rules import moves, saving
from parlour.games.kruze.rules.actions import KINDS, Action, parse
from parlour.games.kruze.rules.choices import choices
from parlour.games.kruze.rules.events import KruzeEvent
from parlour.games.kruze.rules.state import KruzeStep, Setup, State, winners
from parlour.games.kruze.rules.tuning import CONCEDING_PERCENT
from parlour.games.kruze.rules.view import View, view_of
from parlour.games.kruze.text import hints
from parlour.games.kruze.text.narration import narrate

_QUESTIONS: dict[Action, str] = {
    "concede": f"Concede? Your year ends here, and costs {CONCEDING_PERCENT}% of all that you own.",
    "redo": "Go back to the last save? Your rolls stay spent, and the redo shows by your score.",
}
_SAVING = {
    "save": saving.save,
    "leave saved": saving.save,
    "leave unsaved": saving.leave_unsaved,
    "redo": saving.redo,
}


class Kruze(Game[Options, Setup, State, View, Action, KruzeEvent]):
    about = ABOUT
    rules_version = 1
    setup_type = Setup
    state_type = State
    event_type = KruzeEvent

    def start(
        self, options: Options, conditions: Conditions, dice: Dice
    ) -> tuple[Setup, KruzeStep]:
        setup, has_redo = Setup(options.status), options.redo and conditions.seats == 1
        return setup, moves.opening(setup, conditions.seats, has_redo, dice)

    def to_act(self, state: State) -> int | None:
        return state.seat

    def view(self, setup: Setup, state: State, seat: int | None) -> View:
        return view_of(setup, state, seat)

    def reveal(self, setup: Setup, state: State) -> View:
        return replace(view_of(setup, state, None), next_secret=state.secret)

    def choices(self, view: View) -> tuple[Choice, ...]:
        return choices(view)

    def parse(self, text: str) -> Action:
        return parse(text)

    def format(self, action: Action) -> str:
        return action

    def kind(self, action: Action) -> Kind:
        return KINDS[action]

    def apply(
        self, setup: Setup, state: State, seat: int, action: Action, now: int, dice: Dice
    ) -> KruzeStep:
        if action in _SAVING:
            return _SAVING[action](state)
        if action == "hint":
            return hints.take(state, seat)
        return moves.move(setup, state, seat, action, dice)

    def skip(self, setup: Setup, state: State, now: int, dice: Dice) -> KruzeStep:
        return moves.skip(state)

    def is_out(self, state: State, seat: int) -> bool:
        return state.players[seat].phase == "done"

    def confirmation(self, action: Action) -> str | None:
        return _QUESTIONS.get(action)

    def outcome(self, state: State) -> Outcome | None:
        if state.seat is not None:
            return None
        return Outcome(winners(state.players), tuple(each.score or 0 for each in state.players))

    def turns(self, state: State, seat: int) -> int:
        return state.players[seat].rolls

    def remark(self, state: State, seat: int) -> str:
        """The help that a score was made with, such as "2 hints, 1 redo"."""
        player = state.players[seat]
        counts = ((player.hints, "hint"), (player.redos, "redo"))
        return ", ".join(counted(number, noun) for number, noun in counts if number)

    def narrate(self, event: KruzeEvent, names: Sequence[str]) -> str:
        return narrate(event, names)

    def bot(self, strength: int) -> KruzeBot:
        return BOTS[strength]()

    def comment(
        self, setup: Setup, before: State, step: KruzeStep, review: YearReview, names: Sequence[str]
    ) -> Commentary:
        from parlour.games.kruze.review.replay import comment

        return comment(before, step, review, names)

    def review(self, view: View) -> YearReview | None:
        return review(view)

    def for_bots(self, options: Options) -> Options:
        """A random player that could go back to January 1 at every move would never finish."""
        return replace(options, redo=False)


GAME = Kruze()
