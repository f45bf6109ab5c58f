"""Actions as lines of text, both ways."""

from difflib import get_close_matches
from typing import get_args

from parlour.engine.errors import InvalidAction
from parlour.engine.protocols import AskHint
from parlour.engine.text import quoted
from parlour.engine.words import look_up
from parlour.games.inspector.rules import actions as a
from parlour.games.inspector.rules.city import DIRECTIONS
from parlour.games.inspector.rules.forms import DIGITS, FORMS
from parlour.games.inspector.rules.passwords import PASSWORDS

_WORDS: tuple[a.Word, ...] = tuple(word for kind in get_args(a.Word) for word in get_args(kind))
_BARE: dict[str, a.Action] = {
    **{word: a.Do(word) for word in _WORDS},
    **{direction: a.Go(direction) for direction in DIRECTIONS},
    **{page: a.Consult(page) for page in get_args(a.Page)},
    "switch": a.Switch(),
    "food": a.BuyFood(),
    "note": a.Consult("notebook"),
    "hint": AskHint(),
    "save": a.Matter("save"),
    "safe": a.Matter("safe"),
    "pause": a.Matter("pause"),
    "resume": a.Matter("resume"),
    "load": a.Load(),
}
_SYNONYMS = {
    "up": "north",
    "down": "south",
    "left": "west",
    "right": "east",
    "s": "south",
    "w": "west",
    "i": "inventory",
    "n": "notebook",
    "l": "switch",
    "e": "end",
    "museum": "mus",
    "hand": "surrender",
    "password": "say",
}
_VERBS = {verb: verb for verb in (*_BARE, *FORMS)} | _SYNONYMS


def parse(text: str) -> a.Action:
    first, *rest = text.split()
    if DIGITS.fullmatch(digits := text.replace(" ", "")):
        return a.Keys(digits)
    if text.casefold() in PASSWORDS:
        return a.Say(text.casefold())
    if rest and first.casefold() in ("go", "walk"):
        first, *rest = rest
    verb = _verb(first)
    if verb == "surrender" and [word.casefold() for word in rest] == ["over"]:
        rest = []
    if not rest and verb in _BARE:
        return _BARE[verb]
    if verb not in FORMS:
        raise InvalidAction(f"Type {verb} with nothing after it.")
    read, counts, example = FORMS[verb]
    if not rest or (counts and len(rest) not in counts):
        raise InvalidAction(f"Type it like this: {example}")
    return read(*rest)


def format_action(action: a.Action) -> str:
    match action:
        case a.Do(word) | a.Matter(word) | a.Go(word) | a.Consult(word) | a.Keys(word):
            return word
        case a.Switch(on):
            return {None: "switch", True: "switch on", False: "switch off"}[on]
        case a.BuyFood(count):
            return "food" if count == 1 else f"food {count}"
        case a.Ride(to):
            return f"cab {to.x} {to.y}"
        case a.Trade(verb, item, count):
            return f"{verb} {item} {count or 'all'}"
        case a.Deposit(amount):
            return f"deposit {amount or 'all'}"
        case a.Withdraw(amount, passcode):
            return f"withdraw {amount or 'all'} {passcode}"
        case a.Bet(table, on, stake):
            return f"{table} {on} {stake or 'all'}"
        case a.Load(name):
            return f"load {name}".strip()
        case a.Say(text) | a.Code(text) | a.Note(text):
            return f"{type(action).__name__.lower()} {text}"
        case a.Pick(number) | a.Erase(number) | a.Trail(number):
            return f"{type(action).__name__.lower()} {number}"
        case a.Offer(amount):
            return f"bribe {amount}"
        case a.Instruct(level):
            return f"instructions {level}"
    return "hint"


def _verb(word: str) -> str:
    """There are too many words to list in a refusal, as `look_up` would."""
    folded = word.casefold()
    if any(verb.startswith(folded) for verb in _VERBS) or get_close_matches(folded, _VERBS):
        return look_up(word, _VERBS, "word")
    raise InvalidAction(f"There is no word {quoted(word)}. The instructions list those that work.")
