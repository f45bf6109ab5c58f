"""The data folder: the usual one, the one in PARLOUR_HOME, or the one that the host has chosen."""

import os
import tempfile
from pathlib import Path

import msgspec
from msgspec import Struct
from platformdirs import user_config_path, user_data_path

from parlour.club.errors import NotAllowed
from parlour.engine.errors import InvalidOption
from parlour.engine.text import MAX_LINE, clean_line

DATABASE = "parlour.db"
STARTS_EMPTY = (
    "That folder holds no parlour, so the next start will be an empty one. Your games stay where "
    f"they are. To take them along, give parlour backup a file called {DATABASE} in that folder."
)


class Folder(Struct, frozen=True):
    path: Path
    is_fixed: bool = False
    """PARLOUR_HOME named it, so no choice would have any effect."""
    trouble: str = ""
    """Why this is not the folder that was chosen."""


class _Settings(Struct):
    data_folder: str = ""


def usual() -> Path:
    return user_data_path("parlour", appauthor=False)


def settings_file() -> Path:
    return user_config_path("parlour", appauthor=False) / "settings.json"


def find() -> Folder:
    """The folder that a start would use now."""
    if fixed := os.environ.get("PARLOUR_HOME"):
        return Folder(Path(fixed).expanduser().absolute(), is_fixed=True)
    instead = f"so games are being kept in {usual()}."
    try:
        text = settings_file().read_text("utf-8-sig")
        chosen = msgspec.json.decode(text, type=_Settings).data_folder
    except (FileNotFoundError, NotADirectoryError):
        chosen = ""
    except (OSError, ValueError, msgspec.DecodeError):
        return Folder(usual(), trouble=f"{settings_file()} cannot be read, {instead}")
    if chosen and not os.path.isdir(chosen):  # noqa: PTH112 (Path.is_dir can raise)
        return Folder(usual(), trouble=f"The data folder {chosen} has gone, {instead}")
    return Folder(Path(chosen) if chosen else usual())


def is_empty(path: Path) -> bool:
    return not os.path.lexists(path / DATABASE)


def choose(current: Folder | None, by_host: bool, typed: str) -> Path:
    """Check a folder, and record it for the next start. An empty line means the usual one."""
    if not by_host:
        raise NotAllowed("Only the host of this parlour can choose where games are kept.")
    if current is None or current.is_fixed:
        raise NotAllowed(
            "This parlour was started with PARLOUR_HOME or --database, which decides where games "
            "are kept. Start it without to choose a folder here."
        )
    clean_line(typed, "folder", MAX_LINE, InvalidOption)
    typed = typed.strip().strip('"')  # Windows copies a path with its quotes.
    path = _checked(typed) if typed else usual()
    file = settings_file()
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        draft = file.with_suffix(".new")
        draft.write_bytes(msgspec.json.encode(_Settings(str(path) if typed else "")))
        draft.replace(file)
    except OSError as error:
        raise NotAllowed(f"The choice cannot be saved in {file}: {error.strerror}.") from None
    return path


def _checked(typed: str) -> Path:
    try:
        path = Path(typed).expanduser()
    except RuntimeError:
        path = Path(typed)
    if not path.is_absolute():
        raise InvalidOption(f"Give the folder's whole path, such as {Path.home() / 'Games'}.")
    try:
        if not path.is_dir():
            raise InvalidOption(f"There is no folder {path}. Make it first, or plug its drive in.")
        tempfile.TemporaryFile(dir=path).close()
    except OSError as error:
        raise InvalidOption(f"Nothing can be saved in {path}: {error.strerror}.") from None
    return path
