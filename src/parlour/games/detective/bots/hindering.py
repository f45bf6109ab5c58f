"""When to spend a claim's character on calling a rival away from the scene.

A rival's claims and answers are public, so anyone can count the solutions that are left to them,
though not name them. That, and the throw that they need, is their chance of winning next turn.
"""

from collections.abc import Sequence
from fractions import Fraction

from parlour.games.detective.rules import ring
from parlour.games.detective.rules.deduction import Inquiry, values_in
from parlour.games.detective.rules.view import View

WORTH_A_TRY = Fraction(1, 6)
"""What it must take off the rivals' chances to be worth leaving a suspect untried."""

OWN_CHANCE = 2
"""A win now counts so many times a rival's win put off, since that may still not leave us first."""


def call_away(
    view: View, everyone: Sequence[Inquiry], place: int, own_chance: Fraction, spare: bool
) -> int | None:
    """The character code to call at `place` to hinder a rival, if one is worth it.

    With `spare`, the claim has nothing to learn from its character.
    """
    assert view.seat is not None
    own = everyone[view.seat]
    setbacks = {
        seat: _threat(rival, view.positions[seat]) - _threat(rival, place)
        for seat, rival in enumerate(everyone)
        if seat != view.seat and view.taken[seat] < view.limit
    }
    gains = {code: setbacks.get(seat, Fraction()) for code, seat in own.fetches.items()}
    guesses = own.uncalled - set(values_in(own.solutions, "character"))
    if guesses:
        hidden = setbacks.keys() - own.fetches.values()
        gain = sum((setbacks[seat] for seat in hidden), Fraction()) / len(own.uncalled)
        gains[min(guesses)] = gain
    price = OWN_CHANCE * own_chance + (0 if spare else WORTH_A_TRY)
    worthwhile = [code for code in sorted(gains) if gains[code] > price]
    return max(worthwhile, key=gains.__getitem__, default=None)


def _threat(rival: Inquiry, place: int) -> Fraction:
    nearest = min(ring.distance(place, scene) for scene in values_in(rival.solutions, "place"))
    good_throws = max(0, ring.DIE + 1 - nearest)
    return Fraction(good_throws, ring.DIE * rival.solutions.bit_count())
