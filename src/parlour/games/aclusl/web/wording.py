"""ACluSl's advice with the screen's controls in place of the words to type."""

from collections.abc import Sequence

from parlour.engine.choices import Choice


def reword(text: str, choices: Sequence[Choice]) -> str:
    text = text.replace(", or type go for any pack", "")
    return text.replace("Type go for the next puzzle", "Press Next puzzle")
