"""`parlour replay`."""

import re
from typing import Annotated

import typer

from parlour.terminal.arguments import DatabaseUrl, database_at


def replay(
    game: Annotated[
        str | None,
        typer.Argument(
            metavar="[ID]",
            help="A game's link, or its id or the start of that. By default, the latest to finish.",
        ),
    ] = None,
    plain: Annotated[
        bool, typer.Option("--plain", help="Print the whole game in words, as a pipe gets it.")
    ] = False,
    database: DatabaseUrl = None,
) -> None:
    """Step through a finished game, with its secrets shown."""
    from parlour.club.history.replay import Replay, find
    from parlour.club.people.devices import TERMINAL
    from parlour.club.tables.store import warn_of_missing_games
    from parlour.terminal.launch import has_screen
    from parlour.terminal.unlocking import unlocking

    with database_at(database) as opened:
        warn_of_missing_games(opened)
        table_id = find(opened, game)
        found = unlocking(opened, TERMINAL, lambda device: Replay(opened, table_id, device))
        if plain or not has_screen():
            from parlour.terminal.replay.plain import in_words

            for line in in_words(found):
                print(line)
        else:
            from parlour.terminal.replay import screen

            linked = re.search(r"[?&]step=([^&#]*)", game or "")
            screen.run(found, found.step_named(linked[1]) if linked else 0)
