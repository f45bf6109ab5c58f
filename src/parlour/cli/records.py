"""`parlour records`."""

from typing import Annotated

import typer

from parlour import registry
from parlour.engine.errors import InvalidOption
from parlour.engine.text import clean_name
from parlour.terminal.arguments import DatabaseUrl, Plain, database_at


def records(
    name: Annotated[
        str | None,
        typer.Argument(metavar="NAME", help="With none, the players and the halls' leaders."),
    ] = None,
    game: Annotated[
        str | None,
        typer.Option(
            "--game", metavar="GAME", help="This game alone. With no name, its hall of fame."
        ),
    ] = None,
    page: Annotated[
        int, typer.Option(min=1, metavar="N", help="Which page of the player's finished games.")
    ] = 1,
    plain: Plain = False,
    database: DatabaseUrl = None,
) -> None:
    """Show a player's games, wins, streaks and bests, or the halls of fame."""
    player = None if name is None else clean_name(name)
    game = None if game is None else registry.find(game)
    if player is None and page > 1:
        raise InvalidOption("Only a player's games have pages. Give a name too.")

    from parlour.club.history import halls
    from parlour.club.history.records import members, page_of, records_of
    from parlour.club.people.devices import TERMINAL
    from parlour.club.tables.store import warn_of_missing_games
    from parlour.terminal.records.report import Report
    from parlour.terminal.unlocking import unlocking

    report = Report(plain)
    with database_at(database) as opened:
        warn_of_missing_games(opened)
        if player:
            found = unlocking(opened, TERMINAL, lambda device: records_of(opened, device, player))
            report.player(found, page_of(opened, found, page, game), game)
        elif game:
            report.hall(halls.hall_of(opened, game))
        else:
            report.parlour(members(opened, TERMINAL), halls.every_hall(opened))
