"""Three players, from one who tosses a coin to one who takes every hint. None saves or redoes."""

from parlour.engine.dice import Stream
from parlour.engine.game import Bot
from parlour.engine.protocols import AskHint
from parlour.games.kruze.bots.hints import advise, day_odds
from parlour.games.kruze.rules.actions import Action
from parlour.games.kruze.rules.events import KruzeEvent
from parlour.games.kruze.rules.tuning import FACES, FATAL_OVERSHOOT
from parlour.games.kruze.rules.view import View
from parlour.games.kruze.rules.year import STRETCH_DAY

KruzeBot = Bot[View, Action | AskHint, KruzeEvent]


class Tourist(KruzeBot):
    """Tosses a coin at every choice, but never concedes."""

    def choose(self, view: View, dice: Stream) -> Action:
        if view.phase == "doubtful":
            return "risk" if dice.chance(50) else "pass"
        if view.phase == "transporter":
            return "ride" if dice.chance(50) else "stay"
        return "roll"


class Commuter(KruzeBot):
    """Goes by rules of thumb: a bet that pays and cannot ruin, and any ride forward."""

    def choose(self, view: View, dice: Stream) -> Action:
        player = view.player
        if view.phase == "doubtful":
            odds = day_odds(player)
            return "risk" if odds.mean_money > 0 and not odds.ruins else "pass"
        if view.offer is not None:
            return "ride" if view.offer > player.day else "stay"
        is_last_chance = player.overshoots == FATAL_OVERSHOOT - 1
        return "concede" if is_last_chance and player.day >= STRETCH_DAY + FACES // 2 else "roll"


class Navigator(KruzeBot):
    """Weighs money, time and the danger of going broke, and plays the last stretch perfectly."""

    def choose(self, view: View, dice: Stream) -> Action:
        advice = advise(view.player)
        return advice[0] if advice else "roll"


BOTS: dict[int, type[KruzeBot]] = {1: Tourist, 2: Commuter, 3: Navigator}
