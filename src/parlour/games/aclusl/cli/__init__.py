"""ACluSl's own commands."""

import typer

from parlour.games.aclusl.cli import pack, switches

COMMANDS = typer.Typer()
COMMANDS.command(cls=switches.AsTyped, epilog=switches.SWITCHES_HELP)(switches.aclusl)
COMMANDS.add_typer(pack.app, name="pack")
