"""A scene as lines of HTML: the shell's stage, with the game's screen on it."""

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from markupsafe import Markup
from msgspec import Struct
from msgspec.structs import replace

from parlour.web.render.changes import lines_of
from parlour.web.render.scene import Scene
from parlour.web.render.stencils import Lines, Memory, Stencils, fill
from parlour.web.render.templates import render

_STAGE = Stencils("shell/scene.html").own("stage")


class Address(Struct, frozen=True):
    """How others get to this server, as one screen is to be told."""

    url: str
    is_open: bool
    """Other devices can reach `url`."""
    has_switch: bool
    """This screen may open the server to the network, or close it."""


def screen_context(scene: Scene) -> dict[str, Any]:
    context: dict[str, Any] = _screen(scene.about.name).context(scene)
    return context | {"scene": scene, "view": scene.view}


def scene_lines(scene: Scene, reach: Address, memory: Memory) -> list[str]:
    """The part of a table's page that changes."""
    company = replace(scene, move=0, view=None, choices=(), review=None)
    board: Lines = ()
    if scene.status in ("playing", "ended"):
        name = scene.about.name
        if lines := getattr(_screen(name), "lines", None):
            board = lines(scene, memory)
        else:
            board = lines_of(render(f"{name}/screen.html", **screen_context(scene)))
    return fill(memory(_STAGE, company, reach), [f'data-move="{scene.move}"'], board)


def render_scene(scene: Scene, reach: Address) -> Markup:
    return Markup("\n".join(scene_lines(scene, reach, Memory())))


@cache
def _screen(game: str) -> ModuleType:
    return import_module(f"parlour.games.{game}.web.screen")
