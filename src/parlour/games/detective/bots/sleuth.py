"""Strength 3, and the hint: plans its way round the ring, reads every answer, and hinders."""

from collections.abc import Sequence
from fractions import Fraction

from msgspec import Struct

from parlour.engine.dice import Stream
from parlour.engine.game import Bot
from parlour.games.detective.bots import route
from parlour.games.detective.bots.hindering import call_away
from parlour.games.detective.bots.search import best_claim
from parlour.games.detective.bots.weighing import weights
from parlour.games.detective.rules.actions import Action, Call, Go, Pass
from parlour.games.detective.rules.deduction import HAVING, Inquiry, answering, inquiries, values_in
from parlour.games.detective.rules.events import DetectiveEvent
from parlour.games.detective.rules.names import CODED
from parlour.games.detective.rules.state import Codes
from parlour.games.detective.rules.view import View

PATIENCE_ALONE = 999
"""Alone, only the turn limit presses, but of two safe routes the quicker is the better."""

PATIENCE_IN_A_RACE = 800


class Plan(Struct, frozen=True):
    """Where to stand and what to call there; with no `codes`, pass."""

    place: int
    codes: Codes | None
    could_win: bool = False
    hindering: bool = False


class Sleuth(Bot[View, Action, DetectiveEvent]):
    """It uses no dice, so a hint can say exactly what it would do."""

    def choose(self, view: View, dice: Stream) -> Action:
        return next_action(view, plan(view))


def next_action(view: View, chosen: Plan) -> Action:
    if view.phase == "move":
        return Go(chosen.place)
    return Pass() if chosen.codes is None else Call(*chosen.codes)


def plan(view: View, places: Sequence[int] = ()) -> Plan:
    """The best claim at one of `places`: by default, wherever this turn still allows."""
    assert view.seat is not None
    everyone = inquiries(view)
    places = places or view.reachable or (view.positions[view.seat],)
    turns = view.limit - view.taken[view.seat]
    if view.level == 1:
        patience = PATIENCE_ALONE if view.seats == 1 else PATIENCE_IN_A_RACE
        place, codes = _by_route(everyone[view.seat].solutions, places, turns, patience)
    else:
        place, codes = best_claim(weights(everyone, view.seat), places, last_turn=turns == 1)
    return _with_rivals_in_mind(view, everyone, place, codes)


def _by_route(
    solutions: int, places: Sequence[int], turns: int, patience: int
) -> tuple[int, Codes]:
    scenes = values_in(solutions, "place")
    characters, weapons, motives = (values_in(solutions, category) for category in CODED)
    left = len(characters), len(weapons), len(motives)
    place = max(places, key=lambda to: route.claim_worth(to, scenes, left, turns, patience))
    return place, (characters[0], weapons[0], motives[0])


def _with_rivals_in_mind(view: View, everyone: Sequence[Inquiry], place: int, codes: Codes) -> Plan:
    """Call a rival away if that pays, fetch none by accident, and tell them nothing for nothing."""
    assert view.seat is not None
    assert view.private is not None
    solutions = everyone[view.seat].solutions
    right = [solutions & HAVING[part][code] for part, code in zip(CODED, codes, strict=True)]
    right.append(solutions & HAVING["place"][place])
    could_win = bool(solutions & answering(1, place, codes, "YYYY"))
    foregone = [those in (0, solutions) for those in right]

    own_chance = Fraction(could_win, solutions.bit_count())
    rival = call_away(view, everyone, place, own_chance, spare=foregone[0])
    if rival is not None:
        return Plan(place, (rival, *codes[1:]), hindering=True)
    if all(foregone) and not could_win:
        return Plan(place, None)
    if not right[0]:
        codes = (view.private.card.code("character", view.private.character), *codes[1:])
    return Plan(place, codes, could_win)
