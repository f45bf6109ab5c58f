"""The start of a year."""

from parlour.engine.dice import Dice
from parlour.engine.game import Step
from parlour.games.kruze.rules.events import Begun
from parlour.games.kruze.rules.player import Player
from parlour.games.kruze.rules.state import KruzeStep, Setup, State
from parlour.games.kruze.rules.turn import pick_secret


def opening(setup: Setup, seats: int, has_redo: bool, dice: Dice) -> KruzeStep:
    player = Player()
    state = State((player,) * seats, pick_secret(dice), player if has_redo else None)
    return Step(state, (Begun(setup.status, player.cash),))
