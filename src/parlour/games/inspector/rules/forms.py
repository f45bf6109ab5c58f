"""The lines that have blanks, and how each blank is read."""

import re
from collections.abc import Callable
from functools import partial
from typing import Literal

from parlour.engine.errors import InvalidAction
from parlour.engine.text import clean_line, quoted
from parlour.engine.words import look_up, whole_number
from parlour.games.inspector.rules import actions as a
from parlour.games.inspector.rules.city import Corner
from parlour.games.inspector.rules.goods import NAMES, PAWNABLE, Item
from parlour.games.inspector.rules.tuning import BAR_NUMBERS, NOTE_LENGTH, SIZE

_SUM = re.compile(r"\$?([0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5})")
DIGITS = re.compile(r"[0-9]+")
_ITEMS: dict[str, Item] = {item: item for item in PAWNABLE} | {
    "jewels": "jewel",
    "drugs": "drug",
    "chemicals": "drug",
    "charges": "charge",
    "locator": "charge",
    "phasers": "phaser",
    "gun": "phaser",
    "weapon": "phaser",
    "bullets": "bullet",
    "cuffs": "handcuffs",
}
_RIDE = "cab 12 7, for avenue 12 and street 7"
_SHOWN: dict[str, Item] = {name: item for item in PAWNABLE for name in NAMES[item]}


def _sum(word: str) -> int:
    amount = int(word.lstrip("$").replace(",", "")) if _SUM.fullmatch(word) else 0
    if amount < 1:
        raise InvalidAction(
            f"A sum is a whole number of dollars from $1 up, such as $1,000, not {quoted(word)}."
        )
    return amount


def _sum_or_all(word: str) -> int | None:
    return None if word.casefold() == "all" else _sum(word)


def _number(word: str, what: str, most: int | None = None) -> int:
    number = whole_number(word)
    if not number or (most and number > most):
        span = f"to {most}" if most else "up"
        raise InvalidAction(f"{what} is a number from 1 {span}, not {quoted(word)}.")
    return number


def _ride(*words: str) -> a.Ride:
    match " ".join(words).replace(",", " ").split():
        case [x, y]:
            return a.Ride(Corner(_number(x, "An avenue", SIZE), _number(y, "A street", SIZE)))
    raise InvalidAction(f"Type it like this: {_RIDE}")


def _trade(verb: Literal["buy", "sell"], *words: str) -> a.Action:
    """The count goes before or after the item, which may be named as the shop shows it."""
    item, count = " ".join(words), "1"
    if words[1:] and item.casefold() not in _SHOWN:
        if words[0][0].isdecimal() or words[0].casefold() == "all":
            item, count = " ".join(words[1:]), words[0]
        else:
            item, count = " ".join(words[:-1]), words[-1]
    number = None if count.casefold() == "all" else _number(count, "A count")
    if verb == "buy" and number and item.casefold() == "food":
        return a.BuyFood(number)
    return a.Trade(verb, _SHOWN.get(item.casefold()) or look_up(item, _ITEMS, "item"), number)


def _withdraw(amount: str, passcode: str) -> a.Withdraw:
    if len(passcode) != 3 or not DIGITS.fullmatch(passcode):
        raise InvalidAction(f"A passcode is three digits, not {quoted(passcode)}.")
    return a.Withdraw(_sum_or_all(amount), passcode)


def _bet(table: a.Table, on: str, stake: str) -> a.Bet:
    if table == "track" and on.casefold() in ("odd", "even"):
        return a.Bet(table, on.casefold(), _sum_or_all(stake))
    what = "A place on the Circle" if table == "circle" else "Bet on odd, even or a runner, which"
    return a.Bet(table, str(_number(on, what, BAR_NUMBERS)), _sum_or_all(stake))


def _code(*words: str) -> a.Code:
    if not DIGITS.fullmatch(digits := "".join(words)):
        raise InvalidAction(f"A bomb's keys are the digits 0 to 9, not {quoted(digits)}.")
    return a.Code(digits)


def _switch(word: str) -> a.Switch:
    return a.Switch(look_up(word, {"on": True, "off": False}, "setting"))


def _note(*words: str) -> a.Note:
    return a.Note(clean_line(" ".join(words), "note", NOTE_LENGTH))


# For each verb with blanks: its reader, how many words it takes (any, if none), and an example.
FORMS: dict[str, tuple[Callable[..., a.Action], tuple[int, ...], str]] = {
    "switch": (_switch, (1,), "switch on"),
    "locator": (_switch, (1,), "locator on"),
    "food": (lambda count: a.BuyFood(_number(count, "A count")), (1,), "food 3"),
    "cab": (_ride, (), _RIDE),
    "buy": (partial(_trade, "buy"), (), "buy jewel 2"),
    "sell": (partial(_trade, "sell"), (), "sell jewel 2"),
    "deposit": (lambda amount: a.Deposit(_sum_or_all(amount)), (1,), "deposit 1000"),
    "withdraw": (_withdraw, (2,), "withdraw 1000 000, with your own passcode at the end"),
    "circle": (partial(_bet, "circle"), (2,), "circle 4 100, to bet $100 on 4"),
    "track": (partial(_bet, "track"), (2,), "track odd 100, to bet $100 on an odd runner"),
    "bribe": (lambda amount: a.Offer(_sum(amount)), (1,), "bribe 5000"),
    "say": (
        lambda word: a.Say(word.casefold()),
        (1,),
        "say, and then the one word that a beggar told you",
    ),
    "code": (_code, (), "code 7"),
    "pick": (lambda number: a.Pick(_number(number, "A pick")), (1,), "pick 2"),
    "trail": (lambda colour: a.Trail(_number(colour, "A trail colour", 9)), (1,), "trail 3"),
    "note": (_note, (), "note bank at 12 7"),
    "erase": (lambda number: a.Erase(_number(number, "A note")), (1,), "erase 1"),
    "load": (lambda *name: a.Load(" ".join(name)), (), "load Ada"),
    "instructions": (lambda n: a.Instruct(_number(n, "A level", 3)), (1,), "instructions 2"),
}
