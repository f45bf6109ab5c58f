"""ACluSl's advice with the screen's controls in place of the words to type."""

from collections.abc import Sequence

from parlour.engine.choices import Choice


def reword(text: str, choices: Sequence[Choice]) -> str:
    text = text.replace(", or type go for any pack", "")
    text = text.replace("as in: players Tom, Ralph, bot. Or: players 3", "such as Tom, Ralph, bot.")
    return text.replace("Type go for the next puzzle", "Press Next puzzle")
