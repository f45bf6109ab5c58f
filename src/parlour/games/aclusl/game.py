"""ACluSl as the engine sees it.

Hints and bots need NumPy and a word list, so they are imported when first used.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from parlour.engine.choices import Choice, Kind
from parlour.engine.commentary import Commentary
from parlour.engine.dice import Dice
from parlour.engine.effects import Library
from parlour.engine.errors import IllegalAction, InvalidAction, InvalidOption
from parlour.engine.game import Bot, Conditions, Game, Outcome, Step
from parlour.engine.seats import with_seat
from parlour.engine.words import counted
from parlour.games.aclusl.about import ABOUT, Options
from parlour.games.aclusl.review.summary import Summary, sum_up
from parlour.games.aclusl.rules import fetching, flow, matters, moves, parsing
from parlour.games.aclusl.rules.actions import (
    Action,
    ChoosePack,
    End,
    HostsMatter,
    Move,
    Restore,
    SetOption,
    SetPlayers,
    TakeHint,
)
from parlour.games.aclusl.rules.choices import choices
from parlour.games.aclusl.rules.events import AcluslEvent, Hinted, Listed
from parlour.games.aclusl.rules.library import packs_on_offer
from parlour.games.aclusl.rules.moment import AcluslStep, Moment
from parlour.games.aclusl.rules.scoring import Tally, leaders
from parlour.games.aclusl.rules.settings import DEMANDS, Settings
from parlour.games.aclusl.rules.state import IN_PLAY, INTERVALS, Setup, State, scores_of
from parlour.games.aclusl.rules.view import View, reveal, view_of
from parlour.games.aclusl.text import narration

BOTS_PACK = "movies"
BOTS_PUZZLES = 5
DAILY_PACKS = ("movies", "potluck", "places", "movies", "quotes", "potluck", "states")
DAILY_PUZZLES = 3


class Aclusl(Game[Options, Setup, State, View, Action, AcluslEvent]):
    about = ABOUT
    rules_version = 1
    setup_type = Setup
    state_type = State
    event_type = AcluslEvent

    def start(
        self, options: Options, conditions: Conditions, dice: Dice
    ) -> tuple[Setup, AcluslStep]:
        setup = Setup(conditions.clocks, packs_on_offer(conditions.library))
        chosen = {name: getattr(options, name) for name in parsing.SETTABLE}
        settings = Settings(**chosen, fresh=not conditions.repeatable)
        state, moment = State(settings, (Tally(),) * conditions.seats), Moment(setup, 0, dice)
        if not options.pack:
            moment.events.append(Listed(setup.packs))
            return setup, moment.step(state)
        try:
            draw = fetching.first_draw(state, options.pack, conditions.library, dice)
        except (InvalidAction, IllegalAction) as error:
            raise InvalidOption(error.message) from None
        return setup, moment.step(flow.open_pack(state, draw, moment))

    def to_act(self, state: State) -> int | None:
        return None if state.phase == "over" else state.turn

    def view(self, setup: Setup, state: State, seat: int | None) -> View:
        return view_of(setup, state, seat)

    def reveal(self, setup: Setup, state: State) -> View:
        return reveal(setup, state)

    def choices(self, view: View) -> tuple[Choice, ...]:
        return choices(view)

    def parse(self, text: str) -> Action:
        return parsing.parse(text)

    def format(self, action: Action) -> str:
        return parsing.format_action(action)

    def kind(self, action: Action) -> Kind:
        if isinstance(action, Move):
            return "move"
        return "aside" if isinstance(action, TakeHint) else "table"

    def look_up(self, state: State, action: Action, library: Library, dice: Dice) -> Action:
        if type(action) not in fetching.NEEDY:
            return action
        return fetching.look_up(state, action, library, dice)

    def prepare(self, action: Action, view: View, library: Library) -> Action:
        if not isinstance(action, TakeHint) or view.current is None:
            return action
        from parlour.games.aclusl.bots.players import hint

        return TakeHint(hint(view))

    def apply(
        self, setup: Setup, state: State, seat: int, action: Action, now: int, dice: Dice
    ) -> AcluslStep:
        moment = Moment(setup, now, dice)
        if isinstance(action, Move):
            return moment.step(moves.apply(state, action, moment))
        if isinstance(action, TakeHint):
            return _give_hint(state, seat, action.letters)
        return moment.step(matters.apply(state, action, moment))

    def is_hosts(self, action: Action) -> bool:
        return isinstance(action, HostsMatter)

    def is_interval(self, state: State) -> bool:
        return state.phase in INTERVALS

    def confirmation(self, action: Action) -> str | None:
        return "End the game now? The highest score wins." if isinstance(action, End) else None

    def deadline(self, state: State) -> int | None:
        return state.deadline

    def expire(self, setup: Setup, state: State, now: int, dice: Dice) -> AcluslStep:
        moment = Moment(setup, now, dice)
        return moment.step(moves.time_out(state, moment))

    def skip(self, setup: Setup, state: State, now: int, dice: Dice) -> AcluslStep:
        moment = Moment(setup, now, dice)
        return moment.step(moves.skip(state, moment))

    def outcome(self, state: State) -> Outcome | None:
        if state.phase != "over":
            return None
        return Outcome(leaders(scores_of(state)), scores_of(state))

    def turns(self, state: State, seat: int) -> int:
        return state.tallies[seat].guesses

    def remark(self, state: State, seat: int) -> str:
        hints = state.tallies[seat].hints
        return counted(hints, "hint") if hints else ""

    def narrate(self, event: AcluslEvent, names: Sequence[str]) -> str:
        return narration.narrate(event, names)

    def bot(self, strength: int) -> Bot[View, Action, AcluslEvent]:
        from parlour.games.aclusl.bots.players import Speller

        return Speller(strength)

    def comment(
        self, setup: Setup, before: State, step: AcluslStep, review: Summary, names: Sequence[str]
    ) -> Commentary:
        from parlour.games.aclusl.review.replay import comment

        return comment(step, names)

    def review(self, view: View) -> Summary | None:
        return sum_up(view) if view.phase == "over" else None

    def daily_options(self, number: int) -> Options:
        return Options(pack=DAILY_PACKS[number % len(DAILY_PACKS)], puzzles=DAILY_PUZZLES)

    def changes_deal(self, action: Action) -> bool:
        if isinstance(action, SetOption):
            return action.option not in ("noise", "mouse")
        return isinstance(action, ChoosePack | SetPlayers | Restore)

    def redeal(self, options: Options, state: State) -> tuple[Options, str]:
        """The pack and the settings may have been chosen at the table."""
        chosen = {name: getattr(state.settings, name) for name in parsing.SETTABLE}
        caveat = "If you had met one of its puzzles before, you were dealt another in its place."
        pack = state.pack.name if state.pack else ""
        return Options(pack=pack, **chosen), caveat if state.settings.fresh else ""

    def for_bots(self, options: Options) -> Options:
        return replace(
            options, pack=options.pack or BOTS_PACK, puzzles=options.puzzles or BOTS_PUZZLES
        )


def _give_hint(state: State, seat: int, letters: tuple[str, ...]) -> AcluslStep:
    if state.paused:
        raise IllegalAction(moves.PAUSED)
    if state.phase not in IN_PLAY:
        raise moves.refusal(state, "There is no row to give a hint for.")
    hinted = Hinted(letters, DEMANDS[state.settings.skill].hides_tried, audience=seat)
    tally = state.tallies[seat]
    tallies = with_seat(state.tallies, seat, replace(tally, hints=tally.hints + 1))
    return Step(replace(state, tallies=tallies, hint=hinted), (hinted,))


GAME = Aclusl()
