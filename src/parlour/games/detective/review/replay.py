"""Beside a replay: the solution, everybody's card, and the verdict on each turn as it ends."""

from collections.abc import Iterator, Sequence

from parlour.engine.commentary import Commentary, Curve
from parlour.engine.game import Review
from parlour.games.detective.review.findings import judged, narrowed
from parlour.games.detective.review.summary import DetectiveReview, Verdict
from parlour.games.detective.rules.names import CODED, ITEMS, SHAPES, item
from parlour.games.detective.rules.state import Setup, State
from parlour.games.detective.text.narration import solved


def comment(
    setup: Setup, before: State, after: State, review: Review, names: Sequence[str]
) -> Commentary:
    assert isinstance(review, DetectiveReview)
    ended, seat = after.turns[len(before.turns) :], before.seat
    verdicts = review.verdicts[seat]
    return Commentary(
        secrets=tuple(_secrets(setup, names)),
        notes=tuple(judged(verdict) for verdict in verdicts if verdict.turn in ended),
        curve=_curve(verdicts, after, names[seat]) if verdicts else None,
        closing=tuple(_named(sentence, names) for sentence in review.sentences[1:]),
    )


def _secrets(setup: Setup, names: Sequence[str]) -> Iterator[str]:
    yield solved(setup.solution)
    for name, character in zip(names, setup.characters, strict=True):
        yield f"{name} is {item('character', character).name}."
    for name, card in zip(names, setup.cards, strict=True):
        for category in CODED:
            codes = (f"{each.name} {card.code(category, each.number)}" for each in ITEMS[category])
            yield f"{name}'s {category} codes: {', '.join(codes)}."


def _curve(verdicts: Sequence[Verdict], state: State, name: str) -> Curve:
    points = (
        (0, narrowed(verdicts[0].before)),
        *((verdict.turn.number, narrowed(verdict.left)) for verdict in verdicts),
    )
    played = sum(verdict.turn in state.turns for verdict in verdicts)
    return Curve(f"How near {name} was, by turn", points, points[played], top=1)


def _named(sentence: str, names: Sequence[str]) -> str:
    """An onlooker's review knows the players only by their pieces."""
    for shape, name in zip(SHAPES, names, strict=False):
        if sentence.startswith(f"The {shape} "):
            return name + sentence.removeprefix(f"The {shape}")
    return sentence
