"""What a line is read as."""

from msgspec import Struct


class Answer(Struct, frozen=True):
    text: str


class Pick(Struct, frozen=True):
    number: int
    """Of a quiz's choice, from 1."""


class Pass(Struct, frozen=True):
    pass


class Go(Struct, frozen=True):
    """From the reveal to the next puzzle, or to the podium."""


class Next(Struct, frozen=True):
    """Close this clue without waiting."""


class Accept(Struct, frozen=True):
    text: str
    is_accepted: bool = True


class SetTeam(Struct, frozen=True):
    seat: int
    team: int


class SetPaused(Struct, frozen=True):
    paused: bool


class End(Struct, frozen=True):
    pass


Guess = Answer | Pick | Pass
"""What any player may do. All the rest is the host's."""
Move = Guess | Go | Next
Matter = Accept | SetTeam | SetPaused | End
Action = Move | Matter
