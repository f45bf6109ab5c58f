"""Reading a typed line. A name may be given whole, by any one of its words, or by a prefix."""

from collections.abc import Callable, Sequence
from typing import Literal, assert_never

from parlour.engine.errors import AmbiguousAction, InvalidAction
from parlour.engine.protocols import AskHint
from parlour.engine.text import quoted
from parlour.engine.words import listed, look_up, whole_number
from parlour.games.detective.rules.actions import Action, Call, Go, Move, Pass, Pencil
from parlour.games.detective.rules.names import BY_SLUG, CODED, ITEMS, NUMBERS, Category, Item, item
from parlour.games.detective.rules.state import Opinion

_FILLERS = frozenset({"the", "to", "with", "for", "and"})
_MOST_WORDS_IN_A_NAME = 3
_OTHER_SPELLINGS = {"pigmalion": ("pygmalion",), "self-defence": ("selfdefense", "defense")}
_OPINIONS: dict[str, Opinion | Literal["clear"]] = {
    "yes": "yes",
    "no": "no",
    "maybe": "maybe",
    "clear": "clear",
}
_HOW_TO_CALL = (
    "Call a character, a weapon and a motive, in that order, by code or by name. "
    "Try: call 3 7 1, or call sam dagger money"
)


def _spellings(named: Item) -> tuple[str, ...]:
    """A name run together, from each of its words on: "xraylaser", "raylaser", "laser"."""
    words = named.slug.split("-")
    tails = ("".join(words[start:]) for start in range(len(words)))
    return (*tails, *_OTHER_SPELLINGS.get(named.slug, ()))


def _exact_parts(category: Category) -> dict[str, int | str]:
    slugs = {named.slug: named.slug for named in ITEMS[category]}
    return {str(code): code for code in NUMBERS} | slugs


_SPELLINGS = {slug: _spellings(named) for slug, named in BY_SLUG.items()}
_CHARACTERS, _WEAPONS, _MOTIVES = map(_exact_parts, CODED)


def parse(text: str) -> Action:
    verb, *rest = text.casefold().replace(",", " ").split() or [text]
    if not _FILLERS.isdisjoint(rest):
        rest = [word for word in rest if word not in _FILLERS]
    return look_up(verb, _VERBS, "action")(rest)


def _move(words: list[str]) -> Action:
    if len(words) == 1 and words[0].isalpha() and _matches(words, ITEMS["place"]):
        return _go(words)
    squares = whole_number(words[0]) if len(words) == 1 else None
    if squares is None:
        raise InvalidAction("Say how many squares to move, in figures. Try: move 1")
    return Move(squares)


def _go(words: list[str]) -> Action:
    if len(words) != 1:
        raise InvalidAction("Say which place to go to, by its name or its number. Try: go meadow")
    number = whole_number(words[0])
    if number is None:
        return Go(_named(words, ITEMS["place"], "place").number)
    if number not in NUMBERS:
        raise InvalidAction(f"There is no place {number}. They run from 1 to 9.")
    return Go(number)


def _call(words: list[str]) -> Action:
    if len(words) == 1 and words[0].isdecimal():
        words = list(words[0])
    if len(words) < len(CODED):
        raise InvalidAction(f"That call is too short. {_HOW_TO_CALL}")
    if len(words) == len(CODED):
        try:
            return Call(_CHARACTERS[words[0]], _WEAPONS[words[1]], _MOTIVES[words[2]])
        except KeyError:
            pass  # A part is misspelt, or cut short.
    parts = []
    for later, category in zip((2, 1, 0), CODED, strict=True):
        part, used = _leading_part(words[: len(words) - later], category)
        parts.append(part)
        words = words[used:]
    if words:
        raise InvalidAction(f"That call is too long. {_HOW_TO_CALL}")
    return Call(*parts)


def _leading_part(words: list[str], category: Category) -> tuple[int | str, int]:
    """The code or slug that `words` begin with, and how many of them it takes up."""
    code = whole_number(words[0])
    if code is not None:
        if code not in NUMBERS:
            raise InvalidAction(f"There is no code {code}. Codes run from 1 to 9.")
        return code, 1
    items = ITEMS[category]
    lengths = range(min(len(words), _MOST_WORDS_IN_A_NAME), 1, -1)
    used = next((length for length in lengths if _matches(words[:length], items)), 1)
    if not _matches(words[:used], items) and words[0] in BY_SLUG:
        misplaced = BY_SLUG[words[0]]
        raise InvalidAction(
            f"{misplaced.name} is a {misplaced.category}, not a {category}. {_HOW_TO_CALL}"
        )
    return _named(words[:used], items, category).slug, used


def _mark(words: list[str]) -> Action:
    if len(words) < 2:
        raise InvalidAction("Name what to mark, then yes, no, maybe or clear. Try: mark dagger no")
    named = _named(words[:-1], tuple(BY_SLUG.values()), "place, character, weapon or motive")
    return Pencil(named.slug, look_up(words[-1], _OPINIONS, "mark"))


def _alone(verb: str, action: Action) -> Callable[[list[str]], Action]:
    def read(words: list[str]) -> Action:
        if words:
            raise InvalidAction(f"Nothing goes after {quoted(verb)}. Try: {verb}")
        return action

    return read


def _matches(words: Sequence[str], items: Sequence[Item]) -> list[Item]:
    typed = "".join(words).replace("-", "")
    return [
        named
        for named in items
        if typed and any(spelling.startswith(typed) for spelling in _SPELLINGS[named.slug])
    ]


def _named(words: Sequence[str], items: Sequence[Item], what: str) -> Item:
    typed = " ".join(words)
    if typed in BY_SLUG and BY_SLUG[typed] in items:
        return BY_SLUG[typed]
    matches = _matches(words, items)
    if len(matches) > 1:
        meanings = listed((named.name for named in matches), "or")
        raise AmbiguousAction(f"{quoted(typed)} could be {meanings}. Type more of it.")
    if matches:
        return matches[0]
    # Nothing fits, so this raises, with the nearest spelling or else the list to choose from.
    whole = {named.slug: named for named in items}
    by_word = {word: named for named in items for word in named.slug.split("-")}
    return look_up(typed, whole | by_word, what)


_VERBS: dict[str, Callable[[list[str]], Action]] = {
    "move": _move,
    "go": _go,
    "call": _call,
    "pass": _alone("pass", Pass()),
    "hint": _alone("hint", AskHint()),
    "mark": _mark,
}


def format_action(action: Action) -> str:
    match action:
        case Move(squares):
            return f"move {squares}"
        case Go(place):
            return f"go {item('place', place).slug}"
        case Call(character, weapon, motive):
            return f"call {character} {weapon} {motive}"
        case Pass():
            return "pass"
        case AskHint():
            return "hint"
        case Pencil(slug, opinion):
            return f"mark {slug} {opinion}"
    assert_never(action)
