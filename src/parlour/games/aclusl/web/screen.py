"""ACluSl's screen: rows broken into words, the menus, and what was last said."""

from itertools import groupby
from typing import Any

from parlour.games.aclusl.rules import wheel
from parlour.games.aclusl.rules.letters import ALPHABET
from parlour.games.aclusl.rules.rows import Row
from parlour.games.aclusl.rules.view import View
from parlour.games.aclusl.text import menus
from parlour.games.aclusl.text.manual import help_for
from parlour.games.aclusl.text.narration import say_row, say_score
from parlour.web.render.scene import Scene


def context(scene: Scene) -> dict[str, Any]:
    view: View = scene.view
    captions = [menus.caption(event, scene.names) for event in view.last]
    return {
        "menus": menus,
        "ALPHABET": ALPHABET,
        "WEDGE_MS": wheel.WEDGE_MS,
        "help_now": help_for(view),
        "words_of": _words,
        "say_row": say_row,
        "say_score": say_score,
        "caption": " ".join([line for line in captions if line][-2:]),
    }


def _words(row: Row) -> list[list[tuple[int, str]]]:
    """The row's cells with their places. A Wizard's row does not tell where its words end."""
    runs = groupby(enumerate(row.cells), lambda cell: cell[1].isspace())
    return [list(cells) for is_space, cells in runs if not is_space]
