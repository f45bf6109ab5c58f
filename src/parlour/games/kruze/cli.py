"""`parlour kruze`."""

from typing import Annotated

import typer

from parlour.engine.text import clean_name
from parlour.terminal.arguments import DatabaseUrl, Plain, database_at

COMMANDS = typer.Typer()


@COMMANDS.command()
def kruze(
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Register under this name.")
    ] = None,
    plain: Plain = False,
    database: DatabaseUrl = None,
) -> None:
    """Open Kalendar Kruze's options menu and Records Office."""
    name = None if name is None else clean_name(name)

    from parlour.games.kruze.terminal.menus import loop

    with database_at(database) as opened:
        loop.from_the_door(opened, name, "plain" if plain else "screen")
