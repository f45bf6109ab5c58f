"""Digging in the trash, and the bomb that it may turn up."""

from string import digits as keypad

from msgspec.structs import replace

from parlour.engine.choices import Choice, Field
from parlour.engine.errors import IllegalAction
from parlour.games.inspector.rules import tuning
from parlour.games.inspector.rules.actions import Code, Move
from parlour.games.inspector.rules.buttons import form
from parlour.games.inspector.rules.goods import draw_find
from parlour.games.inspector.rules.moment import Moment, tire, wound
from parlour.games.inspector.rules.scenes.alley import pocket
from parlour.games.inspector.rules.state import Bomb, State, Street
from parlour.games.inspector.rules.view import View


def dig(state: State, moment: Moment) -> State:
    """A can never runs out, but the more you have dug, the less there is worth having."""
    dice, scarcity = moment.dice("trash"), tuning.DIG_HALVING + state.digs
    state = tire(replace(state, digs=state.digs + 1), tuning.DIG_EFFORT, moment)
    if not state.strength:
        return state
    luck = dice.below(tuning.DIG_OUT_OF) - tuning.DIG_BOMBS
    if luck < 0:
        code = "".join(dice.pick(keypad) for _ in range(tuning.BOMB_DIGITS))
        deadline = None if state.limit is None else moment.now + tuning.BOMB_FUSE
        moment.notice("bomb")
        return replace(state, scene=Bomb(code, deadline))
    if luck < tuning.DIG_ITEMS and dice.chance(tuning.DIG_HALVING, scarcity):
        return pocket(state, "trash", 0, [draw_find(dice)], moment)
    moment.notice("found-nothing")
    return state


def act(state: State, move: Move, moment: Moment) -> State | None:
    """Several digits are taken in turn, as far as the first wrong one."""
    bomb = state.scene
    assert isinstance(bomb, Bomb)
    if not isinstance(move, Code):
        return None
    if len(move.digits) > len(bomb.code):
        raise IllegalAction(f"The code has only {len(bomb.code)} digits. Type no more at once.")
    for digit in move.digits:
        if digit != bomb.code[bomb.typed]:
            return _slip(state, bomb, digit, moment)
        bomb = replace(bomb, typed=bomb.typed + 1)
        if bomb.typed == len(bomb.code):
            moment.notice("defused")
            return replace(state, scene=Street())
        if bomb.typed > bomb.found:
            bomb = replace(bomb, found=bomb.typed, ruled_out="")
        moment.notice("right-digit", int(digit))
    return replace(state, scene=bomb)


def choices(view: View) -> list[Choice]:
    return [form("code", "Press", Field("digit", tuple(keypad)))]


def _slip(state: State, bomb: Bomb, digit: str, moment: Moment) -> State:
    moment.notice("wrong-digit", int(digit))
    if bomb.deadline is None and bomb.wrong >= tuning.BOMB_WRONG_DIGITS:
        return wound(state, "blast", moment)
    if bomb.typed == bomb.found:
        bomb = replace(bomb, ruled_out="".join(sorted({*bomb.ruled_out, digit})))
    return replace(state, scene=replace(bomb, typed=0, wrong=bomb.wrong + 1))
