"""Arguments that the frame's commands and the games' own both take."""

import sys
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from parlour.club.progress import Progress

if TYPE_CHECKING:
    from parlour.club.db.database import Database

DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database",
        envvar="PARLOUR_DATABASE",
        metavar="URL",
        help="Keep games here instead of in the data folder.",
    ),
]
Plain = Annotated[bool, typer.Option("--plain", help="Words only, for screen readers and pipes.")]


def database_at(url: str | None) -> "closing[Database]":
    """The database that `--database` names, open for the length of a `with`."""
    from parlour.club.db.opening import open_database

    progress = shown_progress("Upgrading your data. ")
    try:
        return closing(open_database(url, progress=progress))
    except KeyboardInterrupt:
        if progress.stage:
            print("Stopped. Nothing is lost, and the upgrade goes on next time.", file=sys.stderr)
        raise


def shown_progress(opening: str = "") -> Progress:
    """A line for each tenth, and nothing redrawn, which suits a screen reader and a log alike."""
    return Progress(lambda words: print(opening + words, file=sys.stderr, flush=True))
