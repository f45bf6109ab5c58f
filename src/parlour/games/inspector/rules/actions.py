"""Everything that a player can do."""

from typing import Literal

from msgspec import Struct

from parlour.engine.protocols import AskHint
from parlour.games.inspector.rules.city import Corner, Direction
from parlour.games.inspector.rules.goods import Item

StreetWord = Literal[
    "arrest", "report", "end", "call", "give", "ask", "buy", "dig", "cab", "bank", "pawn",
    "mus", "bar", "locator", "gun", "bullet", "eat",
]  # fmt: skip
Tactic = Literal["run", "karate", "phaser", "surrender"]
Word = StreetWord | Tactic | Literal["ok", "leave", "stay", "refuse"]
Page = Literal["inventory", "notebook", "map", "look"]
Table = Literal["circle", "track"]


class Move(Struct, frozen=True):
    """An action that changes the game. Only a step in the street advances the move counter."""


class Do(Move, frozen=True):
    word: Word


class Go(Move, frozen=True):
    direction: Direction


class Switch(Move, frozen=True):
    """Turn the locator on or off; with None, whichever it is not."""

    on: bool | None = None


class BuyFood(Move, frozen=True):
    count: int = 1


class Ride(Move, frozen=True):
    to: Corner


class Trade(Move, frozen=True):
    """At a pawn shop. With no `count`, as many as can be."""

    verb: Literal["buy", "sell"]
    item: Item
    count: int | None


class Deposit(Move, frozen=True):
    """With no `amount`, everything."""

    amount: int | None


class Withdraw(Move, frozen=True):
    """With no `amount`, everything."""

    amount: int | None
    passcode: str


class Bet(Move, frozen=True):
    """`on` is a number, or at the Track odd or even. With no `stake`, all your cash."""

    table: Table
    on: str
    stake: int | None


class Offer(Move, frozen=True):
    amount: int


class Say(Move, frozen=True):
    password: str


class Code(Move, frozen=True):
    digits: str


class Pick(Move, frozen=True):
    number: int


class Keys(Move, frozen=True):
    """Digits with no word: a bomb's code, a pick or the trail's colour, as the scene has it."""

    digits: str


class Aside(Struct, frozen=True):
    """An action that leaves the city as it is."""


class Trail(Aside, frozen=True):
    colour: int


class Note(Aside, frozen=True):
    text: str


class Erase(Aside, frozen=True):
    number: int


class Consult(Aside, frozen=True):
    page: Page


class Matter(Struct, frozen=True):
    word: Literal["save", "safe", "pause", "resume"]


class Load(Struct, frozen=True):
    name: str = ""


class Instruct(Struct, frozen=True):
    level: int


Action = Move | Aside | Matter | Load | Instruct | AskHint
