"""Which move is allowed when, and whose turn comes next."""

from collections.abc import Callable

from msgspec.structs import replace

from parlour.engine.dice import Dice
from parlour.engine.errors import IllegalAction
from parlour.engine.game import Step
from parlour.engine.seats import with_seat
from parlour.games.kruze.rules.actions import Action, Move
from parlour.games.kruze.rules.events import Advised, Decided, KruzeEvent, Skipped
from parlour.games.kruze.rules.odds import Odds
from parlour.games.kruze.rules.player import Phase, Player
from parlour.games.kruze.rules.state import KruzeStep, Setup, State, winners
from parlour.games.kruze.rules.turn import Turn

_MOVES: dict[tuple[Phase, Action], Callable[[Turn, Player], Player]] = {
    ("roll", "roll"): Turn.roll,
    ("special", "roll"): Turn.draw,
    ("doubtful", "roll"): Turn.draw,
    ("doubtful", "risk"): Turn.draw,
    ("doubtful", "pass"): Turn.decline,
    ("transporter", "ride"): Turn.ride,
    ("transporter", "stay"): Turn.stay,
    ("stretch", "roll"): Turn.try_to_land,
    ("stretch", "concede"): Turn.concede,
}
_MID_TURN = ("special", "doubtful", "transporter")
_WHY_NOT: dict[Action, str] = {
    "roll": "The transporter is waiting for an answer.",
    "risk": "Only a CHICKEN on a doubtful day has that choice.",
    "pass": "Only a CHICKEN on a doubtful day has that choice.",
    "ride": "The transporter is not here.",
    "stay": "The transporter is not here.",
    "concede": "You can concede only in the last stretch, from December 23.",
}
WHAT_NOW: dict[Phase, str] = {
    "roll": "Roll to move on.",
    "special": "Roll to see what this day brings.",
    "doubtful": "Risk this day, or pass.",
    "transporter": "Ride, or stay.",
    "stretch": "Roll, or concede.",
}


def move(setup: Setup, state: State, seat: int, action: Action, dice: Dice) -> KruzeStep:
    before = state.players[seat]
    make = _MOVES.get((before.phase, action))
    if make is None:
        raise IllegalAction(f"{_WHY_NOT[action]} {WHAT_NOW[before.phase]}")
    turn = Turn(setup.status, seat, state.secret, dice)
    player = make(turn, before)
    players = with_seat(state.players, seat, player)
    last = told = tuple(turn.events)
    if before.phase in _MID_TURN and state.last and state.last[0].seat == seat:
        last = state.last + told
    to_act = seat if player.phase in _MID_TURN else _next_seat(players, seat)
    unsaved = state.saved is not None and to_act is not None
    events: tuple[KruzeEvent, ...] = told
    if to_act is None and len(players) > 1:
        events += (Decided(winners(players), max(each.score or 0 for each in players)),)
    return Step(State(players, turn.secret, state.saved, to_act, unsaved, last), events)


def skip(state: State) -> KruzeStep:
    """Whatever the player was in the middle of waits for them, so no bad day is dodged."""
    assert state.seat is not None
    to_act = _next_seat(state.players, state.seat)
    if to_act == state.seat:
        raise IllegalAction("Nobody else is left to play. Wait, or hand this seat to a bot.")
    events = (Skipped(state.seat),)
    return Step(replace(state, seat=to_act, last=events, hint=None), events)


def _next_seat(players: tuple[Player, ...], seat: int) -> int | None:
    for _ in players:
        seat = (seat + 1) % len(players)
        if players[seat].ending is None:
            return seat
    return None


def give_hint(state: State, seat: int, advice: tuple[Move, Odds] | None) -> KruzeStep:
    """Asking again about the same choice is free."""
    if seat != state.seat:
        raise IllegalAction("A hint is about your own choice. Ask when it is your turn.")
    if state.hint:
        return Step(state, (state.hint,))
    if advice is None:
        raise IllegalAction("There is nothing to decide here, so no hint was counted. Just roll.")
    hint, player = Advised(seat, *advice), state.players[seat]
    players = with_seat(state.players, seat, replace(player, hints=player.hints + 1))
    return Step(replace(state, players=players, hint=hint), (hint,))
