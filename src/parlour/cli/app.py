"""The frame's commands, and those that games offer."""

from typing import Annotated

import typer

from parlour import registry
from parlour.cli import play, records, replay, serve, simulate, site, transfer
from parlour.cli.game_arguments import GAME_ARGUMENTS, GameCommand


def make_app(command: str) -> typer.Typer:
    """The games' commands are loaded only if `command` is none of the frame's."""
    app = typer.Typer(
        callback=parlour,
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.command("serve")(serve.serve)
    app.command("site")(site.site)
    app.command("play", cls=GameCommand, context_settings=GAME_ARGUMENTS)(play.play)
    app.command("simulate", cls=GameCommand, context_settings=GAME_ARGUMENTS)(simulate.simulate)
    app.command("replay")(replay.replay)
    app.command("records")(records.records)
    app.command("export")(transfer.export)
    app.command("import")(transfer.import_)
    app.command("backup")(transfer.backup)
    if command not in [each.name for each in app.registered_commands]:
        for game in registry.names():
            if offered := registry.part(game, "cli", "COMMANDS"):
                app.add_typer(offered)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"Parlour {version('parlour')}")
        raise typer.Exit


def parlour(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Small classics of deduction and luck. With no command, serve them and open the browser."""
