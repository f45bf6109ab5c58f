"""Actions as lines of text, read as people type them."""

from parlour.engine.effects import Newcomer
from parlour.engine.errors import InvalidAction, InvalidOption
from parlour.engine.game import STRENGTHS
from parlour.engine.options import options_of
from parlour.engine.protocols import AskHint
from parlour.engine.text import clean_name, name_key, quoted
from parlour.engine.words import listed, look_up, one_of, whole_number
from parlour.games.aclusl.about import MAX_SEATS, Options
from parlour.games.aclusl.rules import actions
from parlour.games.aclusl.rules.actions import DEFAULT_SLOT, Action
from parlour.games.aclusl.rules.languages import FOUR_IS
from parlour.games.aclusl.rules.letters import capital, small

DEFAULT_STRENGTH = 2

SETTABLE = {option.name: option for option in options_of(Options) if option.name != "pack"}
STATS = {"with-stats": True, "without-stats": False}

_BARE: dict[str, Action] = {
    "stop": actions.Stop(),
    "solve": actions.Solve(),
    "pass": actions.Pass(),
    "go": actions.Go(),
    "next": actions.Next(),
    "packs": actions.ListPacks(),
    "pause": actions.SetPaused(True),
    "resume": actions.SetPaused(False),
    "end": actions.End(),
    "hint": AskHint(),
}
VERBS = ("guess", *_BARE, "pack", "set", "players", "save", "restore")

_LINES = {action: line for line, action in _BARE.items()}


def parse(text: str) -> Action:
    if len(text) == 1:
        return guess_of(text)
    word, _, rest = text.partition(" ")
    match verb := one_of(word, VERBS, "command"):
        case "guess":
            return guess_of(rest)
        case "stop" if rest:
            return _stop(rest)
        case "pack" if rest:
            return actions.ChoosePack(rest)
        case "pack":
            raise InvalidAction("Name the pack, as in: pack movies. To list them, type packs.")
        case "set":
            return _setting(rest)
        case "players":
            return actions.SetPlayers(_players(rest))
        case "save":
            return actions.Save(_slot(rest))
        case "restore":
            return _restore(rest.split())
    if rest:
        raise InvalidAction(f"Type {verb} with nothing after it.")
    return _BARE[verb]


def format_action(action: Action) -> str:
    match action:
        case actions.Guess(letter):
            return f"guess {letter if letter in FOUR_IS else small(letter)}"
        case actions.Stop(int(moment)):
            return f"stop {moment}"
        case actions.ChoosePack(name):
            return f"pack {name}"
        case actions.SetOption(option, value):
            return f"set {option} {spelt(value)}"
        case actions.SetPlayers(seats) if all(seat == Newcomer() for seat in seats):
            return f"players {len(seats)}"
        case actions.SetPlayers(seats):
            names = (f"bot {seat.bot}" if seat.bot else seat.name for seat in seats)
            return " ".join(f"players {', '.join(names)}".split())
        case actions.Save(slot):
            return f"save {slot}"
        case actions.Restore(slot, with_stats):
            said = [word for word, meaning in STATS.items() if meaning is with_stats]
            return " ".join(["restore", slot, *said])
        case actions.Go() | actions.Next() | actions.ListPacks() | AskHint():
            return _LINES[type(action)()]
    return _LINES[action]


def spelt(value: bool | int | str) -> str:
    """An option's value as it is typed."""
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


def guess_of(text: str) -> actions.Guess:
    if len(text) != 1:
        raise InvalidAction("Guess one letter at a time, as in: guess e")
    if not (text.isalpha() or text.isdecimal()):
        raise InvalidAction(f"{quoted(text)} is never hidden. Guess a letter.")
    return actions.Guess(text if text in FOUR_IS else capital(text))


def _stop(text: str) -> actions.Stop:
    moment = whole_number(text)
    if moment is None:
        raise InvalidAction("Type stop by itself, or with the milliseconds since the spin began.")
    return actions.Stop(moment)


def _setting(text: str) -> actions.SetOption:
    word, _, value = text.partition(" ")
    if not word:
        raise InvalidAction(f"Set {listed(SETTABLE, 'or')}, as in: set skill expert")
    option = SETTABLE[one_of(word, SETTABLE, "option")]
    if not value:
        raise InvalidAction(f"Say what to set {option.name} to: {option.allowed}.")
    try:
        return actions.SetOption(option.name, option.read(value.replace(" ", "-")))
    except InvalidOption as error:
        raise InvalidAction(error.message) from None


def _players(text: str) -> tuple[Newcomer, ...]:
    """Names between commas, where an empty one is a player with no name; or just a number."""
    if not text:
        raise InvalidAction("Say who plays, as in: players Tom, Ralph, bot. Or: players 3")
    number, entries = whole_number(text), text.split(",")
    count = len(entries) if number is None else number
    if not 1 <= count <= MAX_SEATS:
        raise InvalidAction(f"ACluSl is for 1 to {MAX_SEATS} players, not {count}.")
    if number is not None:
        return (Newcomer(),) * number
    seats = tuple(_newcomer(entry.strip()) for entry in entries)
    taken = [name_key(seat.name) for seat in seats]
    for seat, key in zip(seats, taken, strict=True):
        if key and taken.count(key) > 1:
            raise InvalidAction(f"Two players are called {seat.name}. Give each their own name.")
    return seats


def _newcomer(entry: str) -> Newcomer:
    word, _, rest = entry.partition(" ")
    strength = whole_number(rest) if rest else DEFAULT_STRENGTH
    if word.casefold() == "bot" and strength is not None:
        if strength not in STRENGTHS:
            raise InvalidAction("A bot's strength is 1, 2 or 3, as in: bot 3")
        return Newcomer(bot=strength)
    try:
        return Newcomer(clean_name(entry) if entry else "")
    except InvalidOption as error:
        raise InvalidAction(error.message) from None


def _slot(text: str) -> str:
    if not text:
        return DEFAULT_SLOT
    if len(text) > 1 or not text.isprintable():
        raise InvalidAction(f"A slot's name is one character, such as D or 1, not {quoted(text)}.")
    return text.upper() if len(text.upper()) == 1 else text


def _restore(words: list[str]) -> actions.Restore:
    slot = _slot(words.pop(0)) if words and len(words[0]) == 1 else DEFAULT_SLOT
    if not words:
        return actions.Restore(slot)
    said = "-".join(words).casefold()
    if not any(word.startswith(said) for word in STATS):
        raise InvalidAction(
            "Name a slot by one character, then say with-stats or without-stats, "
            "as in: restore D with-stats"
        )
    return actions.Restore(slot, look_up(said, STATS | {"with": True}, "choice"))
