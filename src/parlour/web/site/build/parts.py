"""A part is one file of the site that the service worker fetches whole, checks and keeps."""

import gzip
import json
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

Files = dict[str, bytes]
"""By path, with / between its folders."""


class Part(Struct, frozen=True):
    packed: bytes
    modules: Sequence[str] = ()
    """It is fetched when one of these is imported. With none, Python does not start without it."""

    @classmethod
    def of(cls, contents: bytes, modules: Sequence[str] = ()) -> "Part":
        return cls(gzip.compress(contents, mtime=0), modules)

    @property
    def sha256(self) -> str:
        return sha256(self.packed).hexdigest()

    @property
    def file(self) -> str:
        """It is not called .gz, which some hosts would unpack on the way."""
        return f"parts/{self.sha256[:20]}.bin"


def bundle(files: Files) -> bytes:
    """As `scripts/bundle.js` reads it."""
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths]).encode()
    return b"".join([len(index).to_bytes(4), index, *(files[path] for path in paths)])


def read_files(folder: Path) -> Files:
    found = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def write_files(folder: Path, files: Files) -> None:
    for path, contents in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(contents)
