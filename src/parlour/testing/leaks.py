"""Finding an event that tells a secret outright.

A move may rightly reveal something, so its events cannot be compared under a disguise. But a field
that equals a secret in game after game, and leaves it a secret, is no accident.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import islice
from math import prod
from typing import Any

from msgspec import to_builtins

from parlour.engine.choices import random_move
from parlour.engine.dice import Dice, Stream
from parlour.engine.game import AnyGame, Event
from parlour.engine.match import AnyMatch
from parlour.testing.walks import deal, seats_near

Disguise = Callable[[Any, Any, int | None, Stream], tuple[Any, Any]]
Sample = tuple[object, dict[str, object]]
"""A field's value, and all that the disguise changed at that moment."""

DEALS, STEPS = 40, 4
NO_ACCIDENT = 1e-6


def leaks(game: AnyGame, disguise: Disguise, seat: int | None) -> list[str]:
    """Each field of an event that reaches `seat`, with the secret that it always equals."""
    dice = Dice("leaks").stream("disguise")
    samples: defaultdict[tuple[str, int, int | None], list[Sample]] = defaultdict(list)
    for number in range(DEALS):
        match = deal(game, f"leaks {number}", seats_near(game, 3))
        for actor, events in islice(_steps(match, dice), STEPS):
            setup, state = disguise(match.setup, match.state, seat, dice)
            secrets = dict(_leaves("setup", *to_builtins((match.setup, setup))))
            secrets |= _leaves("state", *to_builtins((match.state, state)))
            for place, event in enumerate(event for event in events if event.reaches(seat)):
                for field, value in _leaves(type(event).__name__, to_builtins(event), ...):
                    samples[field, place, actor].append((value, secrets))
    return [
        f"{field} tells {secret}"
        for (field, *_), seen in samples.items()
        for secret in _always_equal(seen)
    ]


def _always_equal(seen: list[Sample]) -> Iterator[str]:
    if _chance([value for value, _ in seen]) >= NO_ACCIDENT:
        return
    for secret in dict.fromkeys(name for _, secrets in seen for name in secrets):
        is_equal = all(secrets.get(secret, value) == value for value, secrets in seen)
        if is_equal and _chance([v for v, secrets in seen if secret in secrets]) < NO_ACCIDENT:
            yield secret


def _steps(match: AnyMatch, dice: Stream) -> Iterator[tuple[int | None, tuple[Event, ...]]]:
    actor, events = None, match.opening
    while (next_actor := match.to_act()) is not None:
        yield actor, events
        actor, events = next_actor, match.play(random_move(match.choices(), dice)).events


def _leaves(path: str, value: Any, other: Any) -> Iterator[tuple[str, object]]:
    """Each number or word in `value` that is not in the same place in `other`."""
    if value == other:
        return
    if isinstance(value, dict):
        for key, each in value.items():
            twin = other.get(key, ...) if isinstance(other, dict) else ...
            yield from _leaves(f"{path}.{key}", each, twin)
    elif isinstance(value, list | tuple):
        twins = dict(enumerate(other)) if isinstance(other, list | tuple) else {}
        for at, each in enumerate(value):
            yield from _leaves(f"{path}[{at}]", each, twins.get(at, ...))
    else:
        yield path, value


def _chance(values: list[object]) -> float:
    """That a field which knew nothing would have come to these very values."""
    return prod((times / len(values)) ** times for times in Counter(values).values())
