"""The look back at a finished case, as the screens get it."""

from parlour.engine.game import Review


class Debrief(Review, frozen=True):
    """`chart` is the odds on the truth before any question, and then after each.

    `telling` is the index in the sheet's answers of the one that raised those odds most, so that
    it lies between `chart[telling]` and `chart[telling + 1]`. A loss has no `rank`.
    """

    par: int
    questions: int
    hints: int
    rank: str | None
    chart: tuple[float, ...]
    telling: int | None
