"""Each move goes to the scene that the game is in."""

from typing import Protocol

from msgspec.structs import replace

from parlour.engine.choices import Choice
from parlour.engine.errors import IllegalAction
from parlour.games.inspector.rules import actions as a
from parlour.games.inspector.rules import asides
from parlour.games.inspector.rules.moment import Moment
from parlour.games.inspector.rules.scenes import (
    alley,
    arrest,
    bank,
    bar,
    beggar,
    bomb,
    bribe,
    briefing,
    cab,
    gallery,
    pawn,
    station,
    street,
)
from parlour.games.inspector.rules.state import Bomb, Gallery, State, Station, Street
from parlour.games.inspector.rules.view import View


class SceneRules(Protocol):
    def act(self, state: State, move: a.Move, moment: Moment) -> State | None:
        """The next state, or None for a move that does not belong in this scene."""

    def choices(self, view: View) -> list[Choice]: ...


# Each scene's rules, and what it says to a move that belongs elsewhere.
SCENES: dict[str, tuple[SceneRules, str]] = {
    "street": (street, "You are in the street, where that does nothing."),
    "briefing": (briefing, "Take this in first, and type ok when you have it by heart."),
    "station": (station, "You are inside the police station. Leave it first."),
    "bank": (bank, "You are inside the bank. Deposit, withdraw or leave."),
    "pawn": (pawn, "You are inside the pawn shop. Buy, sell or leave."),
    "cab": (cab, "The driver is waiting. Name a corner, as in cab 12 7, or leave."),
    "alley": (alley, "A mugger blocks your way. Choose run, karate, phaser or surrender."),
    "beggar": (beggar, "The beggar is waiting for the password. Type say, and then the word."),
    "bribe": (bribe, "The officer has you. Offer a bribe, as in bribe 5000, or refuse."),
    "bomb": (bomb, "The bomb is ticking, and nothing else matters. Type a digit."),
    "gallery": (gallery, "You are inside the museum. Pick a painting, or leave."),
    "bar": (bar, "You are inside the bar. Bet, as in circle 4 100 or track odd 100, or leave."),
    "arrest": (arrest, "You are in the middle of an arrest. Move, stay or leave."),
}
_NOT_IN_THE_STREET: dict[type[a.Move], str] = {
    a.Trade: "Goods are traded inside a pawn shop. On a corner that has one, type pawn.",
    a.Deposit: "Deposits are made inside a bank. On a corner that has one, type bank.",
    a.Withdraw: "Withdrawals are made inside a bank. On a corner that has one, type bank.",
    a.Bet: "Bets are made inside a bar. On a corner that has one, type bar.",
    a.Offer: "There is nobody here to bribe.",
    a.Say: "Nobody is asking for a password. Keep it until you are seriously wounded.",
    a.Code: "There is no bomb here to defuse.",
    a.Pick: "There is nothing to pick here. Picks are made in a line-up or a museum.",
    a.Keys: "In the street, one digit from 1 to 9 sets the colour of your trail.",
}
_NO_MUGGER = "Nobody is attacking you. That word is for when a mugger does."
_IDLE_WORDS = {
    **dict.fromkeys(("run", "karate", "phaser", "surrender"), _NO_MUGGER),
    "ok": "There is nothing to dismiss. Walk on: north, south, east or west.",
    "leave": "You are in the street already. Walk on: north, south, east or west.",
    "stay": "Staying put is a move only in an arrest. Here, nothing happens until you walk.",
    "refuse": "Nobody is asking you for a bribe.",
}


def apply(state: State, move: a.Move, moment: Moment) -> State:
    scene, state = state.scene, replace(state, hint=None)
    if isinstance(move, a.Keys):
        if isinstance(scene, Bomb):
            move = a.Code(move.digits)
        elif len(move.digits) == 1 and move.digits != "0":
            if isinstance(scene, Street):
                return asides.apply(state, a.Trail(int(move.digits)), moment)
            if isinstance(scene, Station | Gallery):
                move = a.Pick(int(move.digits))
    rules, refusal = SCENES[type(scene).__name__.lower()]
    if after := rules.act(state, move, moment):
        return after
    if isinstance(scene, Street):
        idle = _IDLE_WORDS.get(move.word) if isinstance(move, a.Do) else None
        refusal = idle or _NOT_IN_THE_STREET.get(type(move), refusal)
    raise IllegalAction(refusal)
