"""Short ways to write a choice."""

from collections.abc import Iterable

from parlour.engine.choices import Choice, Field, Kind


def button(verb: str, label: str, kind: Kind = "move") -> Choice:
    return Choice(verb, kind, label, verb)


def form(verb: str, label: str, *fields: Field, kind: Kind = "move") -> Choice:
    """A choice whose example takes the first value of each blank."""
    return Choice(verb, kind, label, " ".join([verb, *(f.values[0] for f in fields)]), fields)


def numbers(name: str, values: Iterable[int]) -> Field:
    return Field(name, tuple(map(str, values)))


def sums(name: str, usual: Iterable[int], most: int) -> Field:
    """Those of the usual sums that can be met, and then the most that can."""
    return numbers(name, [*(amount for amount in usual if amount < most), most])


LEAVE = button("leave", "Leave")
