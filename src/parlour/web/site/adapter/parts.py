"""Packages that are fetched when they are first imported, such as NumPy."""

import json
import sys
from collections.abc import Callable
from importlib.machinery import FileFinder, ModuleSpec, SourcelessFileLoader


class Unfetched(BaseException):
    """No `Exception`, or whoever imports would take the package to be missing for good."""


class _Finder:
    def __init__(self, install: Callable[[str], bool], later: dict[str, str], folder: str) -> None:
        self._install, self._later, self._folder = install, later, folder

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._later:
            return None
        if not self._install(self._later[name]):
            raise Unfetched(name)
        # Its package may be elsewhere, in the standard library's archive.
        folder = "/".join([self._folder, *name.split(".")[:-1]])
        return FileFinder(folder, (SourcelessFileLoader, [".pyc"])).find_spec(name)


def fetch_on_import(install: Callable[[str], bool], later: str, folder: str) -> None:
    """`later` gives each module's part, in JSON. `install` puts one in `folder`, if it comes."""
    sys.meta_path.insert(0, _Finder(install, json.loads(later), folder))
