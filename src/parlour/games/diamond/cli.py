"""`parlour odds`, Diamond Thief's own command."""

import sys
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from parlour.engine.errors import ParlourError
from parlour.engine.text import quoted
from parlour.terminal.arguments import DatabaseUrl

COMMANDS = typer.Typer()


@COMMANDS.command()
def odds(
    sheet: Annotated[str, typer.Argument(metavar="SHEET.json", help="A file, or - for stdin.")],
    _database: DatabaseUrl = None,
) -> None:
    """Print the exact odds for a Diamond Thief answer sheet, as JSON."""
    from parlour.games.diamond.rules.odds.exact import odds
    from parlour.games.diamond.text.sheet import MAX_SHEET_BYTES, read_sheet

    answers = read_sheet(_read(sheet, MAX_SHEET_BYTES + 1))
    rows = [msgspec.json.encode(row).decode() for row in odds(answers)]
    print("[\n" + ",\n".join(rows) + "\n]")


def _read(name: str, most: int) -> bytes:
    try:
        with sys.stdin.buffer if name == "-" else Path(name).open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise ParlourError(f"{quoted(name, 200)} cannot be read: {error.strerror}.") from None
