"""Inspector X's box: its options, how to play, and whom to thank."""

from typing import Annotated

from msgspec import Meta, Struct

from parlour.engine.about import About, Mark, Ranking, Result
from parlour.engine.words import counted, dollars
from parlour.games.inspector.text.manual import instructions

__all__ = ["ABOUT", "Options", "instructions"]


class Options(Struct, frozen=True):
    instructions: Annotated[
        int,
        Meta(
            title="Instructions",
            description="How much the help tells you. With less, there is more to find out.",
            ge=1,
            le=3,
            extra={"labels": ("The bare facts", "Some tips", "Everything")},
        ),
    ] = 3


_CASHED_OUT = "Cashed out"


def _mark(result: Result) -> Mark:
    if result.score is None:
        return Mark(counted(result.turns, "move"))
    return Mark(dollars(result.score), _CASHED_OUT, result.score)


ABOUT = About(
    name="inspector",
    place=4,
    title="Inspector X",
    tagline="Follow the needle through a new city, arrest the ten most wanted, and cash out alive.",
    min_seats=1,
    max_seats=1,
    options=Options,
    has_clocks=True,
    ranking=Ranking("The most cash in hand once all ten are behind bars.", (_CASHED_OUT,), _mark),
    how_to_play=instructions(1),
    credits=(
        "After Inspector X, the 1994 DOS game by Gabor G. Laufer.",
        "This is an independent remake. It uses none of the original's code, pictures or text.",
    ),
)
