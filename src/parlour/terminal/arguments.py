"""Arguments that several commands take, and a game's own options, which Typer cannot know."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Any

import typer

from parlour import games
from parlour.engine.about import About
from parlour.engine.errors import InvalidOption
from parlour.engine.options import options_of, read_options
from parlour.engine.text import quoted
from parlour.engine.words import listed

if TYPE_CHECKING:
    from parlour.club.database import Database

GAME_ARGUMENTS = {"ignore_unknown_options": True}

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="PARLOUR_DATABASE",
        metavar="URL",
        help="Keep games here instead of in the data folder.",
    ),
]
GameWords = Annotated[
    list[str] | None,
    typer.Argument(metavar="GAME", help=f"{listed(games.NAMES, 'or')}, with its own options."),
]
Seed = Annotated[
    str | None, typer.Option(metavar="TEXT", help="Any text. The same seed gives the same deal.")
]
Plain = Annotated[bool, typer.Option("--plain", help="Words only, for screen readers and pipes.")]
Bots = Annotated[int, typer.Option(min=0, max=99, metavar="N", help="Add this many bots.")]
BotStrength = Annotated[
    int, typer.Option(min=1, max=3, metavar="1-3", help="1 is easy, 2 fair and 3 sharp.")
]


def database_at(url: str | None) -> "closing[Database]":
    """The database that `--database` names, open for the length of a `with`."""
    from parlour.club.opening import open_database

    return closing(open_database(url))


def read_game(words: list[str] | None) -> tuple[About, Any, bool]:
    """The game that `words` name, its options, and whether any option was given."""
    rest, named, given = list(words or ()), [], {}
    while rest:
        word = rest.pop(0)
        if not word.startswith("--"):
            named.append(word)
            continue
        flag, has_value, value = word.removeprefix("--").partition("=")
        if not has_value and rest and not rest[0].startswith("--") and rest[0] not in games.NAMES:
            value = rest.pop(0)
        given[flag] = value
    if not named:
        raise InvalidOption(f"Name a game: {listed(games.NAMES, 'or')}.")
    about = games.about(games.find(named[0]))
    if named[1:]:
        raise InvalidOption(f"{quoted(named[1])} is not an option. See --help for those there are.")
    return about, read_options(about.options, given), bool(given)


def game_options_help() -> str:
    paragraphs = []
    for about in map(games.about, games.NAMES):
        lines = [
            f"  {option.flag}: {option.allowed} (default: {option.spelt_default})\n"
            f"      {option.help}"
            for option in options_of(about.options)
        ]
        # \b stops the paragraph from being wrapped again.
        paragraphs.append("\n".join(["\b", f"Options of {about.name} ({about.title}):", *lines]))
    return "\n\n".join(paragraphs)
