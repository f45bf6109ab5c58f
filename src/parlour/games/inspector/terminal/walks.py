"""Typed walks of several steps, such as `north 3`."""

import re
from collections.abc import Callable, Iterator

from parlour.engine.errors import InvalidAction
from parlour.games.inspector.rules.choices import choices
from parlour.games.inspector.rules.city import DIRECTIONS
from parlour.games.inspector.rules.scene_views import ArrestView, StreetView
from parlour.games.inspector.rules.view import View

_WALK = re.compile(r"(?:(?:go|walk) )?([a-z]+)(?: ([0-9]+))?")


def steps(line: str, look: Callable[[], View]) -> Iterator[str]:
    """A walk stops short wherever the player would want a say."""
    start = look()
    walk = _WALK.fullmatch(line.casefold())
    way = next((way for way in DIRECTIONS if walk and way.startswith(walk[1])), None)
    if not (walk and way and isinstance(start.scene, StreetView | ArrestView)):
        return
    if not walk[2]:
        if walk[1] == "e" and all(choice.verb != "end" for choice in choices(start)):
            yield way  # Where the game can be ended, that is what E stands for.
        return
    count = int(walk[2])
    if not count:
        raise InvalidAction(f"Walk one step or more, as in: {way} 3")
    if count > 1 and isinstance(start.scene, ArrestView):
        raise InvalidAction(f"In an arrest you move one square at a time. Type {way}.")
    for _ in range(count):
        yield way
        view = look()
        is_tired = view.lights.weak and not start.lights.weak
        if view.scene.name != "street" or view.lights.wanted or is_tired:
            return
