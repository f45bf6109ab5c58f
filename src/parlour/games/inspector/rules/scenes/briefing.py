"""Something to remember, which stays up until it is dismissed."""

from msgspec.structs import replace

from parlour.engine.choices import Choice
from parlour.games.inspector.rules.actions import Do, Move
from parlour.games.inspector.rules.buttons import button
from parlour.games.inspector.rules.moment import Moment
from parlour.games.inspector.rules.scenes import arrest
from parlour.games.inspector.rules.state import Briefing, State, Street
from parlour.games.inspector.rules.view import View


def act(state: State, move: Move, moment: Moment) -> State | None:
    assert isinstance(state.scene, Briefing)
    if move not in (Do("ok"), Do("leave")):
        return None
    moment.notice("dismissed")
    if state.scene.then:
        return arrest.begin(state, state.scene.then, moment)
    return replace(state, scene=Street())


def choices(view: View) -> list[Choice]:
    return [button("ok", "Got it")]
