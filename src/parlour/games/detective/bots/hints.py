"""What the strongest bot would do with this view, and why, in words."""

from parlour.engine.words import counted, listed
from parlour.games.detective.bots.sleuth import Plan, next_action, plan
from parlour.games.detective.rules import ring
from parlour.games.detective.rules.actions import format_action
from parlour.games.detective.rules.names import at, item, the
from parlour.games.detective.rules.notebook import Notebook, notebook
from parlour.games.detective.rules.state import Hint, Solution
from parlour.games.detective.rules.view import View
from parlour.games.detective.text.narration import called


def hint(view: View) -> Hint:
    assert view.seat is not None
    known = notebook(view)
    left = (
        "Only one solution is left."
        if known.solutions == 1
        else f"{counted(known.solutions, 'solution')} are left."
    )
    if view.taken[view.seat] == view.limit:
        return Hint(f"{left} You have had all your turns, so there is nothing more to do.", None)
    if not view.in_turn:
        best = plan(view, ring.within(view.positions[view.seat], ring.DIE))
        advice = f"When your turn comes, go to {the(best.place)} if the throw allows"
        return Hint(f"{left} {advice}: {_why_there(best, known)}.", None)
    best = plan(view)
    advice = (
        f"Go to {the(best.place)}: {_why_there(best, known)}."
        if view.phase == "move"
        else _what_to_call(view, best, known)
    )
    return Hint(f"{left} {advice}", format_action(next_action(view, best)))


def _why_there(best: Plan, known: Notebook) -> str:
    scenes = known.possible["place"]
    if scenes == (best.place,):
        if known.solutions == 1:
            return "it is the scene, and you can win there"
        return "it is the scene" + (", so a claim there could win" if best.could_win else "")
    if best.place in scenes:
        return "it may be the scene, and a claim there will help to tell"
    nearest = min(scenes, key=lambda scene: ring.distance(best.place, scene))
    gap = counted(ring.distance(best.place, nearest), "square")
    which = "is" if len(scenes) == 1 else "may be"
    return f"it leaves you {gap} short of {the(nearest)}, which {which} the scene"


def _what_to_call(view: View, best: Plan, known: Notebook) -> str:
    assert view.private is not None
    if best.codes is None:
        return f"Pass: no claim can win {at(best.place)} or tell you anything new."
    claim = view.private.card.decode(best.place, best.codes)
    return f"Call {called(claim)}. {_why_that(view, best, claim, known)}"


def _why_that(view: View, best: Plan, claim: Solution, known: Notebook) -> str:
    character = item("character", claim.character).name
    if best.hindering and known.player_of(claim.character) is not None:
        return f"{character} is a rival who could soon win, and is further from doing so here."
    if best.hindering:
        return f"{character} may be a rival who could soon win, and would be further from it here."
    if best.could_win and known.solutions == 1:
        return "That wins."
    tested = listed(part.phrase for part in claim.items if known.status(part) == "possible")
    reason = (
        f"The answer will settle {tested}."
        if view.level == 1
        else f"That tests {tested}, in the way that should close the case soonest."
    )
    return f"{reason} It could win, too." if best.could_win else reason
