"""One player's own card and notebook."""

from parlour.games.detective.review.findings import findings
from parlour.games.detective.rules import answers, names
from parlour.games.detective.rules.view import View
from parlour.games.detective.web.standings import Column, Knowledge
from parlour.web.render.scene import Scene
from parlour.web.render.stencils import Lines, Memory, Stencils, fill

_ART = Stencils("detective/hand.html", game=names, answers=answers)
_HAND, _SOLUTIONS, _PICK, _NOTEBOOK, _PENCIL = map(
    _ART.shared, ("hand", "solutions", "pick", "notebook", "pencil")
)
_FINDING = _ART.own("finding")


def card(scene: Scene, knowledge: Knowledge, memory: Memory) -> Lines:
    view: View = scene.view
    assert view.private is not None
    own, standings = view.private.card, knowledge.standings
    calling = scene.is_my_turn and view.phase == "call"
    return fill(
        _HAND(view.private.character, calling),
        _SOLUTIONS(knowledge.notebook.solutions) if knowledge.notebook else (),
        memory(_picks, "character", own.characters, standings["character"], calling),
        memory(_picks, "weapon", own.weapons, standings["weapon"], False),
        memory(_picks, "motive", own.motives, standings["motive"], False),
    )


def notebook(scene: Scene, knowledge: Knowledge, memory: Memory) -> Lines:
    known = knowledge.notebook
    found = findings(known, scene.view, scene.names) if known else ()
    return fill(
        _NOTEBOOK(scene.seat, known is not None),
        *[memory(_pencils, *column) for column in knowledge.standings.items()],
        [memory(_FINDING, text)[0] for text in found],
    )


def _picks(category: str, codes: tuple[int, ...], column: Column, has_focus: bool) -> Lines:
    return [
        _PICK(category, number, code, standing, has_focus and number == 1)[0]
        for number, (code, standing) in enumerate(zip(codes, column, strict=True), 1)
    ]


def _pencils(category: str, column: Column) -> Lines:
    return [_PENCIL(category, number, standing)[0] for number, standing in enumerate(column, 1)]
