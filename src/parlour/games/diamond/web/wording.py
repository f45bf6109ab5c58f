"""Diamond Thief's advice with the screen's controls in place of the words to type."""

from collections.abc import Sequence

from parlour.engine.choices import Choice


def reword(text: str, choices: Sequence[Choice]) -> str:
    return (
        "Choose at least one thief, and an hour." if text.startswith("Name every thief") else text
    )
