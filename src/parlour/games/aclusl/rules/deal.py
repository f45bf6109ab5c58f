"""The start of a game: the list of packs, or the first puzzle of the one chosen."""

from parlour.engine.dice import Dice
from parlour.engine.errors import IllegalAction, InvalidAction, InvalidOption
from parlour.engine.game import Conditions
from parlour.games.aclusl.about import Options
from parlour.games.aclusl.rules import fetching, flow, parsing
from parlour.games.aclusl.rules.events import Listed
from parlour.games.aclusl.rules.library import packs_on_offer
from parlour.games.aclusl.rules.moment import AcluslStep, Moment
from parlour.games.aclusl.rules.scoring import Tally
from parlour.games.aclusl.rules.settings import Settings
from parlour.games.aclusl.rules.state import Setup, State


def deal(options: Options, conditions: Conditions, dice: Dice) -> tuple[Setup, AcluslStep]:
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
