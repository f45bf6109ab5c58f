"""A mugger: from an alley, or late in the game from anywhere."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import replace

from parlour.engine.choices import Choice
from parlour.engine.errors import IllegalAction
from parlour.games.inspector.rules import tuning
from parlour.games.inspector.rules.actions import Do, Move
from parlour.games.inspector.rules.buttons import button
from parlour.games.inspector.rules.events import Fought, Found, Robbed
from parlour.games.inspector.rules.goods import Lot, draw_find
from parlour.games.inspector.rules.moment import Moment, wound
from parlour.games.inspector.rules.state import Alley, State, Street
from parlour.games.inspector.rules.view import View


def attack_chance(value: int) -> int:
    """In a hundred, at an alley, for somebody who carries so much in cash and goods."""
    return min(tuning.ATTACK_MOST, tuning.ATTACK_BASE + value // tuning.ATTACK_DOLLARS_PER_POINT)


def lurk(state: State, at_alley: bool, moment: Moment) -> State:
    dice = moment.dice("mugger")
    if at_alley and dice.chance(attack_chance(state.cash + state.inventory.worth)):
        moment.notice("alley-attack")
        return replace(state, scene=Alley(at_alley=True))
    dusk = tuning.LATEST_FROM - tuning.LATE_FROM
    lateness = min(dusk, state.moves - tuning.LATE_FROM)
    if lateness > 0 and dice.chance(tuning.LATE_MUGGING * lateness, 100 * dusk):
        moment.notice("mugger")
        return replace(state, scene=Alley(at_alley=False))
    return state


def act(state: State, move: Move, moment: Moment) -> State | None:
    dice, state = moment.dice("fight"), replace(state, scene=Street())
    match move:
        case Do("surrender"):
            moment.events.append(Fought("surrender", False))
            return _rob(state, moment)
        case Do("run"):
            is_away = dice.chance(state.strength, tuning.RUN_OUT_OF)
            moment.events.append(Fought("run", is_away))
            return state if is_away else _rob(state, moment)
        case Do("karate"):
            won = dice.chance(state.strength, tuning.KARATE_OUT_OF)
            return _settle(state, Fought("karate", won), moment)
        case Do("phaser" | "gun"):
            if not state.inventory.is_armed:
                raise IllegalAction("That takes a phaser and a charge. Run, karate or surrender.")
            state = replace(state, inventory=state.inventory.plus("bullet", -1))
            return _settle(state, Fought("phaser", dice.chance(tuning.PHASER_WINS)), moment)
    return None


def choices(view: View) -> list[Choice]:
    phaser = [button("phaser", "Phaser")] if view.inventory.is_armed else []
    return [
        button("run", "Run"),
        button("karate", "Karate"),
        *phaser,
        button("surrender", "Hand over"),
    ]


def take_loot(state: State, moment: Moment) -> State:
    dice = moment.dice("loot")
    cash = dice.between(1, tuning.LOOT_CASH)
    lots = [draw_find(dice) for _ in range(dice.between(0, tuning.LOOT_ITEMS))]
    return pocket(replace(state, has_won_fight=False), "mugger", cash, lots, moment)


def pocket(
    state: State, source: Literal["trash", "mugger"], cash: int, lots: Iterable[Lot], moment: Moment
) -> State:
    """Take all that there is room for, wanted or not."""
    inventory, taken, left = state.inventory, [], []
    for lot in lots:
        fits = min(lot.count, inventory.room(lot.item))
        inventory = inventory.plus(lot.item, fits)
        if fits:
            taken.append(Lot(lot.item, fits))
        if fits < lot.count:
            left.append(Lot(lot.item, lot.count - fits))
    moment.events.append(Found(source, cash, tuple(taken), tuple(left)))
    return replace(state, cash=state.cash + cash, inventory=inventory)


def _settle(state: State, fight: Fought, moment: Moment) -> State:
    moment.events.append(fight)
    if fight.won:
        return replace(state, has_won_fight=True)
    return wound(_rob(state, moment, card_too=fight.tactic == "phaser"), "fight", moment)


def _rob(state: State, moment: Moment, card_too: bool = False) -> State:
    lots = tuple(lot for lot in state.inventory.lots if lot.item in ("jewel", "drug"))
    moment.events.append(Robbed(state.cash, lots, card_too and state.card is not None))
    return replace(
        state,
        cash=0,
        card=None if card_too else state.card,
        inventory=replace(state.inventory, jewel=0, drug=0),
        takings=replace(state.takings, stolen=state.takings.stolen + state.cash),
    )
