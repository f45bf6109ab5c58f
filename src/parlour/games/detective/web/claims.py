"""The record of finished turns. Codes become names only for whoever holds that card."""

from parlour.games.detective.rules import answers, names
from parlour.games.detective.rules.state import Card, Turn
from parlour.games.detective.rules.view import View
from parlour.web.render.scene import Scene
from parlour.web.render.stencils import Lines, Memory, Stencils, fill

_ART = Stencils("detective/claims.html", game=names, answers=answers)
DIALOG, _CLAIMS, _NONE, _CLAIM, _LAMPS = map(
    _ART.shared, ("claims_dialog", "claims", "no_claims", "claim", "lamps")
)
_DEED = _ART.own("deed")

Cards = tuple[Card | None, ...]


def record(scene: Scene, memory: Memory) -> Lines:
    view: View = scene.view
    rows = memory(_rows, memory, view.turns, scene.names, _cards(view))
    return fill(_CLAIMS(view.level), rows or _NONE())


def latest(scene: Scene, memory: Memory) -> Lines:
    view: View = scene.view
    turn = view.turns[-1]
    return memory(_claim, turn, scene.names, _cards(view)[turn.seat])


def _cards(view: View) -> Cards:
    if view.ending:
        return view.ending.cards
    own = view.private.card if view.private else None
    return tuple([own if seat == view.seat else None for seat in range(view.seats)])


def _rows(memory: Memory, turns: tuple[Turn, ...], who: tuple[str, ...], cards: Cards) -> Lines:
    """The latest first, above the rows that the screen has already."""
    if not turns:
        return ()
    claim = memory(_claim, turns[-1], who, cards[turns[-1].seat])
    return f"<li>{claim[0]}</li>", *memory(_rows, memory, turns[:-1], who, cards)


def _claim(turn: Turn, who: tuple[str, ...], card: Card | None) -> Lines:
    items = card.decode(turn.place, turn.codes).items[1:] if card and turn.codes else ()
    meaning = ", ".join([item.name for item in items])
    summoned = None if turn.summoned is None else who[turn.summoned]
    deed = _DEED(who[turn.seat], turn, names.at(turn.place), meaning, summoned)
    return (" ".join(fill(_CLAIM(turn.seat), deed, _LAMPS(turn.answer) if turn.codes else ())),)
