"""One action as it is worked out: when it happens, and all that it sets off."""

from msgspec import Struct, field
from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.effects import Effect
from parlour.engine.game import Step
from parlour.games.aclusl.rules.events import AcluslEvent
from parlour.games.aclusl.rules.state import Setup, State

AcluslStep = Step[State, AcluslEvent]


class Moment(Struct, frozen=True):
    """The rules add to `events` and `effects` as they go."""

    setup: Setup
    now: int
    dice: Dice
    events: list[AcluslEvent] = field(default_factory=list)
    effects: list[Effect] = field(default_factory=list)

    def step(self, state: State) -> AcluslStep:
        events = tuple(self.events)
        return Step(replace(state, last=events, hint=None), events, tuple(self.effects))
