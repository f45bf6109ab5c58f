"""Strength 1: keeps what has gone well, tries something else for the rest, and forgets."""

from collections.abc import Sequence

from parlour.engine.dice import Stream
from parlour.engine.game import Bot
from parlour.games.detective.rules.actions import Action, Call, Go
from parlour.games.detective.rules.events import DetectiveEvent
from parlour.games.detective.rules.names import CATEGORIES, NUMBERS
from parlour.games.detective.rules.state import Turn
from parlour.games.detective.rules.view import View

MEMORY = {1: 2, 2: 4}
"""By level, how many of its latest claims it recalls besides its best. Level 1 tells it more."""

HASTE = 40
"""Moves in a hundred on which it forgets that it may stop short, and goes the whole throw."""

TRIES = 16
"""How many claims it thinks of on level 2 before it settles for one."""


class Novice(Bot[View, Action, DetectiveEvent]):
    """It pays no heed to the other players, and never looks beyond this throw."""

    def choose(self, view: View, dice: Stream) -> Action:
        assert view.seat is not None
        assert view.private is not None
        if view.phase == "move" and dice.chance(HASTE):
            return Go(view.reachable[-1])
        own_code = view.private.card.code("character", view.private.character)
        options = [
            view.reachable or (view.positions[view.seat],),
            [code for code in NUMBERS if code != own_code],
            NUMBERS,
            NUMBERS,
        ]
        think = _by_elimination if view.level == 1 else _by_trial
        place, *codes = think(options, _remembered(view), dice)
        return Go(place) if view.phase == "move" else Call(*codes)


def _remembered(view: View) -> list[Turn]:
    claims = [turn for turn in view.turns if turn.seat == view.seat and turn.codes]
    best = sorted(claims, key=lambda turn: turn.answer.count("Y"))[-1:]
    if view.level == 1:
        # It keeps calling what was right, but it has to walk away from the scene.
        best += [turn for turn in claims if turn.answer[0] == "Y"][:1]
    return best + claims[-MEMORY[view.level] :]


def _parts(turn: Turn) -> tuple[int, ...]:
    return turn.place, *(turn.codes or ())


def _by_elimination(
    options: Sequence[Sequence[int]], claims: list[Turn], dice: Stream
) -> list[int]:
    chosen = []
    for part, (category, values) in enumerate(zip(CATEGORIES, options, strict=True)):
        said = {_parts(turn)[part]: turn.answer[part] for turn in claims}
        right = next((value for value, letter in said.items() if letter == "Y"), None)
        if right is None:
            chosen.append(dice.pick([value for value in values if value not in said] or values))
        elif category == "place" and right not in values:
            chosen.append(values[-1])
        else:
            chosen.append(right)
    return chosen


def _by_trial(options: Sequence[Sequence[int]], claims: list[Turn], dice: Stream) -> list[int]:
    """Vary its best claim at random, and take the idea that least contradicts what it recalls."""

    def idea() -> list[int]:
        parts = [dice.pick(values) for values in options]
        if claims:
            best = claims[0]
            for part in dice.shuffled(range(len(parts)))[: best.answer.count("Y")]:
                if _parts(best)[part] in options[part]:
                    parts[part] = _parts(best)[part]
        return parts

    def contradictions(parts: list[int]) -> int:
        return sum(
            abs(sum(map(int.__eq__, parts, _parts(turn))) - turn.answer.count("Y"))
            for turn in claims
        )

    return min((idea() for _ in range(TRIES)), key=contradictions)
