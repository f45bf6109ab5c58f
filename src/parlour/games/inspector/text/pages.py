"""The transmitter's pages, read out."""

from parlour.games.inspector.rules.actions import Page
from parlour.games.inspector.rules.events import Read
from parlour.games.inspector.rules.view import View
from parlour.games.inspector.text.scene_wording import say_scene
from parlour.games.inspector.text.wording import say_inventory, say_notebook, say_places

_PAGES = {
    "inventory": say_inventory,
    "notebook": say_notebook,
    "map": say_places,
    "look": say_scene,
}
_KEPT_OUT_OF_LOGS = "Something to remember is on show. Type ok when you have it by heart."


def read(view: View, page: Page) -> Read:
    is_secret = page == "look" and view.scene.name == "briefing"
    sentences = (_KEPT_OUT_OF_LOGS,) if is_secret else tuple(_PAGES[page](view))
    return Read(page, sentences, audience=0 if page == "notebook" and view.notebook else None)
