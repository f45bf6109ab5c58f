"""`parlour export`, `parlour import` and `parlour backup`."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from parlour.engine.text import quoted
from parlour.terminal.arguments import DatabaseUrl, database_at, shown_progress


def export(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A new file, such as home.parlour.")],
    database: DatabaseUrl = None,
) -> None:
    """Write players, games, packs and records to one file."""
    from parlour.club.transfer.exporting import export_file
    from parlour.terminal.unlocking import master_code

    with database_at(database) as opened, _stoppable("No file was made."):
        report = export_file(opened, Path(file), master_code(opened), shown_progress())
    print(report.exported, *report.notes, sep="\n")
    print(f"Take {quoted(file, 200)} to the other machine, and give it to parlour import.")


def import_(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file that parlour export made.")],
    database: DatabaseUrl = None,
) -> None:
    """Add what an exported file holds to this parlour."""
    from parlour.club.transfer.importing import CUT_SHORT, import_file
    from parlour.terminal.unlocking import master_code

    with database_at(database) as opened, _stoppable(CUT_SHORT):
        report = import_file(opened, Path(file), master_code(opened), shown_progress())
    print(report.imported, *report.notes, sep="\n")


def backup(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A new file, such as monday.db.")],
    database: DatabaseUrl = None,
) -> None:
    """Copy the whole database, even while games are being played."""
    from parlour.club.transfer.backup import back_up
    from parlour.terminal.unlocking import master_code

    with database_at(database) as opened, _stoppable("No file was made."):
        has_games = back_up(opened, Path(file), master_code, shown_progress())
    print(f"Copied {opened.where} to {quoted(file, 200)}.")
    if not has_games:
        print("That parlour holds no games. If you expected some, check where they are kept.")
    print("The copy holds every secret of this parlour, so keep it to yourself.")


@contextmanager
def _stoppable(outcome: str) -> Iterator[None]:
    """Ctrl-C, a closed window and a service's stop all let the job tidy up."""
    numbers = signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)
    heeded = {number for number in numbers if signal.getsignal(number) == signal.SIG_DFL}
    for number in heeded:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    except KeyboardInterrupt:
        print(f"Stopped. {outcome}", file=sys.stderr)
        raise
    finally:
        for number in heeded:
            signal.signal(number, signal.SIG_DFL)
