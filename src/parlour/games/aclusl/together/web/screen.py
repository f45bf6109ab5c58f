"""What the projector's and the phones' templates need beside the view."""

from itertools import groupby
from typing import Any

from parlour.games.aclusl.together.rules.parsing import CHOICE_LETTERS, MAX_ANSWER
from parlour.games.aclusl.together.rules.view import View
from parlour.games.aclusl.together.text import narration
from parlour.web.render.scene import Scene


def context(scene: Scene) -> dict[str, Any]:
    view: View = scene.view
    runs = groupby(view.letters, lambda cell: cell == " ")
    return {
        "words": [tuple(word) for is_space, word in runs if not is_space],
        "say": narration,
        "CHOICE_LETTERS": CHOICE_LETTERS,
        "MAX_ANSWER": MAX_ANSWER,
    }
