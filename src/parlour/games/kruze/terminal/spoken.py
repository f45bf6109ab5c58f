"""The game in words. Each cue names what can be typed, so that nothing else need be read."""

from collections.abc import Sequence

from parlour.engine.words import counted
from parlour.games.kruze.review.summary import sentences
from parlour.games.kruze.rules import year
from parlour.games.kruze.rules.player import Player
from parlour.games.kruze.rules.tuning import FACES
from parlour.games.kruze.rules.view import View
from parlour.games.kruze.text import wording

_TO_TYPE = {
    "roll": "Type roll.",
    "special": "Type roll, or day for its table.",
    "doubtful": "Type risk or pass; day gives its table, and hint the odds.",
    "transporter": "Type ride or stay, or hint for the odds.",
    "stretch": "Type roll or concede, or hint for the odds.",
}
_MOMENTS = 12


def cue(view: View, names: Sequence[str]) -> str:
    asked = f"{wording.cue(view, names)} {_purse(view.player)} {_TO_TYPE[view.phase]}"
    has_story = view.special and view.phase in ("special", "doubtful")
    return f"Willy says: {view.special.story}\n{asked}" if view.special and has_story else asked


def describe(view: View, names: Sequence[str]) -> list[str]:
    lines = [f"Status: {view.status.upper()}."]
    lines += [_standing(name, each) for name, each in zip(names, view.players, strict=True)]
    if view.phase in ("roll", "stretch"):
        reach = (f"{face}, {_reached(view.player.day + face)}." for face in range(1, FACES + 1))
        lines.append(f"In reach: {' '.join(reach)}")
    if view.saved_day is not None and view.phase != "over":
        lines.append(f"The last save was on {wording.date(view.saved_day)}.")
    return [*lines, wording.cue(view, names)]


def assets(view: View, names: Sequence[str], _rest: str) -> list[str]:
    """A race has no secrets, so everybody's are listed."""
    lines = []
    for name, player in zip(names, view.players, strict=True):
        lines.append(f"{name}'s assets:")
        lines += [f"  {label}, {amount}." for label, amount in wording.assets(player)]
    return lines


def day_data(view: View, _names: Sequence[str], _rest: str) -> list[str]:
    return wording.day_data(view.special)


def review(view: View, names: Sequence[str]) -> list[str]:
    lines = [wording.cue(view, names)] if view.is_race else []
    for name, player in zip(names, view.players, strict=True):
        lines += sentences(player, name if view.is_race else "You")
        lines.append(
            f"It took {counted(player.hints, 'hint')} and {counted(player.redos, 'redo')}."
        )
        lines.append(f"Money through the year: {_chart(player)}.")
    return lines


def _chart(player: Player) -> str:
    ledger, last = player.ledger, len(player.ledger) - 1
    picked = sorted({last * moment // _MOMENTS for moment in range(_MOMENTS + 1)})
    points = (ledger[index] for index in picked)
    return "; ".join(f"{wording.date(each.day)}, {wording.money(each.worth)}" for each in points)


def _purse(player: Player) -> str:
    goods = f", goods {wording.money(player.goods_value)}" if player.goods else ""
    return f"Cash {wording.money(player.cash)}{goods}."


def _standing(name: str, player: Player) -> str:
    where = wording.ENDINGS[player.ending] if player.ending else wording.date(player.day)
    score = f" Score: {wording.standing(player.score)}." if player.score is not None else ""
    return f"{name}: {where}, after {counted(player.rolls, 'roll')}. {_purse(player)}{score}"


def _reached(day: int) -> str:
    if day > year.LAST_DAY:
        return "an overshoot"
    special = year.special_on(day)
    kind = f" ({special.kind.upper()})" if special else ""
    return f"{wording.date(day)}, {wording.day_name(day) or 'a plain day'}{kind}"
