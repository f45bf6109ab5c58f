"""Reading words as people type them, and joining words as people say them."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import TypeVar

from parlour.engine.errors import AmbiguousAction, InvalidAction, InvalidOption
from parlour.engine.text import quoted

T = TypeVar("T")


def look_up(word: str, meanings: Mapping[str, T], what: str) -> T:
    """What `word` stands for, in any letter case, or by a prefix that has only one meaning.

    The keys of `meanings` are in lower case. Several may share a meaning; messages use the first.
    """
    word = word.casefold()
    if word in meanings:
        return meanings[word]
    begun = _first_names((name for name in meanings if word and name.startswith(word)), meanings)
    if len(begun) == 1:
        return meanings[begun[0]]
    if begun:
        raise AmbiguousAction(f"{quoted(word)} could be {listed(begun, 'or')}. Type more of it.")
    near = get_close_matches(word, meanings, n=1)
    advice = (
        f"Did you mean {near[0]}?"
        if near
        else f"Choose from {listed(_first_names(meanings, meanings), 'or')}."
    )
    raise InvalidAction(f"There is no {what} {quoted(word)}. {advice}")


def one_of(word: str, names: Iterable[str], what: str) -> str:
    """The one of `names` that `word` stands for."""
    return look_up(word, {name.casefold(): name for name in names}, what)


def option_among(word: str, names: Iterable[str], what: str) -> str:
    """As `one_of`, for a word that sets a game up and is no action in one."""
    try:
        return one_of(word, names, what)
    except InvalidAction as error:
        raise InvalidOption(error.message) from None


def whole_number(word: str) -> int | None:
    """`word` as a number, if it is nothing but a few digits."""
    return int(word) if word.isdecimal() and len(word) <= 18 else None


def listed(items: Iterable[str], joiner: str = "and") -> str:
    """Items as in a sentence: "a", "a and b", "a, b and c"."""
    *others, last = list(items) or [""]
    return f"{', '.join(others)} {joiner} {last}" if others else last


def some_of(values: Sequence[str], most: int = 12) -> str:
    """Values to choose from: "a, b or c", or "1 to 50". Of too many, only the first are named."""
    first = whole_number(values[0])
    if (
        first is not None
        and len(values) > 3
        and list(values) == [str(first + n) for n in range(len(values))]
    ):
        return f"{first} to {values[-1]}"
    if len(values) > most:
        values = [*values[: most - 1], f"one of {len(values) - most + 1} more"]
    return listed(values, "or")


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 hint", "2 hints"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def dollars(amount: int, signed: bool = False) -> str:
    """As "$1,200" or "-$75". With `signed`, a gain has its sign too."""
    sign = "-" if amount < 0 else "+" if signed and amount else ""
    return f"{sign}${abs(amount):,}"


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the names further on as they are."""
    return text[:1].upper() + text[1:]


def _first_names(names: Iterable[str], meanings: Mapping[str, T]) -> list[str]:
    """One name for each meaning."""
    first: dict[T, str] = {}
    for name in names:
        first.setdefault(meanings[name], name)
    return list(first.values())
