"""The folder that a site is written to. Nothing that a build did not put there is touched."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec

from parlour.engine.text import quoted
from parlour.web.site.build.parts import Files, write_files
from parlour.web.site.build.pins import CannotBuild

LIST = "parlour-site.json"
"""The files that were written. It is also how a folder is known to be a site of ours."""


def earlier_files(folder: Path) -> list[str]:
    """Those of the site that is there already. A folder that holds anything else is refused."""
    if not os.path.lexists(folder) or (
        folder.is_dir() and {each.name for each in folder.iterdir()} <= {".git"}
    ):
        return []
    try:
        return msgspec.json.decode((folder / LIST).read_bytes(), type=list[str])
    except (OSError, msgspec.DecodeError):
        raise CannotBuild(
            f"{quoted(str(folder), 200)} is there already, and is not a site that Parlour made. "
            "Nothing has been changed. Choose a new or empty folder."
        ) from None


def write_site(folder: Path, files: Files) -> None:
    """The list goes first, so that a build which is cut short can simply be run again."""
    stale = sorted(set(earlier_files(folder)) - set(files))
    write_files(folder, {LIST: msgspec.json.encode([*files, *stale]), **files})
    for file in (folder / path for path in stale):
        if file.resolve().is_relative_to(folder.resolve()):
            file.unlink(missing_ok=True)
            with suppress(OSError):
                file.parent.rmdir()
    write_files(folder, {LIST: msgspec.json.encode([*files])})
