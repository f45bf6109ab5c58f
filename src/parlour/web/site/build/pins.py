"""The versions that a site is made of, as `pins.toml` gives them."""

from pathlib import Path

import msgspec.toml
from msgspec import Struct

from parlour.engine.errors import ParlourError

FILE = Path(__file__).with_name("pins.toml")


class CannotBuild(ParlourError):
    code = "cannot_build"


class Pin(Struct, frozen=True):
    file: str
    sha256: str

    @property
    def name(self) -> str:
        return self.file.split("-")[0]

    @property
    def version(self) -> str:
        return self.file.removesuffix(".tgz").split("-")[1]


class Pins(Struct, frozen=True):
    python: str
    platforms: list[str]
    without: list[str]
    needed: list[str]
    later: dict[str, list[str]]
    files: dict[str, str]

    @property
    def pyodide(self) -> Pin:
        return Pin(*next(iter(self.files.items())))

    @property
    def wheels(self) -> list[Pin]:
        return [Pin(*each) for each in self.files.items()][1:]


PINS = msgspec.toml.decode(FILE.read_bytes(), type=Pins)
