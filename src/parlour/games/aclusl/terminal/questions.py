"""What `parlour aclusl` asks before the game: the options, the names, and which pack."""

import sys
from collections.abc import Sequence

import typer
from msgspec.structs import replace

from parlour.engine.errors import ParlourError
from parlour.engine.text import clean_name, name_key
from parlour.engine.words import whole_number
from parlour.games.aclusl.about import MAX_SEATS, Options
from parlour.games.aclusl.rules.pack import Cover
from parlour.games.aclusl.rules.parsing import SETTABLE
from parlour.games.aclusl.text import menus
from parlour.terminal import stdin
from parlour.terminal.layouts import as_latin

_ESCAPE = "\x1b"


class Leaving(Exception):
    """The player pressed Esc, or the input ended."""


class Questions:
    def __init__(self, single_keys: bool) -> None:
        self._single_keys = single_keys
        self._typed = stdin.lines()

    def options(self, options: Options, players: int) -> tuple[Options, int]:
        def line_for(key: str) -> str:
            if key == "p":
                return f"P  Players: {players}"
            return next(f"{key.upper()}  {s.label}: {s.shown}" for s in switches if s.key == key)

        switches = menus.switches(options)
        keys = ["p", *(switch.key for switch in switches)]
        print("ACluSl options. A first letter changes one, Enter goes on, and Esc quits.")
        print(*map(line_for, keys), sep="\n")
        while key := self._key().lower()[:1]:
            if key == "p":
                players = players % MAX_SEATS + 1
            for switch in (switch for switch in switches if switch.key == key):
                value = SETTABLE[switch.option].read(switch.then)
                options = replace(options, **{switch.option: value})
            switches = menus.switches(options)
            print(line_for(key) if key in keys else f"The keys are {', '.join(keys).upper()}.")
        return options, players

    def names(self, given: Sequence[str]) -> list[str]:
        names = list(given)
        while "" in names:
            number = names.index("") + 1
            print(f"Player {number}, what is your name? Enter gives PLAYER{number}.", flush=True)
            try:
                name = clean_name(self._line() or f"PLAYER{number}")
            except ParlourError as error:
                print(error.message)
                continue
            if name_key(name) in map(name_key, names):
                print(f"{name} is playing already. Give another name.")
            else:
                names[number - 1] = name
        return names

    def pack(self, packs: Sequence[Cover]) -> Cover:
        for number, pack in enumerate(packs, 1):
            print(f"{number}  {pack.title}: {menus.described(pack)}")
        while True:
            print(
                f"Which pack, 1 to {len(packs)}? Enter takes the first, and Esc quits.", flush=True
            )
            chosen = whole_number((self._key() if len(packs) < 10 else self._line()) or "1")
            if chosen and chosen <= len(packs):
                return packs[chosen - 1]

    def _key(self) -> str:
        """A key, or nothing for Enter. In plain mode it is a line, like everything else."""
        if not self._single_keys:
            return self._line()
        sys.stdout.flush()
        try:
            key = typer.getchar()
        except EOFError:
            raise Leaving from None
        if key == _ESCAPE:
            raise Leaving
        return "" if key in ("\r", "\n") else as_latin(key)

    def _line(self) -> str:
        line = next(self._typed, _ESCAPE).strip()
        if line.casefold() in (_ESCAPE, "quit"):
            raise Leaving
        return line
