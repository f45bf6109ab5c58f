# For editors and type checkers alone: the view and the events that each game's match has.

from typing import Any, Literal, overload

from parlour.engine.game import EventT, Game, ViewT
from parlour.engine.match import Match
from parlour.games.aclusl.rules.events import AcluslEvent
from parlour.games.aclusl.rules.view import View as AcluslView
from parlour.games.aclusl.together.rules.events import TogetherEvent
from parlour.games.aclusl.together.rules.view import View as TogetherView
from parlour.games.detective.rules.events import DetectiveEvent
from parlour.games.detective.rules.view import View as DetectiveView
from parlour.games.diamond.rules.events import DiamondEvent
from parlour.games.diamond.rules.view import View as DiamondView
from parlour.games.inspector.rules.events import InspectorEvent
from parlour.games.inspector.rules.view import View as InspectorView
from parlour.games.kruze.rules.events import KruzeEvent
from parlour.games.kruze.rules.view import View as KruzeView

@overload
def new_match(
    game: Literal["diamond"],
    seed: str | None = None,
    *,
    seats: int | None = None,
    bots: int = 0,
    bot_strength: int = 2,
    **options: object,
) -> Match[DiamondView, DiamondEvent]: ...
@overload
def new_match(
    game: Literal["detective"],
    seed: str | None = None,
    *,
    seats: int | None = None,
    bots: int = 0,
    bot_strength: int = 2,
    **options: object,
) -> Match[DetectiveView, DetectiveEvent]: ...
@overload
def new_match(  # type: ignore[overload-overlap]
    game: Literal["aclusl"],
    seed: str | None = None,
    *,
    together: Literal[True],
    seats: int | None = None,
    bots: int = 0,
    bot_strength: int = 2,
    **options: object,
) -> Match[TogetherView, TogetherEvent]: ...
@overload
def new_match(
    game: Literal["aclusl"],
    seed: str | None = None,
    *,
    seats: int | None = None,
    bots: int = 0,
    bot_strength: int = 2,
    **options: object,
) -> Match[AcluslView, AcluslEvent]: ...
@overload
def new_match(
    game: Literal["inspector"],
    seed: str | None = None,
    *,
    seats: int | None = None,
    bots: int = 0,
    bot_strength: int = 2,
    **options: object,
) -> Match[InspectorView, InspectorEvent]: ...
@overload
def new_match(
    game: Literal["kruze"],
    seed: str | None = None,
    *,
    seats: int | None = None,
    bots: int = 0,
    bot_strength: int = 2,
    **options: object,
) -> Match[KruzeView, KruzeEvent]: ...
@overload
def new_match(
    game: Game[Any, Any, Any, ViewT, Any, EventT] | type[Game[Any, Any, Any, ViewT, Any, EventT]],
    seed: str | None = None,
    *,
    seats: int | None = None,
    bots: int = 0,
    bot_strength: int = 2,
    **options: object,
) -> Match[ViewT, EventT]: ...
@overload
def new_match(
    game: str,
    seed: str | None = None,
    *,
    seats: int | None = None,
    bots: int = 0,
    bot_strength: int = 2,
    **options: object,
) -> Match[Any, Any]: ...
