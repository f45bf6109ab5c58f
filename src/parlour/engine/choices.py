"""What can be done now, in a form that a screen, a completer or a random player can use."""

from collections.abc import Iterable, Sequence
from itertools import takewhile
from typing import Literal

from msgspec import Struct

from parlour.engine.dice import Stream
from parlour.engine.words import some_of

Kind = Literal["move", "aside", "table"]
"""A move takes a turn. An aside (a note, a hint) and a table matter (options, pause) do not."""


class Field(Struct, frozen=True):
    """One blank after a verb. With no `values` it takes free text; with `many`, one or more."""

    name: str
    values: tuple[str, ...] = ()
    many: bool = False

    @property
    def is_settled(self) -> bool:
        return len(self.values) == 1


class Choice(Struct, frozen=True):
    """A verb and its blanks. Any legal value for each blank, in order, makes a legal line."""

    verb: str
    kind: Kind
    label: str
    example: str
    fields: tuple[Field, ...] = ()


class Question(Struct, frozen=True):
    """What a person is asked before a line is played, and the line that each answer plays."""

    question: str
    yes: str
    no: str | None = None
    exit: str | None = None
    """The word by which the table is then left."""


def offer(
    verb: str, label: str, kind: Kind = "move", **blanks: Iterable[object] | type[str]
) -> Choice:
    """A choice, as in `offer("bid", "Make a bid", coins=range(1, 6))`. `str` takes free text."""
    fields = tuple(
        Field(name.replace("_", " "), () if isinstance(values, type) else tuple(map(str, values)))
        for name, values in blanks.items()
    )
    for field, values in zip(fields, blanks.values(), strict=True):
        if not (field.values or values is str):
            raise ValueError(f"{verb} is offered with no {field.name} to choose. Leave it out.")
    if spaced := [w for w in (verb, *(v for f in fields for v in f.values)) if [w] != w.split()]:
        raise ValueError(f"A verb or a value is one word, and {spaced[0]!r} is not.")
    example = " ".join([verb, *(field.values[0] if field.values else "hello" for field in fields)])
    return Choice(verb, kind, label, example, fields)


def spelt_out(choice: Choice) -> str:
    """A choice with all that its blanks take: "bid, then the coins (1 to 5)"."""
    settled = [field.values[0] for field in takewhile(lambda f: f.is_settled, choice.fields)]
    blanks = (
        f"the {field.name} ({'any of ' * field.many}{some_of(field.values)})"
        if field.values
        else f"the {field.name}"
        for field in choice.fields[len(settled) :]
    )
    return ", then ".join([" ".join([choice.verb, *settled]), *blanks])


def random_line(choice: Choice, dice: Stream) -> str:
    """`choice` with its blanks filled at random."""
    for field in choice.fields:
        if not field.values:
            return choice.example
    line = choice.verb
    for field in choice.fields:
        values = field.values
        line += " " + (_some_of(values, dice) if field.many else values[dice.below(len(values))])
    return line


def random_move(choices: Sequence[Choice], dice: Stream) -> str:
    moves = []
    for choice in choices:  # On so few, this is quicker than a comprehension.
        if choice.kind == "move":
            moves.append(choice)
    return random_line(moves[dice.below(len(moves))], dice)


def _some_of(values: tuple[str, ...], dice: Stream) -> str:
    subset = dice.between(1, 2 ** len(values) - 1)
    return " ".join([value for bit, value in enumerate(values) if subset >> bit & 1])
