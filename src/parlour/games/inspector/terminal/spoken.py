"""Plain mode: a scene is described as it opens, and after that only what has changed."""

from parlour.engine.words import listed
from parlour.games.inspector.rules import scene_views as shown
from parlour.games.inspector.rules.choices import choices
from parlour.games.inspector.rules.goods import dollars
from parlour.games.inspector.rules.view import View
from parlour.games.inspector.terminal.buttons import offers
from parlour.games.inspector.text.scene_wording import say_bomb, say_scene
from parlour.games.inspector.text.wording import say_kind, say_offset
from parlour.terminal.screen import seconds_until

_LOW_CHARGE = 10
_STRENGTH_TOLD_EVERY = 10
_HOW = {
    "street": "Walk with north, south, east or west. Switch works the locator; map lists places.",
    "briefing": "Type ok to go on, or first note and your words.",
    "bank": "Type deposit 1000, or withdraw 1000 and your passcode, or leave. All is a sum too.",
    "pawn": "Trade as in buy charge 50 or sell jewel all, or leave.",
    "cab": "Type cab 12 7 for avenue 12 and street 7, or leave. Map lists the places you know.",
    "beggar": "Type say and the password. You have one try, and may read your notebook first.",
    "bomb": "Type one digit or several.",
    "gallery": "Type pick and a number, or leave.",
    "bar": "Bet as in circle 4 100 or track odd 100, or leave.",
    "arrest": "Step onto the square that he steps onto. Type north, south, east, west or stay. "
    "Look lists his moves so far, and leave lets him go.",
}
_TOLD_BY_EVENTS = ("briefing", "beggar", "over")
_NAMED_BY_EVENTS = ("station", "bank", "pawn", "alley")
"""Scenes whose first sentence only says where you are."""


def describe(view: View) -> list[str]:
    if view.paused:
        return [f"The game is {'saved' if view.saved else 'paused'}. Type resume to go on."]
    if isinstance(view.scene, shown.BriefingView | shown.OverView):
        return say_scene(view)
    return [*say_scene(view), *_offers(view), _how(view)]


def cue(view: View, before: View | None, now: int) -> list[str]:
    """What to say after a move, to someone who has heard its events."""
    scene = view.scene
    if before is None or view.paused:
        return describe(view)
    if isinstance(scene, shown.StreetView):
        return [" ".join(_street(view, before))]
    if scene.name != before.scene.name:
        opening = [] if scene.name in _TOLD_BY_EVENTS else say_scene(view)
        if scene.name in _NAMED_BY_EVENTS:
            opening = opening[1:]
        return [*opening, *_fuse(view, now), _how(view)]
    match scene:
        case shown.ArrestView(you=(x, y), him=(his_x, his_y)):
            return [f"He is {say_offset(his_x - x, his_y - y)}."]
        case shown.BombView():
            window = f"The window shows {' '.join(scene.window) or 'nothing yet'}."
            return [" ".join([window, *say_bomb(scene)[1:], *_fuse(view, now)])]
    return _cash(view, before)


def _street(view: View, before: View) -> list[str]:
    said, locator = [], view.locator
    has_moved = view.position != before.position
    near = [
        f"{say_kind(each.building)} {each.direction}"
        for each in view.nearby
        if each.building and view.position.toward(each.direction) != before.position
    ]
    if near and has_moved:
        said.append(f"One step away: {listed(near)}.")
    if view.lights.grinbow and (has_moved or not before.lights.grinbow):
        said.append("The fourth light is on: it is Grinbow.")
    if locator.on and (has_moved or locator != before.locator):
        needle = f"Needle {locator.compass}, {locator.bearing or 0:g} degrees."
        said.append("The locator says that he is here." if locator.on_his_corner else needle)
        said += [f"Charge {locator.charges}."] * (locator.charges <= _LOW_CHARGE)
    if view.strength < before.strength:
        if view.lights.weak:
            said.append(f"Strength {view.strength}, which is low: eat.")
        elif view.strength % _STRENGTH_TOLD_EVERY == 0:
            said.append(f"Strength {view.strength}.")
    if view.lights.drugs and not before.lights.drugs:
        said.append("You are carrying drugs.")
    is_news = has_moved or _offers(view) != _offers(before)
    return [*said, *_cash(view, before), *(_offers(view) if is_news else [])]


def _offers(view: View) -> list[str]:
    if not isinstance(view.scene, shown.StreetView):
        return []
    words = [
        f"{button.line} ({button.label})" if button.label else f"{button.line}"
        for button in offers(view)
        if button.line != "eat"
    ]
    return [f"You can type {listed(words, 'or')}."] if words else []


def _how(view: View) -> str:
    match view.scene:
        case shown.StationView(line_up) if line_up:
            return "Type pick and a number, or leave."
        case shown.BribeView(least, most) if most >= least:
            return "Type bribe and a sum, or refuse."
    examples = [choice.example for choice in choices(view) if choice.kind == "move"]
    return _HOW.get(view.scene.name) or f"You can type {listed(examples, 'or')}."


def _cash(view: View, before: View) -> list[str]:
    return [f"Cash {dollars(view.cash)}."] if view.cash != before.cash else []


def _fuse(view: View, now: int) -> list[str]:
    deadline = view.scene.deadline if isinstance(view.scene, shown.BombView) else None
    return [] if deadline is None else [f"Seconds left: {seconds_until(deadline, now)}."]
