"""`parlour aclusl`, which takes the original's switches. Typer cannot declare one like -p1Tom."""

import re
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from msgspec import Struct, field
from typer.core import TyperCommand

from parlour.engine.errors import InvalidOption
from parlour.engine.options import read_options
from parlour.engine.text import clean_name, quoted
from parlour.engine.words import listed, option_among
from parlour.games.aclusl.about import Options
from parlour.games.aclusl.rules.pack import Cover
from parlour.terminal.arguments import database_at

if TYPE_CHECKING:
    from parlour.club.db.database import Database

SWITCHES_HELP = """\b
FILE is a pack's name, a pattern such as 'M*', or a spreadsheet.
  -m  no mouse         -e  expert    -r  random clue order
  -n  no noise         -w  wizard    -d  dollars
  -b  plain mode       -c  high contrast
  -p1NAME to -p4NAME   a player      -2 -3 -4  so many players
  --database URL       as for any command
With no switch, the options menu comes first."""

_SKILLS = {"": "beginner", "e": "expert", "w": "wizard", "ew": "expert-wizard"}
_SETTINGS = {
    "m": ("mouse", "off"),
    "n": ("noise", "off"),
    "r": ("order", "random"),
    "d": ("scoring", "dollars"),
}


class AsTyped(TyperCommand):
    """After "--" Typer leaves the words alone, where it would find a -h in -p1Mitch."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        return super().parse_args(ctx, args if {"-h", "--help"} & set(args) else ["--", *args])


class Switches(Struct):
    file: str | None = None
    letters: set[str] = field(default_factory=set)
    names: list[str] = field(default_factory=lambda: [""])
    database: str | None = None
    any_given: bool = False

    @property
    def options(self) -> Options:
        skill = _SKILLS["".join(sorted(self.letters & {"e", "w"}))]
        chosen = dict(setting for letter, setting in _SETTINGS.items() if letter in self.letters)
        return read_options(Options, chosen | {"skill": skill})


def aclusl(
    words: Annotated[list[str] | None, typer.Argument(metavar="[FILE] [SWITCHES]")] = None,
    database: Annotated[str | None, typer.Option(envvar="PARLOUR_DATABASE", hidden=True)] = None,
) -> None:
    """Play ACluSl in this terminal, with the original's switches."""
    switches = read_switches(words or [])

    from msgspec.structs import replace

    from parlour.club.people.devices import TERMINAL, Device
    from parlour.club.tables import lifecycle
    from parlour.club.tables.table import Seat
    from parlour.games.aclusl.terminal.questions import Leaving, Questions
    from parlour.terminal.client import Client
    from parlour.terminal.launch import has_screen, play_at
    from parlour.terminal.unlocking import unlocking

    options, names, plain = switches.options, switches.names, "b" in switches.letters
    questions = Questions(single_keys=has_screen() and not plain)
    with database_at(switches.database or database) as opened, suppress(Leaving):
        packs = [] if switches.file is None else _find_packs(opened, switches.file)
        if not switches.any_given:
            options, players = questions.options(options, len(names))
            names = [""] * players
        seats = [Seat(name, TERMINAL.id) for name in questions.names(names)]
        if packs:
            pack = packs[0] if len(packs) == 1 else questions.pack(packs)
            is_file = Path(switches.file or "").is_file()
            options = replace(options, pack=pack.version if is_file else pack.name)

        def sit(device: Device) -> Client:
            table = lifecycle.open_table(opened, device, "aclusl", options, seats)
            return Client(opened, table.id, device)

        contrast = "c" in switches.letters
        play_at(
            unlocking(opened, TERMINAL, sit),
            "plain" if plain else "contrast" if contrast else "screen",
        )


def read_switches(words: list[str]) -> Switches:
    switches, rest = Switches(), list(words)
    while rest:
        word = rest.pop(0)
        if word.partition("=")[0] == "--database":
            switches.database = word.partition("=")[2] or (rest.pop(0) if rest else "")
        elif not word.startswith("-") and switches.file is None:
            switches.file = word
        else:
            switches.any_given = True
            _read_switch(switches, word)
    return switches


def _read_switch(switches: Switches, word: str) -> None:
    if re.fullmatch("-[mnewrdbc]", word, re.IGNORECASE):
        switches.letters.add(word[1].lower())
    elif player := re.fullmatch("-([1-4])|-p([1-4])(.*)", word, re.IGNORECASE | re.DOTALL):
        number = int(player[1] or player[2])
        switches.names += [""] * (number - len(switches.names))
        if player[3]:
            switches.names[number - 1] = clean_name(player[3])
    elif word.startswith("-"):
        raise InvalidOption(f"There is no switch {quoted(word)}. See parlour aclusl --help.")
    else:
        raise InvalidOption(f"Give one pack, not {quoted(word)} too. Put a pattern in quotes.")


def _find_packs(database: "Database", file: str) -> list[Cover]:
    from parlour.games.aclusl.store import installed
    from parlour.games.aclusl.store.spreadsheets.reading import read_file

    if Path(file).is_file():
        return [installed.lend(database, read_file(file))]
    covers = {cover.name: cover for cover in installed.covers(database)}
    pattern = file.casefold().removesuffix(".pzl")
    if found := [cover for name, cover in covers.items() if fnmatchcase(name, pattern)]:
        return found
    if any(sign in file for sign in "*?./\\"):
        raise InvalidOption(f"No pack or file is {quoted(file, 80)}. There are {listed(covers)}.")
    return [covers[option_among(pattern, covers, "pack")]]
