"""Strength 2: forgets none of its own claims, and always tries something that could be true."""

from msgspec.structs import replace

from parlour.engine.dice import Stream
from parlour.engine.game import Bot
from parlour.games.detective.rules.actions import Action, Call, Go
from parlour.games.detective.rules.deduction import HAVING, having_any, inquiries, values_in
from parlour.games.detective.rules.events import DetectiveEvent
from parlour.games.detective.rules.names import CODED, Category
from parlour.games.detective.rules.view import View


class Steady(Bot[View, Action, DetectiveEvent]):
    """It pays no heed to the other players, and never looks beyond this throw."""

    def choose(self, view: View, dice: Stream) -> Action:
        assert view.seat is not None
        own_turns = tuple(turn for turn in view.turns if turn.seat == view.seat)
        solutions = inquiries(replace(view, turns=own_turns))[view.seat].solutions
        if view.phase == "move":
            return Go(_place(view, solutions, dice))
        solutions = solutions & HAVING["place"][view.positions[view.seat]] or solutions
        codes = []
        for category in CODED:
            codes.append(_draw(solutions, category, dice))
            solutions &= HAVING[category][codes[-1]]
        return Call(*codes)


def _place(view: View, solutions: int, dice: Stream) -> int:
    in_reach = solutions & having_any("place", view.reachable)
    if not in_reach:
        return view.reachable[-1]
    if view.level == 1:
        return min(values_in(in_reach, "place"), key=view.reachable.index)
    return _draw(in_reach, "place", dice)


def _draw(solutions: int, category: Category, dice: Stream) -> int:
    """This part of one of the solutions, taken at random."""
    nth = dice.below(solutions.bit_count())
    for value, those in HAVING[category].items():
        nth -= (solutions & those).bit_count()
        if nth < 0:
            return value
    raise AssertionError("every solution has a value for every part")
