"""`parlour kruze`."""

from typing import Annotated

import typer

from parlour.cli.arguments import DatabaseUrl, Plain, database_at
from parlour.engine.text import clean_name


def kruze(
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Register under this name.")
    ] = None,
    plain: Plain = False,
    database: DatabaseUrl = None,
) -> None:
    """Open Kalendar Kruze's options menu and Records Office."""
    name = None if name is None else clean_name(name)

    from parlour.terminal.screens.kruze.foyer import rounds

    with database_at(database) as opened:
        rounds.from_the_door(opened, name, "plain" if plain else "screen")
