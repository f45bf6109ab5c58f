"""For the secrecy test: the same game, but Willy has another number in mind."""

from msgspec.structs import replace

from parlour.engine.dice import Stream
from parlour.games.kruze.rules.state import Setup, State
from parlour.games.kruze.rules.tuning import FACES


def disguise(setup: Setup, state: State, seat: int | None, dice: Stream) -> tuple[Setup, State]:
    others = [number for number in range(1, FACES + 1) if number != state.secret]
    return setup, replace(state, secret=dice.pick(others))
