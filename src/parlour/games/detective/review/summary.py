"""A finished game, claim by claim: what each left, and whether another would have left less.

A claim is judged on what its seat knew at the time, by the solutions that its answer could be
expected to leave. Every solution counts as equally likely, and a win leaves none. That is fair to
an unlucky claim, but it gives no credit for a good position on the ring or for hindering a rival.
Once the solution is known, position is all that is left, so then the move is judged.
"""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from parlour.engine.game import Review
from parlour.engine.words import counted
from parlour.games.detective.bots import splits
from parlour.games.detective.rules import ring
from parlour.games.detective.rules.answers import SOLVED
from parlour.games.detective.rules.deduction import answering, inquiries, values_in
from parlour.games.detective.rules.names import CODED, SHAPES
from parlour.games.detective.rules.state import Codes, Solution, Turn
from parlour.games.detective.rules.view import Private, View
from parlour.games.detective.text.narration import solved

CLOSE_ENOUGH = 98
"""A claim is as good as any unless another should leave less than this much in a hundred of it."""

_OPEN_ANSWERS = {
    1: ["".join(letters) for letters in product("YN", repeat=4) if "N" in letters],
    2: ["Y" * right for right in range(splits.ANSWERS)],
}


class Better(Struct, frozen=True):
    """A claim within that turn's throw, and the solutions that it should have left."""

    claim: Solution
    expected: float


class Verdict(Struct, frozen=True):
    """A turn that was played. A pass has no `claim`; with no `better`, it was as good as any."""

    turn: Turn
    claim: Solution | None
    before: int
    left: int
    expected: float
    better: Better | None


class DetectiveReview(Review, frozen=True):
    verdicts: tuple[tuple[Verdict, ...], ...]
    """For each seat, its turns in order, less any that were skipped."""


def review(view: View) -> DetectiveReview:
    assert view.ending is not None
    verdicts = tuple(tuple(_verdicts(view, seat)) for seat in range(view.seats))
    if view.seat is None:
        about = [_summary(f"The {SHAPES[seat]}", each) for seat, each in enumerate(verdicts)]
    else:
        about = list(_for_player(verdicts[view.seat], view.ending.hints[view.seat]))
    return DetectiveReview((solved(view.ending.solution), *about), verdicts)


def _verdicts(view: View, seat: int) -> Iterator[Verdict]:
    assert view.ending is not None
    card = view.ending.cards[seat]
    theirs = replace(view, seat=seat, private=Private(view.ending.characters[seat], card))

    def known_after(turns: int) -> int:
        return inquiries(replace(theirs, turns=view.turns[:turns]))[seat].solutions

    for index, turn in enumerate(view.turns):
        if turn.seat != seat or turn.skipped:
            continue
        solutions = known_after(index)
        before = solutions.bit_count()
        played = before**2
        if turn.codes is not None:
            played = _left_in_all(view.level, solutions, turn.place, turn.codes)
        best = _best_claim(view.level, solutions, ring.within(turn.origin, turn.throw))
        least = _left_in_all(view.level, solutions, *best)
        bettered = turn.answer != SOLVED and least * 100 < played * CLOSE_ENOUGH
        if before == 1 and least and turn.number < view.limit:
            # The scene is out of reach, and every square nearer lets one more throw get there.
            nearest = ring.ahead(turn.origin, turn.throw)
            best, bettered = (nearest, best[1]), turn.place != nearest
        yield Verdict(
            turn,
            card.decode(turn.place, turn.codes) if turn.codes else None,
            before,
            known_after(index + 1).bit_count(),
            played / before,
            Better(card.decode(*best), least / before) if bettered else None,
        )


def _left_in_all(level: int, solutions: int, place: int, codes: Codes) -> int:
    """The solutions that a claim would leave, added up over every one that might be true."""
    groups = (solutions & answering(level, place, codes, each) for each in _OPEN_ANSWERS[level])
    return sum(group.bit_count() ** 2 for group in groups)


def _best_claim(level: int, solutions: int, places: Sequence[int]) -> tuple[int, Codes]:
    if level == 1:
        # Each part is answered by itself, so any that is still possible is as good as the next.
        scenes = values_in(solutions, "place")
        character, weapon, motive = (values_in(solutions, category)[0] for category in CODED)
        return next((to for to in places if to in scenes), places[-1]), (character, weapon, motive)
    groups = splits.by_answer(splits.by_other_parts(splits.grid(solutions), 0))
    left = (groups**2).sum(0)[np.array(places) - 1]
    nth, character, weapon, motive = map(int, np.unravel_index(left.argmin(), left.shape))
    return places[nth], (character + 1, weapon + 1, motive + 1)


def _for_player(verdicts: Sequence[Verdict], hints: int) -> Iterator[str]:
    yield _summary("You", verdicts)
    if any(verdict.better for verdict in verdicts):
        yield (
            "A claim is judged only by the solutions that it should leave, on what you knew then. "
            "Waiting for a good throw, or hindering a rival, can be worth more."
        )
    if hints:
        yield f"You had {counted(hints, 'hint')}."


def _summary(who: str, verdicts: Sequence[Verdict]) -> str:
    if not verdicts:
        return f"{who} played no turn."
    last, turns = verdicts[-1], counted(len(verdicts), "turn")
    wasted = sum(verdict.before == 1 and verdict.better is not None for verdict in verdicts)
    if wasted and last.turn.answer != SOLVED:
        known = next(verdict.turn.number for verdict in verdicts if verdict.before == 1)
        return (
            f"{who} knew the solution from turn {known}, but let {counted(wasted, 'turn')} go by "
            "without claiming it or hurrying to the scene."
        )
    result = (
        f"solved the case on turn {last.turn.number}"
        if last.turn.answer == SOLVED
        else f"got down to {counted(last.left, 'solution')} by turn {last.turn.number}"
    )
    sound = sum(verdict.better is None for verdict in verdicts)
    return f"{who} {result}, and chose as well as anyone could on {sound} of {turns}."
