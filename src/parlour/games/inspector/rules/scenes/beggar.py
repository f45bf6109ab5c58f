"""Beggars, who tell the password to heaven, and ask for it when you are seriously wounded."""

from msgspec.structs import replace

from parlour.engine.choices import Choice, Field
from parlour.games.inspector.rules.actions import Move, Say
from parlour.games.inspector.rules.events import Told
from parlour.games.inspector.rules.moment import Moment, brief, end
from parlour.games.inspector.rules.passwords import another_password
from parlour.games.inspector.rules.state import State, Street
from parlour.games.inspector.rules.tuning import PASSWORD_CHANGE, TREATED_STRENGTH
from parlour.games.inspector.rules.view import View


def give(state: State, moment: Moment) -> State:
    moment.notice("fed-beggar")
    state = replace(state, inventory=state.inventory.plus("food", -1), beggars_since_told=0)
    return brief(state, Told("password", password=state.password), moment)


def pass_by(state: State, moment: Moment) -> State:
    dice = moment.dice("password")
    if dice.chance(PASSWORD_CHANGE):
        state = replace(state, password=another_password(state.password, dice))
    if state.beggars_since_told is None:
        return state
    return replace(state, beggars_since_told=state.beggars_since_told + 1)


def act(state: State, move: Move, moment: Moment) -> State | None:
    if not isinstance(move, Say):
        return None
    if move.password.strip("\"'.!") != state.password:
        return end(state, "wounds", moment)
    strength = max(state.strength, TREATED_STRENGTH)
    moment.notice("treated", strength)
    return replace(
        state,
        scene=Street(),
        strength=strength,
        password=another_password(state.password, moment.dice("password")),
        beggars_since_told=None,
        takings=replace(state.takings, treatments=state.takings.treatments + 1),
    )


def choices(view: View) -> list[Choice]:
    return [Choice("say", "move", "Say it", "say please", (Field("password"),))]
