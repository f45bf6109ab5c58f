"""What can be done now: what the scene offers, and the transmitter."""

from parlour.engine.choices import Choice, Field
from parlour.games.inspector.rules.buttons import button, form, numbers
from parlour.games.inspector.rules.chart import TRAIL_COLOURS
from parlour.games.inspector.rules.moves import SCENES
from parlour.games.inspector.rules.scene_views import OverView
from parlour.games.inspector.rules.tuning import MAX_NOTES
from parlour.games.inspector.rules.view import View

_ASIDES = (
    button("hint", "Hint", "aside"),
    button("look", "Look", "aside"),
    button("inventory", "Inventory", "aside"),
    button("map", "Places", "aside"),
    button("notebook", "Notebook", "aside"),
    form("trail", "Trail", numbers("colour", range(1, len(TRAIL_COLOURS) + 1)), kind="aside"),
)
_NOTE = Choice("note", "aside", "Write a note", "note bank at 12 7", (Field("text"),))
_INSTRUCTIONS = form("instructions", "Instructions", numbers("level", (1, 2, 3)), kind="table")
_MATTERS = (
    button("pause", "Pause", "table"),
    button("save", "Save", "table"),
    button("safe", "Safety save", "table"),
    _INSTRUCTIONS,
)


def choices(view: View) -> tuple[Choice, ...]:
    if view.seat is None or isinstance(view.scene, OverView):
        return ()
    if view.saved:
        return (button("load", "Load", "table"), _INSTRUCTIONS)
    if view.paused:
        return (button("resume", "Resume", "table"), button("save", "Save", "table"), _INSTRUCTIONS)
    found, notes = [*SCENES[view.scene.name][0].choices(view), *_ASIDES], len(view.notebook)
    if notes < MAX_NOTES:
        found.append(_NOTE)
    if notes:
        found.append(form("erase", "Erase", numbers("note", range(1, notes + 1)), kind="aside"))
    return (*found, *_MATTERS)
