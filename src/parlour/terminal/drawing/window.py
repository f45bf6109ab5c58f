"""The application behind every whole screen: a game, a replay or a menu."""

import os
from typing import Any

from prompt_toolkit import Application
from prompt_toolkit.filters import FilterOrBool
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import Layout
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

ESCAPE_SECONDS = 0.05
"""How long Esc waits to see whether it begins another key."""

_STYLE = {
    "": "#f6efdc bg:#14122b",
    "title": "bold #241a05 bg:#f0c05a",
    "keys": "#c3bfe0 bg:#322e63",
    "prompt": "bold #f0c05a",
    "completion-menu": "#f6efdc bg:#322e63",
    "completion-menu.meta.completion": "#c3bfe0 bg:#201d42",
}


def whole_screen(
    layout: Layout, keys: KeyBindings, mouse: FilterOrBool = False, high_contrast: bool = False
) -> Application[Any]:
    monochrome = high_contrast or bool(os.environ.get("NO_COLOR"))
    app: Application[Any] = Application(
        layout,
        Style.from_dict(_STYLE),
        key_bindings=keys,
        full_screen=True,
        mouse_support=mouse,
        color_depth=ColorDepth.MONOCHROME if monochrome else None,
    )
    app.ttimeoutlen = app.timeoutlen = ESCAPE_SECONDS
    return app
