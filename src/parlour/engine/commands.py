"""Reading a line against the choices on offer, for a game that has no parser of its own."""

from collections.abc import Sequence

from msgspec import Struct

from parlour.engine.choices import Choice, Kind
from parlour.engine.errors import IllegalAction, InvalidAction
from parlour.engine.text import quoted
from parlour.engine.words import one_of, some_of


class Command(Struct, frozen=True):
    """A line that was on offer: its verb, and a value for each blank, spelt as it was offered."""

    verb: str
    values: tuple[str, ...] = ()
    kind: Kind = "move"

    def __str__(self) -> str:
        return " ".join((self.verb, *self.values))


def read_command(line: str, choices: Sequence[Choice]) -> Command:
    """Choices may share a verb. Each word then narrows them down."""
    first, *words = line.split()
    verb = one_of(first, (choice.verb for choice in choices), "word")
    fitting = [choice for choice in choices if choice.verb == verb]
    values: list[str] = []
    at = 0
    while words:
        if not (fitting := [each for each in fitting if len(each.fields) > at]):
            raise InvalidAction(f"Type {Command(verb, tuple(values))} with nothing after it.")
        field, later = fitting[0].fields[at], len(fitting[0].fields) - at - 1
        count = 1 if field.values and not field.many else max(1, len(words) - later)
        taken, words = words[:count], words[count:]
        if field.values:
            offered = list(dict.fromkeys(v for each in fitting for v in each.fields[at].values))
            found = list(dict.fromkeys(_value(word, offered, field.name) for word in taken))
            fitting = [each for each in fitting if found[0] in each.fields[at].values]
            values += found
        else:
            values.append(" ".join(taken))
        at += 1
    for choice in fitting:
        if len(choice.fields) == at:
            return Command(verb, tuple(values), choice.kind)
    raise InvalidAction(f"Give the {fitting[0].fields[at].name} too, as in: {fitting[0].example}")


def _value(word: str, offered: list[str], name: str) -> str:
    """The start of a word will do, but 1 is never short for 10."""
    folded = [value.casefold() for value in offered]
    is_number = word[-1].isdigit()
    if word.casefold() in folded or (
        not is_number and any(v.startswith(word.casefold()) for v in folded)
    ):
        return one_of(word, offered, name)
    raise IllegalAction(f"The {name} must be {some_of(offered)}, not {quoted(word)}.")
