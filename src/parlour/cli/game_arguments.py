"""What `play` and `simulate` take: a game, with its own options, which Typer cannot know."""

from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from parlour import registry
from parlour.engine.about import About
from parlour.engine.errors import InvalidOption
from parlour.engine.options import options_of, read_options
from parlour.engine.text import quoted
from parlour.engine.words import listed

GAME_ARGUMENTS = {"ignore_unknown_options": True}

GameWords = Annotated[
    list[str] | None,
    typer.Argument(metavar="GAME", help="One of those below, with its own options."),
]
Seed = Annotated[
    str | None, typer.Option(metavar="TEXT", help="Any text. The same seed gives the same deal.")
]
Bots = Annotated[int, typer.Option(min=0, max=99, metavar="N", help="Add this many bots.")]
BotStrength = Annotated[
    int, typer.Option(min=1, max=3, metavar="1-3", help="1 is easy, 2 fair and 3 sharp.")
]


class GameCommand(TyperCommand):
    """Its help ends with every game's options, which are looked up only then."""

    def format_epilog(self, ctx: Any, formatter: Any) -> None:
        self.epilog = _games_help()
        super().format_epilog(ctx, formatter)


def read_game(words: list[str] | None) -> tuple[About, Any, bool]:
    """The game that `words` name, its options, and whether any option was given."""
    rest, named, given = list(words or ()), [], {}
    while rest:
        word = rest.pop(0)
        if not word.startswith("--"):
            named.append(word)
            continue
        flag, has_value, value = word.removeprefix("--").partition("=")
        if (
            not has_value
            and rest
            and not rest[0].startswith("--")
            and rest[0] not in registry.shelf()
        ):
            value = rest.pop(0)
        given[flag] = value
    if not named:
        raise InvalidOption(f"Name a game: {listed(registry.shelf(), 'or')}.")
    name, options = registry.choose(named[0], given)
    about = registry.about(name)
    if named[1:]:
        raise InvalidOption(f"{quoted(named[1])} is not an option. See --help for those there are.")
    return about, read_options(about.options, options), bool(options)


def _games_help() -> str:
    paragraphs = []
    for name, about in registry.playable().items():
        lines = [
            f"  {option.flag}: {option.allowed} (default: {option.spelt_default})\n"
            f"      {option.help}"
            for option in options_of(about.options)
        ]
        # \b stops the paragraph from being wrapped again.
        game = registry.game_of(name)
        typed = game if name == game else f"{game} --{name.removeprefix(f'{game}-')}"
        heading = f"Options of {typed} ({about.title}):{'' if lines else ' none.'}"
        paragraphs.append("\n".join(["\b", heading, *lines]))
    return "\n\n".join(paragraphs)
